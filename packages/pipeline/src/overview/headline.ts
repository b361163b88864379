// What the overview leads with, and the morning summary sends.

import type { Database } from "@countonce/db";
import { readEdgeDay, readFindingCounts, readOverlaps, readSources, type Source } from "@countonce/db/reads";
import { inSnapshot, type Transaction } from "@countonce/db/writes";
import {
  addDays,
  addMonths,
  earlierDay,
  isShut,
  laterDay,
  type NetSales,
  netSalesOf,
  type SalesSource,
  type ShopDay,
  weekdayNumber,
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
async function readMissing(tx: Transaction, end: SalesEnd, day: string, rows: ShopDay[]): Promise<string[]> {
  const { id, name, settings } = end.source;
  const days = { from: day, to: day };
  const selling = rows.filter(({ source, orders }) => source === name && orders > 0);
  const isOpen = (channel: string): boolean => !isShut(settings.shut, channel, day);
  const found = (await readFindingCounts(tx, id, days)).flatMap(({ channel, kind, state }) =>
    channel !== null && state === "open" && (kind === "differs" || (kind === "missing" && isOpen(channel)))
      ? channel
      : [],
  );
  const awaited = (await readAwaited(tx, end, days))
    ? selling.filter((row) => weekdayNumber(row.day) === weekdayNumber(day) && isOpen(row.channel))
    : [];
  const sold = new Set(selling.filter((row) => row.day === day).map(({ channel }) => channel));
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
  const from = addMonths(ends.map(({ yesterday }) => yesterday).reduce(earlierDay, latest), -1);
  const report = await readReportIn(
    tx,
    { by: "day", per: ["source", "channel"], source: sample, from, to: latest, where: {}, yearStarts: 1 },
    false,
  );
  const rows = report.rows.map(({ from: day, keys, currency, orders, net_cents }): ShopDay => {
    const [source, channel] = keys as [string, string];
    return { day, source, channel, currency, orders, net_cents };
  });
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
  return netSalesOf(rows, sources, isSummable);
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
