import { type Close, readCloses } from "@countonce/db/reads";
import type { Column } from "@countonce/pipeline/lists";
import {
  type Closing,
  closePeriod,
  type ListedFinding,
  type Reopening,
  reopenPeriod,
} from "@countonce/pipeline/operations";
import { type FlatRow, flattenRow, type ReportRow, reportColumns } from "@countonce/pipeline/report";
import { CountonceError, nameOfClose, shownSums, whyNotClosed } from "@countonce/pipeline-core";
import { printable } from "@countonce/pipeline-core/display";
import { ACTOR } from "../actor.ts";
import { type ConfirmFlags, confirm } from "../confirm.ts";
import { connected } from "../connect.ts";
import { adviceOnConcern } from "../output/doubts.ts";
import { printResult } from "../output/result.ts";
import { printRows } from "../output/rows.ts";
import { firstLines, renderTable } from "../output/table.ts";
import { notice } from "../output/terminal.ts";

interface Options extends ConfirmFlags {
  sample?: boolean;
  accept?: boolean;
  note?: string;
}

function renderMonths(rows: ReportRow[]): string {
  const flat = { columns: reportColumns([], new Set(shownSums(rows))), rows: asJson(rows) };
  return rows.length > 0
    ? renderTable(
        flat.columns.filter(({ key }) => key !== "closed"),
        flat.rows,
      )
    : "There are no sales or refunds.\n";
}

const asJson = (rows: ReportRow[]): FlatRow[] => rows.map((row) => flattenRow(reportColumns([]), row));

const FINDINGS_SHOWN = 50;

function renderFindings(heading: string, findings: ListedFinding[]): string {
  const line = ({ id, source, text }: ListedFinding): string => `${id} (${source}) ${printable(text)}`;
  const where = ", which `countonce reconcile --state all` lists";
  const lines = firstLines(findings, FINDINGS_SHOWN, "finding", line, where);
  return findings.length > 0 ? `\n${heading}:\n  ${lines.join("\n  ")}\n` : "";
}

function describeClosing({ from, through, rows, findings, awaited }: Closing, opening: string): string {
  const unseen = awaited.length > 0 ? `\nNot yet seen at the bank:\n  ${awaited.join("\n  ")}\n` : "";
  return `${opening} every day ${from ? `from ${from} ` : "up "}to ${through}, for all sources. Any later change to them is reported as an adjustment on the first open day.\n\n${renderMonths(rows)}${renderFindings("Findings that the close accepts", findings)}${unseen}`;
}

export const close = connected(async (db, period: string, flags: Options) => {
  const { format, sample, yes, accept, note } = flags;
  if (accept && !note?.trim()) throw new CountonceError("usage", "--accept needs a --note that says why.");
  const terms = { actor: ACTOR, note, accept, ofSample: sample };
  function describeDoubts({ period, doubts }: Closing): string {
    const open = doubts.map((doubt) => `\n  ${adviceOnConcern(doubt)}`).join("");
    if (open && !accept)
      throw new CountonceError(
        "usage",
        `${period} was not closed, because ${whyNotClosed(doubts)}:${open}\nTo close it all the same, add --accept --note "why".`,
      );
    return open && `${whyNotClosed(doubts).replace(/^./, (first) => first.toUpperCase())}:${open}\n`;
  }
  const open = yes && describeDoubts(await closePeriod(db, period, { ...terms, preview: true }));
  if (open) notice(open);
  const closing = await confirm({
    yes,
    operate: (options) => closePeriod(db, period, { ...terms, ...options }),
    describe: (preview) => describeDoubts(preview) + describeClosing(preview, "This would close"),
    question: "Close them?",
  });
  await printResult(format, { ...closing, rows: asJson(closing.rows) }, describeClosing(closing, "Closed"));
});

function describeReopening(
  { period, closed_through, before, after, findings }: Reopening,
  opening: string,
): string {
  const [was, is] = [renderMonths(before), renderMonths(after)];
  const still = closed_through ? `Days up to ${closed_through} stay closed.` : "No day stays closed.";
  return `${opening} ${period}. ${still}\n\n${was === is ? "No figure changes.\n" : `Before:\n${was}\nAfter:\n${is}`}${renderFindings("Findings that it opens again", findings)}`;
}

export const reopen = connected(async (db, named: string | undefined, flags: Options) => {
  const { format, sample, yes, note } = flags;
  const reopening = await confirm({
    yes,
    operate: (options) => reopenPeriod(db, named, { ...options, actor: ACTOR, note, ofSample: sample }),
    describe: (preview) => describeReopening(preview, "This would reopen"),
    question: "Reopen it?",
  });
  await printResult(
    format,
    { ...reopening, before: asJson(reopening.before), after: asJson(reopening.after) },
    describeReopening(reopening, "Reopened"),
  );
});

const COLUMNS: Column<Close & { period: string; state: string }>[] = [
  { key: "period", label: "Period", kind: "text" },
  { key: "through", label: "Last day", kind: "text", detail: true },
  { key: "state", label: "State", kind: "text" },
  { key: "closed_by", label: "Closed by", kind: "text" },
  { key: "closed_at", label: "Closed", kind: "time" },
  { key: "note", label: "Note", kind: "text" },
  { key: "reopened_by", label: "Reopened by", kind: "text" },
  { key: "reopened_at", label: "Reopened", kind: "time" },
  { key: "reopened_note", label: "Why", kind: "text" },
];

export const list = connected(async (db, { format, sample = false }: Options) => {
  const rows = (await readCloses(db, sample)).map((row) => ({
    ...row,
    period: nameOfClose(row.through),
    state: row.reopened_at ? "reopened" : "closed",
  }));
  await printRows(format, COLUMNS, [rows]);
  if (rows.length === 0 && format === "table")
    notice("No period has been closed. Close one with `countonce period close YYYY-MM`.");
});
