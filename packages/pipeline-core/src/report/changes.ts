// What a run does to its source's report. The console's browser code imports this, so it has no `node:` imports.

import { formatCount, plural } from "../words/counts.ts";
import { formatMoney, formatMoneyChange } from "../words/money.ts";
import { REPORT_SUMS, type ReportSums, shownSums } from "./figures.ts";

export interface MonthSums extends ReportSums {
  period: string;
  currency: string;
}

export interface ReportChange {
  period: string;
  currency: string;
  before: ReportSums;
  after: ReportSums;
}

/** How many values of a dimension have figures. With none before it is gained, and with none after it is lost. */
export interface DimensionChange {
  name: string;
  values_before: number;
  values_after: number;
}

const FIGURES = Object.keys(REPORT_SUMS) as (keyof typeof REPORT_SUMS)[];

/** A month that the other side lacks is zero there. A figure that is not known stays so, since that is no change. */
function figuresOf(own: MonthSums | undefined, other: MonthSums | undefined): ReportSums {
  const zero = (key: keyof ReportSums): unknown => (key === "orders" ? 0 : other?.[key] === null ? null : 0n);
  return Object.fromEntries(FIGURES.map((key) => [key, own ? own[key] : zero(key)])) as unknown as ReportSums;
}

/** The months that differ, in order. */
export function compareMonths(before: MonthSums[], after: MonthSums[]): ReportChange[] {
  const byKey = (rows: MonthSums[]): Map<string, MonthSums> =>
    new Map(rows.map((row) => [`${row.period} ${row.currency}`, row]));
  const [was, is] = [byKey(before), byKey(after)];
  return [...new Map([...was, ...is])]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, { period, currency }]) => ({
      period,
      currency,
      before: figuresOf(was.get(key), is.get(key)),
      after: figuresOf(is.get(key), was.get(key)),
    }))
    .filter((change) => FIGURES.some((key) => change.before[key] !== change.after[key]));
}

function describeFigure({ currency, before, after }: ReportChange, key: keyof ReportSums): string {
  if (before[key] === after[key]) return "";
  if (key === "orders")
    return `${after.orders > before.orders ? "+" : "-"}${formatCount(Math.abs(after.orders - before.orders))}`;
  const whole = (cents: bigint | null): string =>
    cents === null ? "not known" : formatMoney(cents, currency);
  const [was, is] = [before[key], after[key]];
  return was === null || is === null ? `${whole(was)} → ${whole(is)}` : formatMoneyChange(is - was, currency);
}

/** A table's headings, and a row for each change. A figure that stays the same is blank. */
export function describeReportChanges(changes: ReportChange[]): { labels: string[]; rows: string[][] } {
  const keys = shownSums(
    changes.map(({ before, after }) => ({
      tax_cents:
        before.tax_cents === null || after.tax_cents === null ? null : after.tax_cents - before.tax_cents,
      not_sales_cents: after.not_sales_cents - before.not_sales_cents,
    })),
  );
  return {
    labels: ["Month", ...keys.map((key) => REPORT_SUMS[key])],
    rows: changes.map((change) => [change.period, ...keys.map((key) => describeFigure(change, key))]),
  };
}

export function describeDimensionChange({ name, values_before, values_after }: DimensionChange): string {
  if (values_before === 0)
    return `The report gains the dimension ${name}, with ${plural(values_after, "value")}.`;
  if (values_after === 0)
    return `The report loses the dimension ${name}, which had ${plural(values_before, "value")}.`;
  return `The report by ${name} changes: ${plural(values_before, "value")} before, ${formatCount(values_after)} after.`;
}

/** Whether the tax of a month would no longer be known, or a dimension would go. */
export function losesDetail(months: ReportChange[], dimensions: DimensionChange[]): boolean {
  return (
    months.some(({ before, after }) => before.tax_cents !== null && after.tax_cents === null) ||
    dimensions.some(({ values_after }) => values_after === 0)
  );
}
