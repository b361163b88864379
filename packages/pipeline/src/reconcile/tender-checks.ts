// Reads and reviews the checks that settle a tender.

import {
  readDayFigures,
  readEdgeDay,
  readHasUndatedRefunds,
  readSoleTenderChannels,
  readTenderDays,
  type Source,
  samplePayments,
} from "@countonce/db/reads";
import type { OrderTenderCheck, Queryable, Referring } from "@countonce/db/writes";
import {
  addDays,
  compareTender,
  type Days,
  describesChannel,
  earlierDay,
  laterDay,
  NO_DAY_YET,
  NO_LAST_DAY,
  type Provider,
  pooled,
  poolOf,
  type TenderCheck,
  type TenderComparison,
  tenderNamed,
} from "@countonce/pipeline-core";
import type { Checked } from "./due.ts";

export const referring = ({ id, settings }: Source): Referring => ({
  id,
  hasReferences: settings.reading.fields?.reference !== undefined,
});

export interface ReadTenderCheck extends OrderTenderCheck {
  providers: (Provider & Referring & { name: string; namesNoOrders: boolean })[];
}

/** So many payments after a source's last day show that its files are behind. Fewer are payments for no order. */
const PAYMENTS_AHEAD = 5;

/** If none of so many payments finds its order, their references are not the orders' names. */
const PAYMENTS_UNMATCHED = 10;

async function readProviders(on: Queryable, checks: Source[]): Promise<ReadTenderCheck["providers"]> {
  const providers = [];
  for (const check of checks) {
    const { against, posts, reading } = check.settings;
    if (!against || !reading.settles) continue;
    providers.push({
      ...referring(check),
      name: check.name,
      namesNoOrders: false,
      against,
      tender: tenderNamed(reading.settles),
      isRestatement: posts === false,
      firstDay: (await readEdgeDay(on, check.id, "first")) ?? NO_DAY_YET,
      lastDay: (await readEdgeDay(on, check.id, "last entry")) ?? NO_DAY_YET,
    });
  }
  return providers;
}

/** A source's checks that settle a tender. Those that add up are one. */
export async function readTenderChecks(
  on: Queryable,
  { source, checks }: Checked,
): Promise<ReadTenderCheck[]> {
  const pools = pooled(await readProviders(on, checks));
  if (pools.length === 0) return [];
  const first = (await readEdgeDay(on, source.id, "first")) ?? NO_DAY_YET;
  const last = (await readEdgeDay(on, source.id, "last")) ?? first;
  const all: ReadTenderCheck[] = [];
  for (const providers of pools) {
    const pool = poolOf(providers);
    const { by, days_to_pay } = pool.against;
    const lag = { first: 0, last: 0 };
    let ahead = 0;
    for (const provider of providers.filter(({ lastDay }) => lastDay !== NO_DAY_YET)) {
      const { id, firstDay, lastDay } = provider;
      for (const { orders } of await readDayFigures(on, id, { from: addDays(last, 1), to: NO_LAST_DAY }))
        ahead += orders;
      if (by !== "order") continue;
      const early = await samplePayments(on, referring(source), id, "first", laterDay(first, firstDay));
      const late = await samplePayments(on, referring(source), id, "last", lastDay);
      provider.namesNoOrders = early.matched === 0 && early.payments >= PAYMENTS_UNMATCHED;
      lag.first = Math.max(lag.first, Math.min(early.lag, days_to_pay));
      lag.last = Math.max(lag.last, Math.min(late.lag, days_to_pay));
    }
    const sole = by === "order" ? [] : await readSoleTenderChannels(on, source.id, pool.tender);
    all.push({
      ...pool,
      id: providers[0].id,
      providers,
      // Where payments follow their orders by two days, the last two days' orders may be in the next statement.
      completeTo: addDays(pool.completeTo, -lag.last),
      salesFrom: addDays(first, lag.first),
      salesTo: ahead >= PAYMENTS_AHEAD ? last : NO_LAST_DAY,
      hasUndatedRefunds: by !== "order" && (await readHasUndatedRefunds(on, source.id)),
      soleTenderOf: sole.filter((channel) => describesChannel(pool.against, channel)),
    });
  }
  return all;
}

/** Where a check's two sides end. A review keeps these, since what it awaits depends on them. */
export type Ends = Pick<TenderCheck, "lastDay" | "completeTo" | "salesTo" | "behind">;

export const endsOf = ({ lastDay, completeTo, salesTo, behind }: Ends): Ends => ({
  lastDay,
  completeTo,
  salesTo,
  behind,
});

/** The days between which a check's ends have moved. */
export const daysMoved = (was: Ends, now: Ends): string[] =>
  (["lastDay", "completeTo", "salesTo"] as const).flatMap((end) =>
    was[end] === now[end] && was.behind === now.behind ? [] : [was[end], now[end]],
  );

/** All else that its findings depend on. */
export const termsOf = ({ providers, salesFrom, hasUndatedRefunds, soleTenderOf }: ReadTenderCheck): string =>
  JSON.stringify([
    providers.map(({ id, firstDay, namesNoOrders }) => [id, firstDay, namesNoOrders]),
    salesFrom,
    hasUndatedRefunds,
    soleTenderOf,
  ]);

/** A check by order has only the days after either side's files end, which it judges whole and by channel. */
export async function readTenderComparisons(
  on: Queryable,
  source: number,
  check: ReadTenderCheck,
  { from, to }: Days,
  channels?: string[],
): Promise<TenderComparison[]> {
  const isByOrder = check.against.by === "order";
  const end = earlierDay(check.lastDay, check.salesTo);
  const days = { from: isByOrder ? laterDay(from, addDays(end, 1)) : from, to };
  const stated = [];
  for (const { id } of check.providers)
    stated.push(await readTenderDays(on, id, check.tender, days, channels));
  const loaded = await readTenderDays(on, source, check.tender, days, channels, !isByOrder);
  return compareTender(
    isByOrder ? { ...check, against: { ...check.against, by: "channel" } } : check,
    loaded,
    stated.flat(),
  );
}
