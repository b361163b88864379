// Notices a channel that is silent, or far below its usual, from its own past alone.

import type { SourceSettings } from "../source/settings.ts";
import { addDays, type Days, daysBetween, weekdayNumber } from "../time/days.ts";
import { type Finding, NO_FIGURES } from "./finding.ts";
import { isShut } from "./shut.ts";

export const WEEKS_COMPARED = 8;
/** A silence's first so many days decide whether it is missed. A channel that comes back after longer starts afresh. */
export const DECIDING_DAYS = 28;

/** How far back a day's verdict depends on other days. */
export const DAYS_OF_HISTORY = 7 * WEEKS_COMPARED + DECIDING_DAYS;

/** With so many orders on a usual day, none is no chance. Nor is a silence of several days that usually have `LOST_ORDERS`. */
const BUSY_ORDERS = 5;
const LOST_ORDERS = 12;
/** A smaller channel is expected on a single day only after much the same number of orders on so many of its days in a row. */
const STEADY_DAYS = 21;
/** Or after any number of orders on so many. */
const UNBROKEN_DAYS = 40;
const LEAST_DISPERSION = 0.5;
const LOW_SHARE = 0.6;
const LOW_DEVIATIONS = 3;

/** One channel's orders for each day from a first one. A day that it is shut is NaN, and shows nothing. */
type Series = number[];

/** Positions in a series, both included. */
interface Stretch {
  start: number;
  end: number;
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] ?? 0;

/** The weeks up to the last day with orders before this one. They start with the first such day. */
function historyBefore(series: Series, at: number): Stretch | null {
  let end = at - 1;
  while (end >= 0 && at - end <= DECIDING_DAYS && !series[end]) end--;
  if (end < 0 || at - end > DECIDING_DAYS) return null;
  let start = Math.max(0, end - 7 * WEEKS_COMPARED + 1);
  while (!series[start]) start++;
  return { start, end };
}

function onWeekdayOf(series: Series, at: number, { start, end }: Stretch): number[] {
  const values: number[] = [];
  for (let day = start + ((((at - start) % 7) + 7) % 7); day <= end; day += 7)
    if (!Number.isNaN(series[day])) values.push(series[day] as number);
  return values;
}

function longestSilenceIn(series: Series, { start, end }: Stretch): Stretch {
  let [longest, traded] = [{ start, end: start - 1 }, start];
  for (let day = start + 1; day <= end; day++) {
    if (!series[day]) continue;
    if (day - traded - 2 > longest.end - longest.start) longest = { start: traded + 1, end: day - 1 };
    traded = day;
  }
  return longest;
}

/** A weekday's earlier orders, without an outage of a week or more and its own latest silences, so that one loss does not hide the next. */
function comparableDays(series: Series, at: number, history: Stretch): number[] {
  const all = onWeekdayOf(series, at, history);
  const [traded, outage] = [all.filter(Boolean).length, longestSilenceIn(series, history)];
  const values =
    traded >= 3 && outage.end - outage.start >= 6
      ? [
          ...onWeekdayOf(series, at, { start: history.start, end: outage.start - 1 }),
          ...onWeekdayOf(series, at, { start: outage.end + 1, end: history.end }),
        ]
      : all;
  const untilLastTrade = values.slice(0, values.findLastIndex(Boolean) + 1);
  return traded >= 2 && 7 * (values.length - untilLastTrade.length) < DECIDING_DAYS ? untilLastTrade : values;
}

const isLow = (orders: number, usual: number, dispersion: number): boolean =>
  orders <= LOW_SHARE * usual && usual - orders > LOW_DEVIATIONS * Math.sqrt(usual) * dispersion;

/** How much a channel's days vary, where 1 is as much as chance alone would make them. Days that are low by `lowBy` are left out. */
function dispersionOf(series: Series, history: Stretch, lowBy = Number.POSITIVE_INFINITY): number {
  let [squares, freedom] = [0, 0];
  for (let weekday = 0; weekday < 7; weekday++) {
    const traded = onWeekdayOf(series, weekday, history).filter(Boolean);
    const values = traded.filter((orders) => !isLow(orders, median(traded), lowBy));
    const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
    for (const value of values) squares += (value - mean) ** 2 / mean;
    freedom += Math.max(values.length - 1, 0);
  }
  const seen = freedom > 0 ? Math.sqrt(squares / freedom) : 1;
  // A short history can show that days vary more than by chance, but not that they vary less.
  return Math.max(seen, freedom >= 14 ? LEAST_DISPERSION : 1);
}

function isSteady(series: Series, history: Stretch): boolean {
  const tradesOn = Array.from({ length: 7 }, (_, weekday) =>
    onWeekdayOf(series, weekday, history).some(Boolean),
  );
  let streak = 0;
  for (let day = history.end; day >= history.start && streak < UNBROKEN_DAYS; day--) {
    if (series[day]) streak++;
    else if (series[day] === 0 && tradesOn[day % 7]) break;
  }
  return (
    streak >= UNBROKEN_DAYS || (streak >= STEADY_DAYS && dispersionOf(series, history) === LEAST_DISPERSION)
  );
}

/** The orders that the days after the history, up to this one, would usually have. */
function usualSince(series: Series, history: Stretch, at: number): number {
  let sum = 0;
  for (let day = history.end + 1; day <= at; day++) sum += median(onWeekdayOf(series, day, history));
  return sum;
}

/** Whether it is no chance that a channel has had no orders from the end of this history up to this day. */
function isMissed(series: Series, history: Stretch, at: number): boolean {
  const earlier = comparableDays(series, at, history);
  const usual = median(earlier);
  return (
    usual > 0 &&
    earlier.filter(Boolean).length >= 0.75 * earlier.length &&
    (usual >= BUSY_ORDERS ||
      (earlier.length >= 3 && usualSince(series, history, at) >= LOST_ORDERS) ||
      isSteady(series, history))
  );
}

/** The usual orders of a day that has far fewer. */
function usualIfLow(series: Series, at: number): number | null {
  const [orders, history] = [series[at] as number, historyBefore(series, at)];
  if (!history) return null;
  const usual = median(onWeekdayOf(series, at, history));
  if (!isLow(orders, usual, LEAST_DISPERSION)) return null;
  // Earlier half files would pass for a wide spread. They are the days that are low even by the spread of the others.
  const dispersion = dispersionOf(series, history, dispersionOf(series, history, 1));
  return isLow(orders, usual, dispersion) ? usual : null;
}

export interface DayOrders {
  day: string;
  channel: string;
  orders: number;
}

/** Days in a row on which a channel has no sales, and is missed. */
export interface Silence extends Days {
  channel: string;
  /** Its usual orders before that, for each weekday from Monday. */
  usual: number[];
}

export function isExpectedOn({ channel, usual }: Silence, day: string, settings: SourceSettings): boolean {
  const tradesOnIt = settings.expect_channels !== undefined || Boolean(usual[weekdayNumber(day)]);
  return tradesOnIt && !isShut(settings.shut, channel, day);
}

interface ChannelDay extends DayOrders {
  /** It is at this position in this series. */
  series: Series;
  at: number;
}

/** A channel's days with orders, in order. A new series starts where no verdict depends on the last, so a stray date costs nothing. */
function channelDays(channel: string, orders: Map<string, number>, { shut }: SourceSettings): ChannelDay[] {
  let [series, start]: [Series, string] = [[], ""];
  return [...orders.keys()].sort().map((day) => {
    if (!start || daysBetween(start, day) > series.length + DAYS_OF_HISTORY) [series, start] = [[], day];
    const at = daysBetween(start, day);
    while (series.length <= at + DECIDING_DAYS)
      series.push(shut && isShut(shut, channel, addDays(start, series.length)) ? Number.NaN : 0);
    series[at] = orders.get(day) as number;
    return { day, channel, orders: series[at], series, at };
  });
}

/** The silence from the day after this one up to `to`, if it is missed. */
function silenceAfter({ day, channel, series, at }: ChannelDay, to: string, isNamed: boolean): Silence[] {
  const history = historyBefore(series, at + 1) as Stretch;
  const deciding = Array.from(
    { length: Math.min(daysBetween(day, to), DECIDING_DAYS) },
    (_, i) => at + 1 + i,
  );
  if (!isNamed && !deciding.some((silent) => series[silent] === 0 && isMissed(series, history, silent)))
    return [];
  const monday = at + 7 - weekdayNumber(day);
  const usual = Array.from({ length: 7 }, (_, weekday) =>
    median(comparableDays(series, monday + weekday, history)),
  );
  return [{ channel, from: addDays(day, 1), to, usual }];
}

/**
 * The low days among `days`, and the silences up to their end. `sales` must reach DAYS_OF_HISTORY further back. A
 * silence that began too long before to be judged from them is taken from `known`, the silences of the last review.
 */
export function findUnusual(
  sales: readonly DayOrders[],
  days: Days,
  known: readonly Silence[],
  settings: SourceSettings,
): { low: Finding[]; silences: Silence[] } {
  const { expect_channels: named, shut } = settings;
  const byChannel = new Map((named ?? []).map((channel) => [channel, new Map<string, number>()]));
  let firstDay = days.to;
  for (const { day, channel, orders } of sales) {
    if (orders <= 0) continue;
    if (day < firstDay) firstDay = day;
    if (isShut(shut, channel, day)) continue;
    const own = byChannel.get(channel) ?? new Map<string, number>();
    byChannel.set(channel, own.set(day, (own.get(day) ?? 0) + orders));
  }
  const judgedFrom = addDays(days.from, -DECIDING_DAYS);
  const endBefore = (next: string | undefined): string => (next ? addDays(next, -1) : days.to);

  const low: Finding[] = [];
  const silences = known
    .filter(({ from }) => from < judgedFrom)
    .map((silence) => {
      const later = [...(byChannel.get(silence.channel)?.keys() ?? [])].filter((day) => day > silence.from);
      return silence.to < days.from ? silence : { ...silence, to: endBefore(later.sort()[0]) };
    });
  for (const [channel, orders] of byChannel) {
    const traded = channelDays(channel, orders, settings);
    const isNamed = named?.includes(channel);
    // A named channel is expected from the source's first day.
    if (isNamed && firstDay >= judgedFrom && traded[0]?.day !== firstDay)
      silences.push({ channel, from: firstDay, to: endBefore(traded[0]?.day), usual: [] });
    for (const [i, own] of traded.entries()) {
      const { day, orders } = own;
      const usual = day >= days.from && usualIfLow(own.series, own.at);
      if (usual) low.push({ ...NO_FIGURES, kind: "low", day, channel, orders, usual_orders: usual });
      if (isNamed === false || own.series[own.at + 1]) continue;
      const to = endBefore(traded[i + 1]?.day);
      if (to > day && addDays(day, 1) >= judgedFrom)
        silences.push(...silenceAfter(own, to, isNamed === true));
    }
  }
  return { low, silences };
}
