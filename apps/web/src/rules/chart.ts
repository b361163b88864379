import type { SeriesPoint } from "@countonce/db/reads";
import {
  addDays,
  DAYS_CHARTED,
  type Days,
  daysBetween,
  type NetSales,
  type PeriodKind,
  periodAround,
} from "@countonce/pipeline-core/display";

export interface Bar extends Days {
  revised: boolean;
  /** Exact, in minor units, one for each of the chart's channels. */
  amounts: bigint[];
}

/** One currency's days. Currencies are never added together. */
export interface Bars {
  currency: string;
  /** What each bar is stacked from. Of channels, the largest is first, and null is the rest taken together. */
  channels: (string | null)[];
  /** For each of them, the number of its colour, from 1. */
  colours: (number | null)[];
  by: PeriodKind;
  bars: Bar[];
}

export interface Chart extends Bars, Days {
  orders: number;
  amountCents: bigint;
  hasEarlierDays: boolean;
  hasShortenedGap: boolean;
}

/** A phone has about 260 pixels for the bars, so each of these is four wide. */
export const MOST_BARS = 62;

/** What one bar stands for, in a chart of so many days: up to two months by day, half a year by week, and five years by month. */
export function periodOfBars(days: number): PeriodKind {
  return days <= MOST_BARS ? "day" : days <= 184 ? "week" : days <= 5 * 366 ? "month" : "year";
}

/** As many as there are series colours. */
const COLOURS = 10;
const LONGEST_GAP_DAYS = 62;

const isFarApart = (day: string, next: string): boolean => daysBetween(day, next) > LONGEST_GAP_DAYS + 1;

/** Days with no orders are drawn as gaps. A very long one is cut to a week, or a stray date would leave little else. */
function daysToDraw(withOrders: string[]): string[] {
  return withOrders.flatMap((day, i) => {
    const next = withOrders[i + 1];
    const length = !next ? 1 : isFarApart(day, next) ? 8 : daysBetween(day, next);
    return Array.from({ length }, (_, later) => addDays(day, later));
  });
}

/** A channel has its own colour in every chart, unless a larger one in this chart has taken it. */
function coloursOf(places: (number | null)[]): Bars["colours"] {
  const colours: Bars["colours"] = [];
  for (const place of places) {
    let colour = place === null ? null : (place % COLOURS) + 1;
    while (colour !== null && colours.includes(colour)) colour = (colour % COLOURS) + 1;
    colours.push(colour);
  }
  return colours;
}

function chartOf(currency: string, points: SeriesPoint[]): Chart {
  const channels: Chart["channels"] = [];
  const places: (number | null)[] = [];
  for (const { rank, channel, place } of points) [channels[rank - 1], places[rank - 1]] = [channel, place];
  const withOrders = [...new Set(points.map(({ day }) => day))];
  const drawn = daysToDraw(withOrders);
  const by = periodOfBars(drawn.length);
  const bars = new Map<string, Bar>();
  const barOf = (day: string): Bar => {
    const start = periodAround(day, by).from;
    const bar = bars.get(start) ?? { from: day, to: day, revised: false, amounts: channels.map(() => 0n) };
    bars.set(start, bar);
    return bar;
  };
  for (const day of drawn) barOf(day).to = day;
  for (const { day, rank, amount_cents, revised } of points) {
    const bar = barOf(day);
    bar.amounts[rank - 1] = (bar.amounts[rank - 1] ?? 0n) + amount_cents;
    bar.revised ||= revised;
  }
  return {
    currency,
    channels,
    colours: coloursOf(places),
    by,
    bars: [...bars.values()],
    from: drawn[0] as string,
    to: drawn.at(-1) as string,
    hasShortenedGap: withOrders.some((day, i) => isFarApart(day, withOrders[i + 1] ?? day)),
    orders: points.reduce((sum, point) => sum + point.orders, 0),
    amountCents: points.reduce((sum, point) => sum + point.amount_cents, 0n),
    hasEarlierDays: points.some((point) => point.has_earlier_days),
  };
}

/** Round ticks, on an axis that reaches only as far below zero as the bars do. */
export function axisFor(lowest: number, highest: number): { domain: [number, number]; ticks: number[] } {
  const rough = (highest - lowest || 1) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 2.5, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.ceil(lowest / step);
  const last = Math.ceil(highest / step);
  return {
    domain: [lowest, last * step],
    ticks: Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step),
  };
}

/** The busiest currency first. */
export function chartsOf(points: SeriesPoint[]): Chart[] {
  return [...new Set(points.map(({ currency }) => currency))]
    .map((currency) =>
      chartOf(
        currency,
        points.filter((point) => point.currency === currency),
      ),
    )
    .sort((a, b) => b.orders - a.orders);
}

/** The overview's last four weeks. */
export function salesBars({ currency, daily, periods }: NetSales): Bars {
  const channels = [...new Set(daily.map(({ channel }) => channel))].sort();
  const first = addDays(periods.day.days.to, 1 - DAYS_CHARTED);
  const bars = Array.from({ length: DAYS_CHARTED }, (_, i) => ({
    ...periodAround(addDays(first, i), "day"),
    revised: false,
    amounts: channels.map(() => 0n),
  }));
  const amountsOn = new Map(bars.map(({ from, amounts }) => [from, amounts]));
  for (const { from, channel, net_cents } of daily) {
    const [amounts, i] = [amountsOn.get(from), channels.indexOf(channel)];
    if (amounts) amounts[i] = (amounts[i] ?? 0n) + net_cents;
  }
  return {
    currency,
    channels: channels.map((channel) => channel || "all shops"),
    colours: channels.map((_, i) => (i % COLOURS) + 1),
    by: "day",
    bars,
  };
}
