// From a line of the journal to its orders, and back.

import type { Column } from "@countonce/pipeline/lists";
import {
  type BookedEntry,
  LINE_ENTRY_COLUMNS,
  type LineCauses,
  type LineTrace,
  traceLine,
  traceOrdersNamed,
} from "@countonce/pipeline/trace";
import {
  CHECKS_ARE_NOT_EXPORTED,
  describeStep,
  EXPORT_STATES,
  formatMoney,
  plural,
  printable,
  RUN_DEEDS,
} from "@countonce/pipeline-core/display";
import { connected } from "../connect.ts";
import { printResult } from "../output/result.ts";
import { printRows } from "../output/rows.ts";
import { alignCells, renderTable } from "../output/table.ts";
import { type Format, notice, paint } from "../output/terminal.ts";

const ENTRIES_SHOWN = 50;

function causeLines({ reasons, runs, run_count }: LineCauses): string[] {
  return [
    ...reasons,
    ...runs.map(
      (run) => `Run ${run.run_id} ${RUN_DEEDS[run.status]} ${run.file_name} (source ${run.source}).`,
    ),
    ...(run_count > runs.length ? [`And ${plural(run_count - runs.length, "earlier run")}.`] : []),
  ].map(printable);
}

function renderLine(line: LineTrace, limit: number): string {
  const { day, track, tracked_by, account, currency, steps, entries, since } = line;
  const money = (cents: bigint): string => formatMoney(cents, currency);
  const section = (title: string, lines: string[]): string | false =>
    lines.length > 0 && `${paint("bold", title)}\n${lines.map((text) => `  ${text}\n`).join("")}`;
  const sums = (rows: string[][]): string[] =>
    alignCells(
      rows.map((cells) => cells.map(printable)),
      (column) => column === 1,
    );
  const more =
    entries.length > limit ? [`and ${plural(entries.length - limit, "more entry", "more entries")}`] : [];
  const table =
    entries.length > 0
      ? renderTable(LINE_ENTRY_COLUMNS, entries.slice(0, limit)).split("\n").slice(0, -1)
      : [];
  const name = `Export ${line.export}${line.is_void ? " (void)" : ""}, ${day}, account ${account}${track ? `, ${tracked_by} ${track}` : ""}`;
  return [
    section(printable(`${name}: ${money(line.amount_cents)}`), causeLines(line)),
    section("Our accounts", sums(line.accounts.map((one) => [one.account, money(one.amount_cents)]))),
    section("Its entries, as they were exported", [...table, ...more]),
    section(
      "From the entries to the line",
      sums([
        ...steps.map((one) => describeStep(one, currency).toSpliced(1, 0, money(one.amount_cents))),
        ["The line", money(line.amount_cents)],
      ]),
    ),
    section(
      "This day, track and account in each export",
      sums(
        line.exports.map((one) => [
          one.export ? `Export ${one.export}` : EXPORT_STATES.not_exported,
          money(one.amount_cents),
        ]),
      ),
    ),
    since.entry_count > 0 &&
      section(
        `Since the export, ${plural(since.entry_count, "entry has", "entries have")} changed or arrived`,
        causeLines(since),
      ),
  ]
    .filter(Boolean)
    .join("\n");
}

interface LineOptions {
  day: string;
  account: string;
  track?: string;
  trackedBy?: string;
  sample?: boolean;
  limit?: number;
  format: Format;
}

/** As CSV, it gives only the entries. */
export const explainLine = connected(
  async (db, number: number, { format, limit, trackedBy, ...name }: LineOptions) => {
    const line = await traceLine(db, { ...name, export: String(number), tracked_by: trackedBy });
    const entries = line.entries.slice(0, limit);
    if (format === "csv") await printRows(format, LINE_ENTRY_COLUMNS, [entries]);
    else await printResult(format, { ...line, entries }, renderLine(line, limit ?? ENTRIES_SHOWN));
  },
);

type OrderRow = Omit<BookedEntry, "lines" | "state"> &
  Partial<BookedEntry["lines"][number]> & { state: string };

const ORDER_COLUMNS: Column<OrderRow>[] = [
  { key: "source", label: "Source", kind: "text" },
  { key: "state", label: "State", kind: "text" },
  { key: "export", label: "Export", kind: "number", isRare: true },
  { key: "day", label: "Day", kind: "text" },
  { key: "kind", label: "Kind", kind: "text" },
  { key: "corrects_day", label: "Corrects", kind: "text", isRare: true },
  { key: "change", label: "Change", kind: "text" },
  { key: "tracked_by", label: "Tracked by", kind: "text", detail: true },
  { key: "track", label: "Track", kind: "text", isRare: true },
  { key: "account", label: "Account", kind: "text", isRare: true },
  { key: "currency", label: "Currency", kind: "text", detail: true },
  { key: "amount_cents", label: "Its share", kind: "money", isRare: true },
];

/** As JSON, each entry has its lines. Otherwise each line is a row. */
export const explainOrder = connected(
  async (db, { order, source, format }: { order: string; source?: string; format: Format }) => {
    const { sources, entries } = await traceOrdersNamed(db, order, source);
    if (format === "json") await printResult(format, entries, "");
    else {
      const rows = entries.flatMap(({ lines, state, ...entry }) =>
        (lines.length > 0 ? lines : [{}]).map((line) => ({
          ...entry,
          ...line,
          state: format === "table" ? EXPORT_STATES[state] : state,
        })),
      );
      await printRows(format, ORDER_COLUMNS, [rows]);
    }
    if (sources.some(({ settings }) => settings.role === "check")) notice(CHECKS_ARE_NOT_EXPORTED);
    else if (entries.length === 0) notice("It moves no money, and no export has had it.");
  },
);
