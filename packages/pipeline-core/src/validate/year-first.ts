// Weighs whether a file's short dates, such as `26/03/15`, have the year first. No date can prove it.

import { DAY_MS } from "../time/duration.ts";
import { DATE_ORDERS, type DateOrder, midnightOf, type TimeSpelling } from "../values/time-spelling.ts";

/** An order may be dated a little ahead, as for a delivery. */
const FURTHEST_AHEAD_MS = 31 * DAY_MS;
/** An old export is likelier than one whose dates lie years apart, as a misread day makes them. */
const SPAN_WEIGHT = 10;

export interface Range {
  dates: number;
  earliest: number;
  latest: number;
}

/** Give it each of the file's dates that is written in digits, with no full year in front. */
export function widenRanges(ranges: Map<DateOrder, Range>, { readings }: TimeSpelling): void {
  for (const order of DATE_ORDERS) {
    const date = readings[order];
    if (!date) continue;
    const day = midnightOf(date);
    const { dates = 0, earliest = day, latest = day } = ranges.get(order) ?? {};
    ranges.set(order, { dates: dates + 1, earliest: Math.min(earliest, day), latest: Math.max(latest, day) });
  }
}

/**
 * Whether year-first reads as many dates as the `proved` order does, and puts them closer to each other and to the
 * delivery. Where no order is proved, it must beat both others.
 */
export function isYearFirstLikelier(
  ranges: Map<DateOrder, Range>,
  proved: DateOrder | null,
  receivedAt: number,
): boolean {
  const oddity = (range: Range | undefined): number =>
    !range || range.latest > receivedAt + FURTHEST_AHEAD_MS
      ? Infinity
      : Math.abs(receivedAt - range.latest) + SPAN_WEIGHT * (range.latest - range.earliest);
  const own = ranges.get("ymd");
  const rivals = proved ? [ranges.get(proved)] : [ranges.get("dmy"), ranges.get("mdy")];
  return rivals.every((other) => own && own.dates >= (other?.dates ?? 0) && oddity(own) < oddity(other));
}
