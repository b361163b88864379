// Findings end at a source's latest day with sales. These are the days after it for which sales should have come.

import type { SourceSettings } from "../source/settings.ts";
import { addDays, type Days, daysBetween, laterDay, weekdayNumber } from "../time/days.ts";
import { isShut } from "./shut.ts";
import { daysOf } from "./silence.ts";
import { type DayOrders, findUnusual, isExpectedOn, WEEKS_COMPARED } from "./usual.ts";

/** Only so many of the last days are looked at one by one. */
const MOST_DAYS = 366;

const examinedOf = ({ from, to }: Days): string[] =>
  daysOf({ from: laterDay(from, addDays(to, 1 - MOST_DAYS)), to });
const firstCompared = (lastDay: string): string => addDays(lastDay, 1 - 7 * WEEKS_COMPARED);

/** From Monday: whether the source had sales on three in four of its latest such weekdays, and on two at least. */
function tradingWeekdays(sales: readonly DayOrders[], lastDay: string): boolean[] {
  const traded = new Set(sales.map(({ day }) => day));
  const history = daysOf({ from: [...traded].sort()[0] ?? lastDay, to: lastDay });
  return Array.from({ length: 7 }, (_, weekday) => {
    const days = history.filter((day) => weekdayNumber(day) === weekday);
    return days.filter((day) => traded.has(day)).length >= Math.max(2, 0.75 * days.length);
  });
}

function tradingDayTest(
  sales: readonly DayOrders[],
  lastDay: string,
  settings: SourceSettings,
): (day: string) => boolean {
  const first = firstCompared(lastDay);
  const recent = sales.filter(({ orders, day }) => orders > 0 && day >= first);
  const tradesOn = settings.expect_channels ? [] : tradingWeekdays(recent, lastDay);
  const channels = [...new Set(recent.map((sale) => sale.channel))];
  return (day) =>
    Boolean(tradesOn[weekdayNumber(day)]) && channels.some((one) => !isShut(settings.shut, one, day));
}

/** Whether one channel's `sales` show that all of `days` are awaited. If they start as early as any can, other channels only add days of trade. */
export function awaitsEachDay(
  sales: readonly DayOrders[],
  lastDay: string,
  days: Days,
  settings: SourceSettings,
): boolean {
  const first = firstCompared(lastDay);
  const startsFirst = sales.some(({ day, orders }) => orders > 0 && day === first);
  return startsFirst && examinedOf(days).every(tradingDayTest(sales, lastDay, settings));
}

/**
 * Which of `days` are awaited. They follow `lastDay`, and `sales` must reach DAYS_OF_HISTORY back from it. A small
 * source may have no sales on a day by chance, but at its end a file that has not come is far likelier.
 */
export function findAwaited(
  sales: readonly DayOrders[],
  lastDay: string,
  days: Days,
  settings: SourceSettings,
  channel?: string,
): (Days & { count: number }) | null {
  const isPicked = (one: { channel: string }): boolean => (channel ?? one.channel) === one.channel;
  const candidates = examinedOf(days);
  const isTradingDay = tradingDayTest(sales.filter(isPicked), lastDay, settings);
  // Judging each channel takes long, and only other days need it. A small channel's silence counts only after some days,
  // so it is judged by all that it has lasted.
  const silences = candidates.every(isTradingDay)
    ? []
    : findUnusual(sales, { from: addDays(lastDay, 1), to: days.to }, [], settings).silences.filter(
        (silence) => silence.to > lastDay && isPicked(silence),
      );
  const awaited = candidates.filter(
    (day) => isTradingDay(day) || silences.some((silence) => isExpectedOn(silence, day, settings)),
  );
  const [first, to] = [awaited[0], awaited.at(-1)];
  if (!first || !to) return null;
  const earlier = daysBetween(days.from, candidates[0] ?? days.from);
  return { from: earlier > 0 ? days.from : first, to, count: earlier + awaited.length };
}
