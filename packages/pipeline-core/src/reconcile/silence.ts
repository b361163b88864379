// Turns silences into findings: one for each month that a silence touches, or one in all where a date looks wrong.

import type { SourceSettings } from "../source/settings.ts";
import {
  addDays,
  addMonths,
  type Days,
  daysBetween,
  overlapOf,
  periodAround,
  weekdayNumber,
} from "../time/days.ts";
import { type Finding, NO_FIGURES } from "./finding.ts";
import { isShut } from "./shut.ts";
import { type DayOrders, isExpectedOn, type Silence } from "./usual.ts";

/** A source's only order on its last day is suspect after so many days without sales. */
const STRAY_DAYS = 7;
/** No shop comes back after two years, so a gap that long comes of a wrong date. */
const LONGEST_GAP = 731;
/** One order can only stand apart from a source that has this many in four weeks. */
const REGULAR_ORDERS = 12;

export interface SilenceTerms {
  settings: SourceSettings;
  /** The first day to judge, which starts a month. */
  from: string;
  /** The source's first day with entries. */
  firstDay: string;
  today: string;
  /** Whether a check has said all there is to say of a channel's day. */
  isChecked(day: string, channel: string): boolean;
  /** The months, as `2026-03`, of which a check has figures. */
  checkedMonths: ReadonlySet<string>;
}

/** `stray_day` is the day of an order whose date may be wrong. Its id belongs in `reference`. */
export type SilenceFinding = Finding & { last_day: string; stray_day?: string };

/** The days between two on which the source has sales. */
interface Gap extends Days {
  before: string;
  after: string;
}

export function daysOf({ from, to }: Days): string[] {
  return Array.from({ length: Math.max(daysBetween(from, to) + 1, 0) }, (_, i) => addDays(from, i));
}

const endOfMonth = (day: string): string => periodAround(day, "month").to;

/** Today starts a piece of its own. Its finding shows only once it is over, and the next review joins the two. */
function piecesOf(days: Days, today: string): Days[] {
  const pieces: Days[] = [];
  for (let from = days.from; from <= days.to && pieces.at(-1)?.to !== days.to; ) {
    const ends = [days.to, endOfMonth(from), ...(from < today ? [addDays(today, -1)] : [])];
    const to = ends.sort()[0] as string;
    pieces.push({ from, to });
    from = addDays(to, 1);
  }
  return pieces;
}

function missing(day: string, last_day: string, channel: string | null, usual = 0): SilenceFinding {
  return {
    ...NO_FIGURES,
    kind: "missing",
    day,
    last_day,
    channel,
    ours_cents: 0n,
    orders: 0,
    usual_orders: usual || null,
  };
}

/**
 * Whether some channels' `sales` can be judged without the source's other channels. Channels depend on one another only
 * through the source's last day, and through its gaps of over a week. So these must have sales on that day, and never a
 * gap, even without the days that have `changed`: then the source has none now, and had none before.
 */
export function standAlone(
  sales: readonly DayOrders[],
  { from, to }: Days,
  changed: readonly string[],
): boolean {
  const traded = new Set(sales.filter(({ orders }) => orders > 0).map(({ day }) => day));
  const days = [from, ...[...traded].filter((day) => !changed.includes(day)).sort(), to];
  return traded.has(to) && days.slice(1).every((day, i) => daysBetween(days[i] as string, day) <= STRAY_DAYS);
}

/** `sales` must include the source's last day with sales before `terms.from`. */
export function judgeSilences(
  sales: readonly DayOrders[],
  silences: readonly Silence[],
  terms: SilenceTerms,
): SilenceFinding[] {
  const ordersByDay = new Map<string, number>();
  const ordersOn = (day: string): number => ordersByDay.get(day) ?? 0;
  for (const { day, orders } of sales) if (orders > 0) ordersByDay.set(day, ordersOn(day) + orders);
  const traded = [...ordersByDay.keys()].sort();
  const lastDay = traded.at(-1) ?? "";
  const gaps = traded.slice(1).flatMap((after, i): Gap[] => {
    const before = traded[i] as string;
    if (daysBetween(before, after) <= STRAY_DAYS) return [];
    return [{ before, after, from: addDays(before, 1), to: addDays(after, -1) }];
  });

  function isRegular(days: Days): boolean {
    return daysOf(days).reduce((sum, day) => sum + ordersOn(day), 0) >= REGULAR_ORDERS;
  }

  function missedChannels(days: Days): SilenceFinding[] {
    const { settings, today, isChecked } = terms;
    return silences.flatMap((silence) =>
      piecesOf(overlapOf(silence, days), today).flatMap((piece) => {
        const missed = daysOf(piece).filter(
          (day) => isExpectedOn(silence, day, settings) && !isChecked(day, silence.channel),
        );
        const usual = missed.reduce((sum, day) => sum + (silence.usual[weekdayNumber(day)] ?? 0), 0);
        return missed[0] ? missing(missed[0], missed.at(-1) as string, silence.channel, usual) : [];
      }),
    );
  }

  /** The whole months of a gap that lie in these days, unless the channels that sold before it were shut. */
  function emptyMonths(gap: Gap, days: Days): Days[] {
    const { shut, expect_channels } = terms.settings;
    const months = piecesOf(overlapOf(gap, days), "").filter(
      ({ from, to }) => from.endsWith("-01") && to === endOfMonth(from),
    );
    if (months.length === 0 || expect_channels?.length === 0) return [];
    const channels =
      expect_channels ?? sales.filter(({ day }) => day === gap.before).map(({ channel }) => channel);
    return months.filter((month) =>
      daysOf(month).some((day) => channels.some((one) => !isShut(shut, one, day))),
    );
  }

  function findingsIn(days: Days): SilenceFinding[] {
    const ofChannels = missedChannels(days);
    const explained = new Set([...terms.checkedMonths, ...ofChannels.map(({ day }) => day.slice(0, 7))]);
    const empty = gaps
      .flatMap((gap) => emptyMonths(gap, days))
      .filter(({ from }) => !explained.has(from.slice(0, 7)));
    return [...ofChannels, ...empty.map(({ from, to }) => missing(from, to, null))];
  }

  /** The day at either end of a gap whose orders may have a wrong date. */
  function strayDayOf({ before, after, from, to }: Gap): string | null {
    if (after === lastDay && ordersOn(after) === 1) {
      const isMissed = silences.some((silence) => silence.from <= from && silence.to >= to);
      if (isMissed || isRegular({ from: addDays(before, -27), to: before })) return after;
    }
    if (daysBetween(from, to) > LONGEST_GAP) return ordersOn(before) < ordersOn(after) ? before : after;
    const isLoneFirst = before === terms.firstDay && ordersOn(before) === 1;
    const skipsMonth = addMonths(before, 2) <= after;
    return isLoneFirst && skipsMonth && isRegular({ from: after, to: addDays(after, 27) }) ? before : null;
  }

  /** One finding in place of all that the gap would have. Its first three months show whether it has any. */
  function inPlaceOf(gap: Gap, stray_day: string): SilenceFinding[] {
    const found = findingsIn(overlapOf(gap, { from: gap.from, to: addDays(addMonths(gap.from, 3), -1) }));
    const [day] = found.map((finding) => finding.day).sort();
    if (!day) return [];
    const [channel = null, ...others] = new Set(found.map((finding) => finding.channel));
    // Without its last order the source has stopped, so the months after the first are awaited days.
    const last = stray_day === lastDay ? overlapOf(gap, periodAround(day, "month")).to : gap.to;
    return [{ ...missing(day, last, others.length > 0 ? null : channel), stray_day }];
  }

  const found: SilenceFinding[][] = [];
  let from = terms.from;
  for (const gap of gaps) {
    const strayDay = gap.to >= from && strayDayOf(gap);
    if (!strayDay) continue;
    // A stray order is no day of trade, so the other channels are not missed on its day.
    found.push(findingsIn({ from, to: strayDay === gap.before ? addDays(gap.before, -1) : gap.before }));
    if (gap.from >= terms.from) found.push(inPlaceOf(gap, strayDay));
    if (strayDay === lastDay) return found.flat();
    from = gap.after;
  }
  return [...found.flat(), ...findingsIn({ from, to: lastDay })];
}
