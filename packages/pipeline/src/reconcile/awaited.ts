import {
  readClosedThrough,
  readDayFigures,
  readEdgeDay,
  readStrayEnd,
  type Source,
} from "@countonce/db/reads";
import type { Queryable } from "@countonce/db/writes";
import {
  addDays,
  awaitsEachDay,
  DAYS_OF_HISTORY,
  type DayFigures,
  type Days,
  earlierDay,
  findAwaited,
  laterDay,
  periodAround,
} from "@countonce/pipeline-core";
import { yesterdayOf } from "./grid.ts";

/** With no sales in any source for this long, what is loaded is a history, and nothing more is waited for. */
const DAYS_AWAITED = 28;

/** Where a source's sales end. */
export interface SalesEnd {
  source: Source;
  /** Its latest day with sales, leaving aside a last order whose date may be wrong. */
  lastDay: string;
  /** The last day that its sales or findings account for, or that a close has accepted. */
  judgedThrough: string;
  yesterday: string;
}

/** Of those that are sources of sales and have any, but for the sample. */
export async function readSalesEnds(on: Queryable, sources: Source[]): Promise<SalesEnd[]> {
  const ends: SalesEnd[] = [];
  const closed = (await readClosedThrough(on, false)) ?? "";
  for (const source of sources) {
    const last =
      !source.is_sample && source.settings.role !== "check" && (await readEdgeDay(on, source.id, "last"));
    if (!last) continue;
    const previous = await readEdgeDay(on, source.id, "last", last);
    const strayEnd = previous && (await readStrayEnd(on, source.id, previous));
    const lastDay = strayEnd ? previous : last;
    const judged = strayEnd && addDays(strayEnd, 1) < last ? strayEnd : last;
    const judgedThrough = laterDay(judged, closed);
    ends.push({ source, lastDay, judgedThrough, yesterday: yesterdayOf(source) });
  }
  return ends;
}

export const isRecent = ({ lastDay, yesterday }: SalesEnd): boolean =>
  addDays(lastDay, DAYS_AWAITED) >= yesterday;

/** The latest day on which any of these has sales. */
export function latestDayOf(ends: SalesEnd[]): string | undefined {
  return ends
    .map(({ lastDay }) => lastDay)
    .sort()
    .at(-1);
}

/** The last day that matters to a question that names none. For a history, that is the end of its last month. */
export function horizonOf(ends: SalesEnd[]): string | undefined {
  const latest = latestDayOf(ends);
  return latest && !ends.some(isRecent) ? periodAround(latest, "month").to : undefined;
}

/** Which of these days, up to the source's yesterday, should have had sales by now. */
export async function readAwaited(
  on: Queryable,
  { source, lastDay, judgedThrough, yesterday }: SalesEnd,
  picked: Partial<Record<"from" | "to" | "channel" | "currency", string | undefined>>,
): Promise<(Days & { count: number }) | null> {
  const from = laterDay(picked.from ?? "", addDays(judgedThrough, 1));
  const to = earlierDay(picked.to ?? yesterday, yesterday);
  if (from > to || judgedThrough >= to) return null;
  const history = { from: addDays(lastDay, -DAYS_OF_HISTORY), to: lastDay };
  const hasCurrency = (sales: DayFigures[]): boolean =>
    sales.some(({ currency }) => currency === (picked.currency ?? currency));
  // One channel usually settles it, which saves reading twelve weeks of 200 shops on each page.
  const [busiest] = (await readDayFigures(on, source.id, { from: lastDay, to: lastDay })).sort(
    (a, b) => b.orders - a.orders,
  );
  const own = await readDayFigures(on, source.id, history, [picked.channel ?? busiest?.channel ?? ""]);
  const isSettled = hasCurrency(own) && awaitsEachDay(own, lastDay, { from, to }, source.settings);
  const sales = isSettled ? own : await readDayFigures(on, source.id, history);
  return hasCurrency(sales)
    ? findAwaited(sales, lastDay, { from, to }, source.settings, picked.channel)
    : null;
}
