// What the overview leads with, and the morning summary sends.

import type { Database } from "@countonce/db";
import { readEdgeDay, readFindingCounts, readOverlaps, readSources, type Source } from "@countonce/db/reads";
import { inSnapshot, type Transaction } from "@countonce/db/writes";
import {
  addDays,
  comparedDays,
  DAYS_CHARTED,
  type Days,
  earlierDay,
  isOfDays,
  isShut,
  laterDay,
  type NetSales,
  netSalesOf,
  periodsOf,
  type SalesSource,
  type ShopRow,
} from "@countonce/pipeline-core";
import { readAwaited, readSalesEnds, type SalesEnd } from "../reconcile/awaited.ts";
import { yesterdayOf } from "../reconcile/grid.ts";
import { readYesterday } from "../reconcile/yesterday.ts";
import { readReportIn } from "../report/read.ts";
import { type Verdict, verdictOn } from "./verdict.ts";

export interface Headline {
  /** Null until a source of the user's own has sales. */
  verdict: Verdict | null;
  sales: NetSales[];
}

/** With more shops than this, each would be a sliver of the chart's bars. */
const SHOPS_STACKED = 6;

/** Nothing is awaited from the sample. */
async function readSampleEnd(tx: Transaction, source: Source | undefined): Promise<SalesEnd[]> {
  const [lastDay, yesterday] = source ? [await readEdgeDay(tx, source.id, "last"), yesterdayOf(source)] : [];
  return source && lastDay && yesterday ? [{ source, lastDay, yesterday, judgedThrough: yesterday }] : [];
}

/** The latest day that has sales and has ended. */
async function readLatestDay(tx: Transaction, ends: SalesEnd[]): Promise<string> {
  let latest = "";
  for (const { source, lastDay, yesterday } of ends) {
    const own =
      lastDay <= yesterday ? lastDay : await readEdgeDay(tx, source.id, "last", addDays(yesterday, 1));
    latest = laterDay(latest, own ?? "");
  }
  return latest;
}

/** The channels with no sales on a day, where an open finding expects some, or the source's file for it is awaited. */
async function readMissing(tx: Transaction, end: SalesEnd, day: string, rows: ShopRow[]): Promise<string[]> {
  const { id, name, settings } = end.source;
  const days = { from: day, to: day };
  const selling = rows.filter(({ source, orders }) => source === name && orders > 0);
  const isOpen = (channel: string): boolean => !isShut(settings.shut, channel, day);
  const found = (await readFindingCounts(tx, id, days)).flatMap(({ channel, kind, state }) =>
    channel !== null && state === "open" && (kind === "differs" || (kind === "missing" && isOpen(channel)))
      ? channel
      : [],
  );
  // Those that sold a week before are awaited; or all of them, if the source has been silent for longer.
  const { before } = periodsOf(day).day;
  const awaited = (await readAwaited(tx, end, days))
    ? selling.filter((row) => (isOfDays(row, before) || end.lastDay < before.from) && isOpen(row.channel))
    : [];
  const sold = new Set(selling.filter((row) => isOfDays(row, days)).map(({ channel }) => channel));
  return [...new Set([...found, ...awaited.map(({ channel }) => channel)])].filter((one) => !sold.has(one));
}

async function readNetSales(
  tx: Transaction,
  sample: string | undefined,
  isSummable: boolean,
): Promise<NetSales[]> {
  const all = await readSources(tx);
  const ends = await (sample
    ? readSampleEnd(
        tx,
        all.find(({ name }) => name === sample),
      )
    : readSalesEnds(tx, all));
  const latest = await readLatestDay(tx, ends);
  if (!latest) return [];
  const read = async (days: Days, by: "day" | null, per: string[]): Promise<ShopRow[]> => {
    const report = await readReportIn(
      tx,
      { ...days, by, per, source: sample, where: {}, yearStarts: 1 },
      false,
    );
    return report.rows.map(({ keys: [source, channel], ...row }) => ({
      ...row,
      source: source ?? "",
      channel: channel ?? "",
    }));
  };
  // Sums of whole periods, not a row for each shop and day: 200 shops give 800 rows, and not 12,000.
  const shownDays = [...new Set(ends.map(({ yesterday }) => earlierDay(yesterday, latest)))];
  const periods = new Map(shownDays.flatMap(comparedDays).map((days) => [days.from + days.to, days]));
  let rows: ShopRow[] = [];
  for (const days of periods.values()) rows = rows.concat(await read(days, null, ["source", "channel"]));
  const isStacked = new Set(rows.map(({ channel }) => channel)).size <= SHOPS_STACKED;
  const charted = { from: addDays(shownDays.reduce(earlierDay), 1 - DAYS_CHARTED), to: latest };
  const daily = await read(charted, "day", isStacked ? ["source", "channel"] : ["source"]);
  const sources: SalesSource[] = [];
  for (const end of ends) {
    const { source, yesterday, lastDay } = end;
    const day = earlierDay(yesterday, latest);
    const firstDay = (await readEdgeDay(tx, source.id, "first")) ?? lastDay;
    sources.push({
      name: source.name,
      firstDay,
      yesterday,
      day,
      missing: await readMissing(tx, end, day, rows),
    });
  }
  return netSalesOf(rows, daily, sources, isSummable);
}

/** Of the user's own sources, or else of the one source of the sample that is named. */
export async function readHeadline(db: Database, sample?: string): Promise<Headline> {
  const isSummable = sample === undefined && (await readOverlaps(db)).length === 0;
  const [{ sources, lastDay }, sales] = await Promise.all([
    readYesterday(db),
    inSnapshot(db, (tx) => readNetSales(tx, sample, isSummable)),
  ]);
  return { verdict: lastDay ? verdictOn(sources, lastDay) : null, sales };
}
