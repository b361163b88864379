// Reads and reviews the checks that settle a tender.

import {
  readDayFigures,
  readEdgeDay,
  readHasUndatedRefunds,
  readPaymentLag,
  readSoleTenderChannels,
  readTenderDays,
  type Source,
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
  providers: (Provider & Referring & { name: string })[];
}

/** So many payments after a source's last day show that its files are behind. Fewer are payments for no order. */
const PAYMENTS_AHEAD = 5;

async function readProviders(on: Queryable, checks: Source[]): Promise<ReadTenderCheck["providers"]> {
  const providers = [];
  for (const check of checks) {
    const { against, posts, reading } = check.settings;
    if (!against || !reading.settles) continue;
    providers.push({
      ...referring(check),
      name: check.name,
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
    // Where payments follow their orders by two days, the statements' last two days of orders may be in the next one.
    const [lag, later] = [
      { first: 0, last: 0 },
      { from: addDays(last, 1), to: NO_LAST_DAY },
    ];
    let ahead = 0;
    for (const { id, lastDay } of providers) {
      if (lastDay === NO_DAY_YET) continue;
      for (const { orders } of await readDayFigures(on, id, later)) ahead += orders;
      for (const end of by === "order" ? (["first", "last"] as const) : []) {
        const seen = await readPaymentLag(on, referring(source), id, end, end === "first" ? first : lastDay);
        lag[end] = Math.max(lag[end], Math.min(seen, days_to_pay));
      }
    }
    const sole = by === "order" ? [] : await readSoleTenderChannels(on, source.id, pool.tender);
    all.push({
      ...pool,
      id: providers[0].id,
      providers,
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
    providers.map(({ id, firstDay }) => [id, firstDay]),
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
