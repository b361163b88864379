// What a run does to its source's report and accounts. The console's browser code imports this, so it has no `node:` imports.

import { isTender, PLAIN_COMPONENTS, TENDER, UNKNOWN_TENDER } from "../entries/accounts.ts";
import { quoteFirst } from "../values/value.ts";
import { formatCount, formatList, plural } from "../words/counts.ts";
import { formatMoney, formatMoneyChange } from "../words/money.ts";
import { printable } from "../words/printable.ts";
import { REPORT_SUMS, type ReportSums, shownSums } from "./figures.ts";

const NAMES_SHOWN = 8;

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

/** An account whose sum over all time differs. A debit is above zero. */
export interface AccountChange {
  account: string;
  currency: string;
  amount_cents_before: bigint;
  amount_cents_after: bigint;
}

/** A table of the changes, with its labels as the first row. */
export function describeAccountChanges(changes: readonly AccountChange[]): string[][] {
  return [
    ["Account", "Before", "After", "Change"],
    ...changes.map(({ account, currency, amount_cents_before: was, amount_cents_after: is }) => [
      printable(account),
      formatMoney(was, currency),
      formatMoney(is, currency),
      formatMoneyChange(is - was, currency),
    ]),
  ];
}

/** A warning that names what a reload would lose: a month's tax, a dimension, a component or a tender. Null if none. */
export function describeLosses(changes: {
  report_changes: ReportChange[];
  dimension_changes: DimensionChange[];
  account_changes: AccountChange[];
}): string | null {
  const gone = changes.account_changes.flatMap((one) => (one.amount_cents_after === 0n ? one.account : []));
  const counted = (noun: string, names: string[]): string[] =>
    names.length === 0
      ? []
      : [`the ${noun}${names.length > 1 ? "s" : ""} ${quoteFirst(NAMES_SHOWN, [...new Set(names)])}`];
  const lost = [
    ...(changes.report_changes.some(
      ({ before, after }) => before.tax_cents !== null && after.tax_cents === null,
    )
      ? ["its tax"]
      : []),
    ...counted(
      "dimension",
      changes.dimension_changes.flatMap(({ name, values_after }) => (values_after === 0 ? name : [])),
    ),
    ...counted(
      "component",
      PLAIN_COMPONENTS.filter((name) => gone.includes(name)),
    ),
    ...counted(
      "tender",
      gone
        .filter((name) => isTender(name) && name !== UNKNOWN_TENDER)
        .map((name) => name.slice(TENDER.length)),
    ),
  ];
  return lost.length === 0 ? null : `The source would lose ${formatList(lost)}`;
}
