// The lines of the report's table: its rows, with subtotals and the period before.

import type { Database } from "@countonce/db";
import type { ReportQuery } from "@countonce/db/reads";
import { type Report, type ReportRow, readReportIn, readTogether } from "@countonce/pipeline/report";
import { addDays, type Days, daysBeside, daysBetween, ifRated, periodAround } from "@countonce/pipeline-core";
import { periodOfBars } from "../../rules/chart.ts";

export const ROWS_SHOWN = 300;

export interface Line extends ReportRow {
  sums?: "subtotal" | "total";
  /** The period before, and its net. Null where a part of a period has none to compare with, or a rate is missing. */
  before: (Days & { net_cents: bigint }) | null;
}

export interface Lines {
  lines: Line[];
  /** How many of the smallest rows are left out. */
  leftOut: number;
  whole: Report;
  chart: Report;
  /** Why some lines have no period before. */
  missingRate: string | undefined;
}

/** A report, and that of the days before it, unless those lack a rate. */
type Pair = [report: Report, earlier: Report | undefined];

const keyOf = (from: string, { keys, currency }: Pick<ReportRow, "keys" | "currency">): string =>
  JSON.stringify([from, currency, keys]);

const NOTHING = {
  orders: 0,
  sales_cents: 0n,
  refunds_cents: 0n,
  adjustments_cents: 0n,
  net_cents: 0n,
  tax_cents: 0n,
  net_before_tax_cents: 0n,
  not_sales_cents: 0n,
};

function periodBefore({ by, yearStarts }: ReportQuery, days: Days): Days | null {
  if (!by) return daysBeside(days, -1);
  const whole = periodAround(days.from, by, yearStarts);
  return whole.from === days.from && whole.to === days.to
    ? periodAround(addDays(days.from, -1), by, yearStarts)
    : null;
}

/** The report's rows, and then a row of zeros for what sold before and not now, which is what a comparison is for. */
function* rowsAndGone([report, earlier]: Pair, periods: ReportRow[]): Generator<ReportRow> {
  const present = new Set<string>();
  for (const rows of report.chunks())
    for (const row of rows) {
      if (!report.query.by) present.add(keyOf("", row));
      yield row;
    }
  if (report.query.by || !earlier) return;
  for (const rows of earlier.chunks())
    for (const { keys, currency } of rows) {
      const period = periods.find((one) => one.currency === currency);
      if (period && !present.has(keyOf("", { keys, currency }))) yield { ...period, ...NOTHING, keys };
    }
}

/** These rows of a report, each with its net in the period before. */
function compared(picked: ReportRow[], [report, earlier]: Pair): Line[] {
  const before = new Map<string, NonNullable<Line["before"]>>();
  const lines = picked.map((row): Line => {
    const days = periodBefore(report.query, row);
    const isKnown = days && (earlier || days.from >= (report.query.from ?? ""));
    const line = { ...row, before: isKnown ? { ...days, net_cents: 0n } : null };
    if (line.before) before.set(keyOf(line.before.from, row), line.before);
    return line;
  });
  for (const one of [earlier, report])
    for (const rows of one?.chunks() ?? [])
      for (const row of rows) {
        const wanted = before.get(keyOf(row.from, row));
        if (wanted) wanted.net_cents = row.net_cents;
      }
  return lines;
}

/** The largest rows, of which it never holds many, and how many there are in all. */
function largest(rows: Iterable<ReportRow>): { picked: ReportRow[]; count: number } {
  const size = ({ net_cents }: ReportRow): number => Math.abs(Number(net_cents));
  const best = (some: ReportRow[]): ReportRow[] =>
    some.sort((a, b) => size(b) - size(a)).slice(0, ROWS_SHOWN);
  let picked: ReportRow[] = [];
  let count = 0;
  for (const row of rows) {
    count++;
    if (picked.push(row) > 10 * ROWS_SHOWN) picked = best(picked);
  }
  return { picked: best(picked), count };
}

const collator = new Intl.Collator("en", { numeric: true });

/** By currency, period and keys, with each sum after what it adds up, and a row with no value after those with one. */
function inOrder(a: Line, b: Line): number {
  const rank = (key: string | null | undefined): number => (key === undefined ? 2 : key === null ? 1 : 0);
  const byKey = (i: number): number =>
    rank(a.keys[i]) - rank(b.keys[i]) ||
    collator.compare(a.keys[i] ?? "", b.keys[i] ?? "") ||
    Number((a.keys[i] ?? "") > (b.keys[i] ?? "")) - Number((a.keys[i] ?? "") < (b.keys[i] ?? ""));
  return (
    a.currency.localeCompare(b.currency) ||
    Number(a.sums === "total") - Number(b.sums === "total") ||
    a.from.localeCompare(b.from) ||
    byKey(0) ||
    byKey(1)
  );
}

/** Each subtotal is read, not added up here: an order with two categories is one order. */
export async function readLines(db: Database, report: ReportQuery & Days): Promise<Lines> {
  const { by, per, from, to, yearStarts } = report;
  // A report by month from 15 March compares April with all of March, which it lacks itself.
  const earlier = by ? periodAround(addDays(from, -1), by, yearStarts) : daysBeside(report, -1);
  // With no periods, the level with no keys is the total, which `overall` reads.
  const levels = Array.from({ length: per.length + 1 }, (_, depth) => ({
    ...report,
    per: per.slice(0, depth),
  })).slice(by ? 0 : 1);
  const overall = { ...report, by: null, per: [] };
  let missingRate: string | undefined;
  const reports = await readTogether(
    db,
    (tx, query, withNotices) => {
      const reading = readReportIn(tx, query, withNotices);
      return query.from === from
        ? reading
        : ifRated(reading, (why) => {
            missingRate ??= why;
          });
    },
    [
      overall,
      { ...overall, ...daysBeside(report, -1) },
      { ...overall, by: periodOfBars(daysBetween(from, to) + 1) },
      ...levels.flatMap((level) => [level, { ...level, ...earlier }]),
    ],
  );
  const [whole, wholeBefore, chart, ...pairs] = reports as [...Pair, Report, ...Pair[number][]];
  const totals = whole.rows;
  const read = levels.map((_, i) => [pairs[2 * i], pairs[2 * i + 1]] as Pair);
  const deepest = read.pop();
  const { picked, count } = largest(deepest ? rowsAndGone(deepest, totals) : []);
  const shown = deepest ? compared(picked, deepest) : [];
  const parents = new Set(
    shown.flatMap((row) =>
      row.keys.map((_, depth) => keyOf(row.from, { ...row, keys: row.keys.slice(0, depth) })),
    ),
  );
  const subtotals = read.flatMap((pair) => {
    const own: ReportRow[] = [];
    for (const row of rowsAndGone(pair, totals)) if (parents.has(keyOf(row.from, row))) own.push(row);
    return compared(own, pair);
  });
  const lines: Line[] = [
    ...shown,
    ...subtotals.map((line) => ({ ...line, sums: "subtotal" as const })),
    ...compared(totals, [whole, wholeBefore]).map((line) => ({ ...line, sums: "total" as const })),
  ];
  return { lines: lines.sort(inOrder), leftOut: count - shown.length, whole, chart, missingRate };
}
