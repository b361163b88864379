// The workbook's first sheet: what it covers, how far the month has come, and who closed and exported it.

import type { Database } from "@countonce/db";
import {
  type Close,
  type Month,
  readClock,
  readCloses,
  readExportsOfDays,
  readSourcesInSum,
  readStoredExports,
  type Source,
  type StoredExport,
} from "@countonce/db/reads";
import type { Transaction } from "@countonce/db/writes";
import { type Actor, type Days, nameOfClose, ofWhom, overDoubts } from "@countonce/pipeline-core";
import { plural } from "@countonce/pipeline-core/display";
import { readChangedExports } from "../attention/books.ts";
import { timeCell } from "../lists/sheet.ts";
import { filtersOf, readMonths } from "../operations/days-to-close.ts";
import type { Cell, Rows, Sheet } from "../report/xlsx.ts";
import { readChecklist } from "./checklist.ts";
import type { DescribedSheet } from "./workbook-lists.ts";

type Step = [at: string, what: string, who: string | null, note?: string | null];

/** A close starts where the one that then stood ended. So April's close is March's too if March had none of its own. */
function closesOf({ from, to }: Days, closes: Close[]): Close[] {
  const stoodAt = ({ reopened_at }: Close, at: string): boolean =>
    !reopened_at || Date.parse(reopened_at) > Date.parse(at);
  return closes.filter(
    ({ id, through, closed_at }) =>
      through >= from &&
      !closes.some((other) => other.id < id && other.through >= to && stoodAt(other, closed_at)),
  );
}

function historyOf(closes: Close[], exports: StoredExport[]): Cell[][] {
  const steps: Step[] = [];
  for (const {
    through,
    closed_at,
    closed_by,
    note,
    doubts,
    reopened_at,
    reopened_by,
    reopened_note,
  } of closes) {
    steps.push([closed_at, `Closed every day up to ${through}${overDoubts(doubts)}`, closed_by, note]);
    if (reopened_at)
      steps.push([reopened_at, `Reopened ${nameOfClose(through)}`, reopened_by, reopened_note]);
  }
  for (const { export: number, through, line_count, currency, voided_at, ...own } of exports) {
    const what = `Export ${number}${voided_at ? " (void)" : ""}: ${plural(line_count, "line")} in ${currency}, up to ${through}`;
    steps.push([own.exported_at, what, own.exported_by]);
    if (voided_at) steps.push([voided_at, `Voided export ${number}`, own.voided_by, own.voided_note]);
  }
  return steps
    .sort(([a], [b]) => Date.parse(a) - Date.parse(b))
    .map(([at, what, who, note = null]) => [timeCell(at), what, who, note]);
}

function describeClose({ to }: Days, closes: Close[]): string {
  const latest = closes.find(({ reopened_at }) => !reopened_at);
  if (latest && latest.through >= to)
    return `Yes, by ${latest.closed_by} at ${timeCell(latest.closed_at)} UTC.`;
  return `No. ${latest ? `Only the days up to ${latest.through} are closed` : "The month is not closed"}, so these figures may still change.`;
}

function describeExport({ to }: Days, all: StoredExport[], own: StoredExport[]): string {
  const last = all.find(({ voided_at }) => !voided_at);
  const numbers = own.flatMap((one) => (one.voided_at ? [] : one.export)).reverse();
  if (!last || numbers.length === 0) return "No. No export holds its days.";
  const where = `in ${numbers.length > 1 ? "exports" : "export"} ${numbers.join(", ")}`;
  return last.through >= to ? `Yes, ${where}.` : `Only up to ${last.through}, ${where}.`;
}

/** What the first five steps of a month end have left, and the exported days that have changed since. */
async function readStillOpen(db: Database, tx: Transaction, month: Month, reader: Actor): Promise<string[]> {
  const { from, to, ofSample } = month;
  const days = { from, through: to, ofSample };
  const steps = await readChecklist(
    { db, tx, reader, days, close: null },
    await readMonths(tx, filtersOf(days)),
  );
  const changed = (await readChangedExports({ db, tx }, ofSample)).filter(
    (item) => (item.from ?? from) <= to && (item.to ?? to) >= from,
  );
  const left = steps.flatMap(({ tasks, open }) => [
    ...tasks.map(({ title, message }) => `${title}. ${message}`),
    ...open.map(({ title, findings }) => `${title}: ${plural(findings.length, "open finding")}`),
  ]);
  return [...left, ...changed.map(({ title }) => title)];
}

export interface Summary {
  sheet: Sheet;
  isClosed: boolean;
}

export async function readSummary(
  db: Database,
  tx: Transaction,
  { month, sources, actor }: { month: Month; sources: Source[]; actor: Actor },
  sheets: DescribedSheet[],
): Promise<Summary> {
  const { from, to, ofSample } = month;
  const closes = closesOf(month, await readCloses(tx, ofSample));
  const [allExports, ids] = [await readStoredExports(tx, ofSample), await readExportsOfDays(tx, month)];
  const exports = allExports.filter(({ id }) => ids.includes(id));
  const open = await readStillOpen(db, tx, month, actor);
  const history = historyOf(closes, exports);
  const isClosed = closes.some(({ through, reopened_at }) => through >= to && !reopened_at);
  const unused = (await readSourcesInSum(tx)).flatMap(({ name, is_used }) => (is_used ? [] : name));
  const named = (isOfSales: boolean): string =>
    sources
      .filter(({ name }) => !unused.includes(name))
      .flatMap(({ id, name }) => (month.inAccounts.counted.includes(id) === isOfSales ? name : []))
      .join(", ") || "None";
  const heading = (...cells: string[]): Rows => ({ cells: [[], cells], bold: true });
  const chunks: Rows[] = [
    {
      cells: [[`Month end ${nameOfClose(to)}${ofWhom(ofSample)}${isClosed ? "" : ": not closed"}`]],
      bold: true,
    },
    {
      cells: [
        ["Days", `${from} to ${to}, each in its source's time zone. Amounts are in their own currencies.`],
        ["Sources of sales", named(true)],
        ["Checks and banks", named(false)],
        ["Made", `By ${actor.name} at ${timeCell(await readClock(tx))} UTC. Every sheet is of that moment.`],
        ["Closed", describeClose(month, closes)],
        ["Exported", describeExport(month, allExports, exports)],
        ...(open.length > 0 ? open : ["Nothing"]).map((text) => ["Still open", text]),
      ],
    },
    ...(history.length > 0 ? [heading("When (UTC)", "What", "Who", "Note"), { cells: history }] : []),
    heading("Sheet", "Has"),
    { cells: sheets.map(({ name, about }) => [name, about]) },
  ];
  return { sheet: { name: "Summary", widths: [20, 56, 28, 60], chunks }, isClosed };
}
