// The net sales of a day and of its month so far, each against the period before, from the report's rows.

import { addDays, addMonths, type Days, earlierDay, periodAround } from "../time/days.ts";
import { groupBy } from "../values/lists.ts";
import { labelOfChannel } from "../words/codes.ts";
import { formatList } from "../words/counts.ts";
import { formatDays } from "../words/days.ts";
import { formatMoney } from "../words/money.ts";

/** The report's row for some days, a source, a channel and a currency. */
export interface ShopRow extends Days {
  source: string;
  channel: string;
  currency: string;
  orders: number;
  net_cents: bigint;
}

export interface SalesSource {
  name: string;
  firstDay: string;
  yesterday: string;
  /** The day to show: its yesterday, or an earlier one if no source has sales as late as that. */
  day: string;
  /** The channels that should have sales on that day, and have none. */
  missing: string[];
}

export interface Comparison {
  /** Null if nothing is loaded for the days, which is not the same as sales of zero. */
  net_cents: bigint | null;
  before_cents: bigint | null;
  /** 0.05 is 5% more than before. Null if there is nothing to compare. */
  change: number | null;
  /** The channels that `change` leaves out, because they are missing, or were not loaded yet in the period before. */
  leftOut: string[];
}

export const SPANS = ["day", "month"] as const;
export type Span = (typeof SPANS)[number];
export type Compared = Record<Span, Comparison>;

/** The sales in one currency that one report can add up. */
export interface NetSales extends Compared {
  currency: string;
  /** Set where the sources cannot be added: they overlap, or are on different days. */
  source: string | undefined;
  isYesterday: boolean;
  periods: Record<Span, { days: Days; before: Days }>;
  missing: string[];
  /** The missing first, and then the largest of the month. */
  shops: (Compared & { channel: string })[];
  /** A row for each day of the chart. Where there are many shops, they are not told apart, and the channel is empty. */
  daily: ShopRow[];
}

export const DAYS_CHARTED = 28;

/** A source that starts by the 4th has that whole month: it may have been shut for a long weekend. */
const DAYS_SHUT_AT_START = 3;

/** A week before; and the same days of the month before, or all of it once the month is whole. */
export function periodsOf(day: string): NetSales["periods"] {
  const [month, earlier] = [periodAround(day, "month"), periodAround(addMonths(day, -1), "month")];
  const sameDay = earlierDay(addMonths(day, -1, Number(day.slice(8))), earlier.to);
  return {
    day: { days: periodAround(day, "day"), before: periodAround(addDays(day, -7), "day") },
    month: {
      days: { from: month.from, to: day },
      before: day === month.to ? earlier : { from: earlier.from, to: sameDay },
    },
  };
}

/** The four periods that a day's figures are made of. */
export function comparedDays(day: string): Days[] {
  return Object.values(periodsOf(day)).flatMap(({ days, before }) => [days, before]);
}

export const isOfDays = (row: Days, { from, to }: Days): boolean => row.from === from && row.to === to;

function netOf(rows: ShopRow[], days: Days): bigint | null {
  let net: bigint | null = null;
  for (const row of rows) if (isOfDays(row, days)) net = (net ?? 0n) + row.net_cents;
  return net;
}

function compare(
  rows: ShopRow[],
  { days, before }: NetSales["periods"][Span],
  unfit: Set<string>,
): Comparison {
  const alike = rows.filter(({ channel }) => !unfit.has(channel));
  const [now, then] = [netOf(alike, days), netOf(alike, before) ?? 0n];
  return {
    net_cents: netOf(rows, days),
    before_cents: netOf(rows, before),
    change: now !== null && then > 0n ? Number(now - then) / Number(then) : null,
    leftOut: [...new Set(rows.map(({ channel }) => channel))].filter((channel) => unfit.has(channel)),
  };
}

function salesOf(
  rows: ShopRow[],
  sources: SalesSource[],
  source: string | undefined,
): Omit<NetSales, "daily"> {
  const [{ day }, { currency }] = [sources[0] as SalesSource, rows[0] as ShopRow];
  const periods = periodsOf(day);
  const missing = new Set(sources.flatMap((one) => one.missing));
  const wholeBy = addDays(periods.month.before.from, DAYS_SHUT_AT_START);
  const unfit = (start: string): Set<string> => {
    const young = new Set(sources.filter(({ firstDay }) => firstDay > start).map(({ name }) => name));
    return new Set([...missing, ...rows.filter((row) => young.has(row.source)).map((row) => row.channel)]);
  };
  const [unfitForDay, unfitForMonth] = [unfit(periods.day.before.from), unfit(wholeBy)];
  const compared = (own: ShopRow[]): Compared => ({
    day: compare(own, periods.day, unfitForDay),
    month: compare(own, periods.month, unfitForMonth),
  });
  const shops = [...groupBy(rows, ({ channel }) => channel)]
    .map(([channel, own]) => ({ channel, ...compared(own) }))
    .sort(
      (a, b) =>
        Number(missing.has(b.channel)) - Number(missing.has(a.channel)) ||
        Number((b.month.net_cents ?? 0n) - (a.month.net_cents ?? 0n)),
    );
  return {
    currency,
    source,
    isYesterday: sources.every(({ yesterday }) => yesterday === day),
    periods,
    ...compared(rows),
    missing: shops.map(({ channel }) => channel).filter((channel) => missing.has(channel)),
    shops,
  };
}

/**
 * One for each currency, or for each source of it where they cannot be added. The busiest is first. `rows` has the
 * `comparedDays` of every source's day, for all sources.
 */
export function netSalesOf(
  rows: ShopRow[],
  daily: ShopRow[],
  sources: SalesSource[],
  isSummable: boolean,
): NetSales[] {
  const ownDays = new Map(sources.map(({ name, day }) => [name, comparedDays(day)]));
  const isOwn = (row: ShopRow): boolean =>
    ownDays.get(row.source)?.some((days) => isOfDays(row, days)) ?? false;
  const ordersIn = (sales: NetSales): number => sales.daily.reduce((sum, { orders }) => sum + orders, 0);
  return [...groupBy(rows, ({ currency }) => currency).values()]
    .flatMap((all) => {
      const own = all.filter(isOwn);
      const bySource = groupBy(own, ({ source }) => source);
      // A source that has sales only on another source's days would still be in the report of all sources.
      const names = new Set(all.map(({ source }) => source));
      const sellers = sources.filter(({ name }) => names.has(name));
      const shown = sellers.filter(({ name }) => bySource.has(name));
      if (shown.length > 0 && isSummable && sellers.every(({ day }) => day === sellers[0]?.day))
        return salesOf(own, shown, undefined);
      return shown.map((one) => salesOf(bySource.get(one.name) ?? [], [one], one.name));
    })
    .map((sales) => ({
      ...sales,
      daily: daily.filter(
        ({ currency, source }) => currency === sales.currency && source === (sales.source ?? source),
      ),
    }))
    .sort((a, b) => ordersIn(b) - ordersIn(a));
}

/** As `+5.0%`. */
export function formatChange(change: number): string {
  return `${change > 0 ? "+" : ""}${(change * 100).toFixed(1)}%`;
}

/** As `+5.0% against Tue 2026-03-24 (A$900.00).` */
export function describeChange(sales: NetSales, span: Span): string {
  const { change, before_cents, leftOut } = sales[span];
  const before = formatDays(sales.periods[span].before);
  if (change === null) return `Not compared with ${before}.`;
  const terms =
    leftOut.length > 0
      ? `, without ${formatList(leftOut.map(labelOfChannel), 2)}`
      : ` (${formatMoney(before_cents ?? 0n, sales.currency)})`;
  return `${formatChange(change)} against ${before}${terms}.`;
}
