import { type Days, daysBetween } from "../time/days.ts";
import { type Finding, NO_FIGURES } from "./finding.ts";

/** How far from its own day the number before a receipt's is looked for. */
export const DAYS_AROUND_GAP = 31;
const GAPS_NAMED = 5;

/** Stands for the number in the name of a series. */
export const NUMBER_MARK = "\u0001";

/** Receipt numbers in a row, all of one day. */
export interface NumberRange {
  day: string;
  channel: string;
  /** The text around the number, with NUMBER_MARK in its place. */
  series: string;
  /** How many digits its shortest number is written with. */
  digits: number;
  first: number;
  last: number;
  /** In milliseconds: when its earliest and its latest order were placed. */
  starts: number;
  ends: number;
}

/** One day's ranges of one series, in the order of their numbers. */
type Ranges = [NumberRange, ...NumberRange[]];

/** The last range that starts below a number. */
function below(ranges: Ranges, number: number): NumberRange | undefined {
  let [low, high] = [0, ranges.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ranges[middle] as NumberRange).first < number) low = middle + 1;
    else high = middle;
  }
  return ranges[low - 1];
}

const sizeOf = (ranges: Ranges): number => ranges.reduce((sum, { first, last }) => sum + last - first + 1, 0);

/** Two days that share most of the smaller one's numbers have a restart between them. A few are only used again, as for an exchange. */
function isRestarted(one: Ranges, other: Ranges): boolean {
  let [shared, i, j] = [0, 0, 0];
  for (let [a, b] = [one[i], other[j]]; a && b; [a, b] = [one[i], other[j]]) {
    shared += Math.max(0, Math.min(a.last, b.last) - Math.max(a.first, b.first) + 1);
    if (a.last < b.last) i++;
    else j++;
  }
  return 2 * shared > Math.min(sizeOf(one), sizeOf(other));
}

const isNear = (one: Ranges, other: Ranges | undefined): other is Ranges =>
  other !== undefined && Math.abs(daysBetween(one[0].day, other[0].day)) <= DAYS_AROUND_GAP;

/** The days around one, as far as the numbers have not started again. */
function* neighboursOf(days: Ranges[], at: number): Generator<Ranges> {
  const own = days[at] as Ranges;
  for (const step of [-1, 1]) {
    for (let other = at + step; ; other += step) {
      const ranges = days[other];
      if (!isNear(own, ranges) || isRestarted(own, ranges)) break;
      yield ranges;
    }
  }
}

/** The first range of the day before, if the numbers start again from there each day. */
function dailyStartFor(days: Ranges[], at: number): NumberRange | undefined {
  const [own, previous] = [days[at] as Ranges, days[at - 1]];
  if (!isNear(own, previous)) return undefined;
  const startsAlike = (other: Ranges | undefined): boolean =>
    isNear(own, other) && other[0].first === previous[0].first && isRestarted(previous, other);
  return startsAlike(days[at - 2]) || startsAlike(days[at + 1]) ? previous[0] : undefined;
}

interface Gap extends Pick<NumberRange, "series" | "digits"> {
  from: number;
  to: number;
}

function skippedOn(days: Ranges[], at: number): Gap[] {
  const own = days[at] as Ranges;
  const before: (NumberRange | undefined)[] = own.map((_, i) => own[i - 1]);
  const isJoined = (range: NumberRange, i: number): boolean => (before[i]?.last ?? -2) >= range.first - 1;
  for (const ranges of neighboursOf(days, at)) {
    for (const [i, range] of own.entries()) {
      const other = below(ranges, range.first);
      if (other && other.last > (before[i]?.last ?? -1)) before[i] = other;
    }
    if (own.every(isJoined)) return [];
  }
  return own.flatMap((range, i) => {
    if (isJoined(range, i)) return [];
    const [lower, start] = [before[i], i === 0 ? dailyStartFor(days, at) : undefined];
    if (start && start.first < range.first) return { ...start, from: start.first, to: range.first - 1 };
    // Lower numbers that came only afterwards are a restart.
    return lower && lower.starts <= range.ends ? { ...lower, from: lower.last + 1, to: range.first - 1 } : [];
  });
}

function spell(gaps: Gap[]): string {
  const named = gaps
    .slice(0, GAPS_NAMED)
    .map(({ series, digits, from, to }) =>
      [...new Set([from, to])]
        .map((number) => series.replace(NUMBER_MARK, String(number).padStart(digits, "0")))
        .join(" to "),
    );
  const others = gaps.slice(GAPS_NAMED).reduce((sum, { from, to }) => sum + to - from + 1, 0);
  return named.join(", ") + (others > 0 ? ` and ${others} more` : "");
}

/** One finding for each channel and day. `ranges` are sorted by channel, series, day and number, and reach DAYS_AROUND_GAP beyond `days`. */
export function findGaps(ranges: readonly NumberRange[], { from, to }: Days): Finding[] {
  const bySeries: Ranges[][] = [];
  for (const [i, range] of ranges.entries()) {
    const previous = ranges[i - 1];
    if (previous?.channel !== range.channel || previous.series !== range.series) bySeries.push([[range]]);
    else if (previous.day !== range.day) bySeries.at(-1)?.push([range]);
    else bySeries.at(-1)?.at(-1)?.push(range);
  }
  const found = new Map<string, { day: string; channel: string; gaps: Gap[] }>();
  for (const days of bySeries) {
    for (const [at, [{ day, channel }]] of days.entries()) {
      for (const gap of day >= from && day <= to ? skippedOn(days, at) : []) {
        const place = found.get(day + channel) ?? { day, channel, gaps: [] };
        place.gaps.push(gap);
        found.set(day + channel, place);
      }
    }
  }
  return [...found.values()].map(({ day, channel, gaps }) => ({
    ...NO_FIGURES,
    kind: "gap",
    day,
    channel,
    reference: spell(gaps),
  }));
}
