import { DAY_MS, HOUR_MS } from "../time/duration.ts";

export interface Rhythm {
  usualGapMs: number;
  late: boolean;
}

const WEEK_MS = 7 * DAY_MS;
const GAPS_CONSIDERED = 48;
const FEWEST_GAPS = 3;
// A backfill is many deliveries, but no habit.
const SHORTEST_HISTORY_MS = 2 * DAY_MS;
const SHORTEST_GAP_MS = HOUR_MS / 2;
const LEAST_GRACE_MS = HOUR_MS;

/** No source is late by its habit after a shorter silence. */
export const SHORTEST_SILENCE_MS = SHORTEST_GAP_MS + LEAST_GRACE_MS;
/**
 * A habit is judged from the last delivery in each of the latest 170 hours that had one. They reach back over a week, which
 * has 168 hours. At least every second gap between them is over half an hour, so they give 84 gaps, and only 48 are used.
 */
export const HOURS_OF_HABIT = 170;

/** A source's habit, from the times of its deliveries, newest first. Null until it has one. */
export function rhythmOf(deliveries: readonly number[], now: number): Rhythm | null {
  const last = deliveries[0] ?? 0;
  const first = deliveries.at(-1) ?? 0;
  // Files that come together are one delivery, even across the top of an hour.
  const gaps = deliveries
    .slice(1)
    .map((at, i) => (deliveries[i] ?? at) - at)
    .filter((gap) => gap > SHORTEST_GAP_MS)
    .slice(0, GAPS_CONSIDERED)
    .sort((a, b) => a - b);
  if (gaps.length < FEWEST_GAPS || last - first < SHORTEST_HISTORY_MS) return null;

  const usualGapMs = gaps[Math.floor(gaps.length / 2)] ?? 0;
  // A nightly 2 am file is missed by 7 am.
  const graceMs = Math.max(usualGapMs / 5, LEAST_GRACE_MS);
  const overdue = now - last > usualGapMs + graceMs;
  // Nights and weekends: the source was as quiet in the same hours of last week.
  const quietLastWeek =
    first < last - WEEK_MS + graceMs &&
    !deliveries.some((at) => at > last - WEEK_MS + graceMs && at < now - WEEK_MS - graceMs);
  return { usualGapMs, late: overdue && !quietLastWeek };
}
