// The report or the accounts for people: in major units, with words for headings, and under its rows a total and what it covers.

import type { Database } from "@countonce/db";
import type { FilterValues } from "@countonce/db/lists";
import type { AccountsQuery, RateBehind, ReportQuery } from "@countonce/db/reads";
import { inSnapshot } from "@countonce/db/writes";
import {
  type Days,
  describeConcern,
  ifRated,
  labelOfSplit,
  nameOfDays,
  periodAround,
} from "@countonce/pipeline-core";
import { readReportDoubts } from "../attention/index.ts";
import { csvLines } from "../lists/export.ts";
import { moneyCell } from "../lists/sheet.ts";
import { RATE_COLUMNS, readRatesIn } from "../rates/lists.ts";
import { flattenRow } from "./flat.ts";
import { READERS, type ReportName } from "./named.ts";
import { noticesOf } from "./notices.ts";
import { parseReportQuery } from "./query.ts";
import type { Report } from "./read.ts";
import type { PeriodRow } from "./rows.ts";
import { type Cell, type Decimal, type Rows, type Sheet, writeXlsx } from "./xlsx.ts";

export const SPREADSHEET_TYPES = {
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  csv: "text/csv; charset=utf-8",
};
export type SpreadsheetFormat = keyof typeof SPREADSHEET_TYPES;

function cellsOf({ columns }: Report<PeriodRow>, row: PeriodRow): Cell[] {
  return Object.values(flattenRow(columns, row)).map((value): Cell => {
    if (typeof value === "bigint") return moneyCell(value, row.currency);
    if (typeof value === "boolean") return value ? "yes" : "no";
    return typeof value === "number" ? { text: String(value), places: 0 } : (value as string | null);
  });
}

/** A part of a period must not pass for all of it: `2026-Q3 (2026-07-01 to 2026-07-15)`. */
function periodOf({ period, from, to }: PeriodRow, { by, yearStarts, ...asked }: ReportQuery): string {
  if (!by || (from !== asked.from && to !== asked.to)) return period;
  const whole = periodAround(from, by, yearStarts);
  return whole.from === from && whole.to === to ? period : `${period} (${from} to ${to})`;
}

function describeScope({ from, to, source, channel, currency, where }: ReportQuery, asOf: unknown): string[] {
  const filters = Object.entries({
    channel: channel && [channel],
    currency: currency && [currency],
    ...where,
  });
  return [
    `Days: ${from ?? "the first"} to ${to ?? "the latest"}`,
    `Source: ${source ?? "all sources of sales"}`,
    ...filters.flatMap(([name, values]) =>
      values
        ? `${labelOfSplit(name)}: only ${values.map((value) => value || "those with none").join(" or ")}`
        : [],
    ),
    ...(asOf ? [`As of: ${/^\d+$/.test(String(asOf)) ? "run " : ""}${asOf}`] : []),
  ];
}

function* tableOf(report: Report<PeriodRow>, totals: PeriodRow[], notes: string[]): Generator<Rows> {
  const { query } = report;
  const headings = report.columns.map(({ label }) => label);
  yield { cells: [headings], bold: true };
  for (const rows of report.chunks())
    yield { cells: rows.map((row) => cellsOf(report, { ...row, period: periodOf(row, query) })) };
  // It is read, not added up: an order with two categories is in two rows, and is one order.
  const keys = query.per.map(() => null);
  yield { cells: totals.map((row) => cellsOf(report, { ...row, period: "Total", keys })), bold: true };
  // Every line has as many cells as the header, which strict readers of CSV demand.
  yield { cells: [null, ...notes].map((note) => [note, ...headings.slice(1).map(() => null)]) };
}

function* csvOf(table: Iterable<Rows>): Generator<string> {
  // Without the byte-order mark, Excel reads UTF-8 as the machine's old code page.
  yield "\ufeff";
  for (const { cells } of table) yield csvLines(cells, (value) => (value as Decimal).text);
}

/** The widths that the columns need, and the days from the first row's to the last's. */
function measure(report: Report<PeriodRow>): { widths: number[]; days: Partial<Days> } {
  const { query } = report;
  const widths = report.columns.map(() => 14);
  const days: Partial<Days> = {};
  for (const rows of report.chunks())
    for (const row of rows) {
      days.from ??= row.from;
      days.to = row.to;
      for (const [i, text] of [
        periodOf(row, query),
        ...row.keys,
        (row as { account?: string }).account,
      ].entries())
        widths[i] = Math.max(widths[i] ?? 0, text?.length ?? 0);
    }
  return { widths: widths.map((width) => Math.min(width, 60) + 2), days };
}

export function sheetOfReport(
  name: string,
  report: Report<PeriodRow>,
  totals: PeriodRow[],
  notes: string[],
): Sheet {
  return { name, widths: measure(report).widths, chunks: tableOf(report, totals, notes) };
}

function sheetOfRates(rates: RateBehind[]): Sheet {
  const cells = rates.map((row) =>
    RATE_COLUMNS.map(({ key }): Cell => (key === "rate" && row.rate ? { text: row.rate } : row[key])),
  );
  const headings = { cells: [RATE_COLUMNS.map(({ label }) => label)], bold: true };
  return { name: "Rates", widths: RATE_COLUMNS.map(() => 16), chunks: [headings, { cells }] };
}

export interface SavedReport {
  report: Report<PeriodRow>;
  /** Such as `report-2026-03.xlsx`. */
  fileName: string;
  pieces: Generator<string> | AsyncGenerator<Uint8Array>;
}

type Contents = Record<"report" | "whole", Report<PeriodRow>> & { rates: RateBehind[] };

/** With `mayLackBalances`, accounts whose earlier days lack a rate are saved without their balances, and say so. */
export async function saveReport(
  db: Database,
  values: FilterValues,
  format: SpreadsheetFormat,
  name: ReportName = "report",
  { mayLackBalances = false } = {},
): Promise<SavedReport> {
  const query = await parseReportQuery(db, values);
  const read = (asked: AccountsQuery): Promise<Contents> =>
    inSnapshot(db, async (tx) => ({
      report: await READERS[name](tx, asked),
      whole: await READERS[name](tx, { ...asked, by: null, per: [] }, false),
      rates: format === "xlsx" ? await readRatesIn(tx, asked, name) : [],
    }));
  const lacks: string[] = [];
  async function withoutBalances(why: string): Promise<Contents> {
    lacks.push(`The balances are left out. ${why}`);
    const contents = await read({ ...query, skipsEarlierDays: true });
    contents.report.columns = contents.report.columns.filter(({ key }) => key !== "balance_cents");
    return contents;
  }
  const { report, whole, rates } = await (mayLackBalances
    ? ifRated(read(query), withoutBalances)
    : read(query));
  const seeRates = `${format === "csv" ? "Saved as a workbook, this has" : "The second sheet has"} the rates.`;
  const ofTotal =
    query.per.length > 0
      ? " Each row is rounded by itself, so the rows may differ from the total by cents."
      : "";
  const doubts = await readReportDoubts(db, query, name);
  const table = tableOf(report, whole.rows, [
    ...describeScope(query, values.as_of),
    ...lacks,
    ...noticesOf(report).map(({ message, leadsToRates }) =>
      leadsToRates ? `${message} ${seeRates}${ofTotal}` : message,
    ),
    ...doubts.map((doubt) => `These figures may be ${doubt.figures}: ${describeConcern(doubt)}.`),
  ]);
  const { widths, days } = measure(report);
  const [from, to] = [query.from ?? days.from, query.to ?? days.to];
  const period = from && to ? nameOfDays({ from, to }, query.yearStarts) : "empty";
  const sheets = [
    { name: "Report", widths, chunks: table },
    ...(rates.length > 0 ? [sheetOfRates(rates)] : []),
  ];
  return {
    report,
    fileName: `${[name, query.source, period, query.in && `in ${query.in}`].filter(Boolean).join("-").replace(/[ /]/g, "-")}.${format}`,
    pieces: format === "csv" ? csvOf(table) : writeXlsx(sheets),
  };
}
