import { DAY_MS } from "../time/duration.ts";
import { type DateOrder, midnightOf, type TimeSpelling } from "../values/time-spelling.ts";

/** An order may be dated a little ahead, as for a delivery. */
const FURTHEST_AHEAD_MS = 31 * DAY_MS;
/** An old export is likelier than one whose dates lie years apart, as a misread day makes them. */
const SPAN_WEIGHT = 10;

export interface Range {
  dates: number;
  earliest: number;
  latest: number;
}

/** Weighs whether a file's short dates, such as `26/03/15`, have the year first. No date can prove it. */
export class YearFirst {
  readonly #receivedAt: number;
  readonly #ranges: Map<DateOrder, Range>;

  constructor(receivedAt: string, ranges: Map<DateOrder, Range>) {
    this.#ranges = ranges;
    this.#receivedAt = Date.parse(receivedAt);
  }

  /** Give it each of the file's dates that is written in digits, with no full year in front. */
  observe({ readings }: TimeSpelling): void {
    for (const [order, date] of Object.entries(readings)) {
      if (!date) continue;
      const day = midnightOf(date);
      const { dates = 0, earliest = day, latest = day } = this.#ranges.get(order as DateOrder) ?? {};
      this.#ranges.set(order as DateOrder, {
        dates: dates + 1,
        earliest: Math.min(earliest, day),
        latest: Math.max(latest, day),
      });
    }
  }

  /** Whether year-first reads as many dates as this order does, and puts them closer to each other and to the delivery. */
  isLikelierThan(order: DateOrder): boolean {
    const [own, other] = [this.#ranges.get("ymd"), this.#ranges.get(order)];
    return own !== undefined && own.dates >= (other?.dates ?? 0) && this.#oddity(own) < this.#oddity(other);
  }

  #oddity(range: Range | undefined): number {
    if (!range || range.latest > this.#receivedAt + FURTHEST_AHEAD_MS) return Infinity;
    return Math.abs(this.#receivedAt - range.latest) + SPAN_WEIGHT * (range.latest - range.earliest);
  }
}
