// Sums in one currency. Each day's sum is converted and rounded by itself, and the days are then added.

import { MINOR_DIGITS, missingRate } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { chosenRates } from "../rates/choice.ts";
import * as t from "../schema/tables.ts";
import { type ReportQuery, takeInChunks } from "./reported-sums.ts";

export type ConvertedQuery = ReportQuery & { in: string };

export const isConverted = <Query extends ReportQuery>(query: Query): query is Query & ConvertedQuery =>
  query.in !== undefined;

/** The rates that these sums need. Each sum has a `currency`, and its `own_day` unless it needs no rate. */
export function ratesFor(sums: SQL, { in: into, source, asOf }: ConvertedQuery): SQL {
  return chosenRates(
    sql`(select distinct currency, own_day as day from ${sums} own where own_day is not null)`,
    {
      into,
      ofSample: source ? sql`(select is_sample from ${t.sources} where name = ${source})` : sql`false`,
      asOf,
    },
  );
}

const UNUSUAL_DIGITS = JSON.stringify(
  Object.fromEntries([...MINOR_DIGITS].filter(([, digits]) => digits !== 2)),
);
/** 100 for AUD, and 1 for JPY. */
export const minorUnits = (currency: SQL): SQL =>
  sql`(10 ^ coalesce((${UNUSUAL_DIGITS}::jsonb ->> ${currency})::int, 2))::numeric`;

/** In `takeConverted`, the sums that were given, each with its rate. */
export const RATED_SUMS = sql`(select own.*, gives, costs from own_sums own left join own_rates rate on (rate.currency, rate.day) = (own.currency, own_day))`;

/**
 * A figure of `RATED_SUMS` in the one currency, rounded half away from zero. Whole-number division keeps that exact:
 * 25 cents at 3 for 2 is (2 × 25 × 3 + 2) ÷ (2 × 2) = 38.
 */
export const converted = (cents: SQL): SQL =>
  sql`case when costs is null then ${cents} else sign(${cents}) * div(2 * abs(${cents}) * gives + costs, 2 * costs) end`;

/**
 * Hands over the rows of `select`, which reads `sums` as `RATED_SUMS`, and returns the currencies that it converted. If a
 * rate is missing it throws, and hands over none.
 */
export async function takeConverted<Row extends object>(
  tx: Transaction,
  query: ConvertedQuery,
  sums: SQL,
  select: SQL,
  take: (chunk: Row[]) => void,
): Promise<string[]> {
  // The join gives one row even if `select` has none, so that a missing rate is told without reading the sums twice.
  const rows = sql`
    with own_sums as materialized (${sums}),
    own_rates as materialized (
      select currency, day, gives * ${minorUnits(sql`${query.in}::text`)} as gives, costs * ${minorUnits(sql`currency`)} as costs
      from ${ratesFor(sql`own_sums`, query)} chosen)
    select unrated, rated, found.*
    from (
      select min(day || ' ' || currency) filter (where gives is null) as unrated, string_agg(distinct currency, ' ' order by currency) as rated
      from own_rates) rates
    left join lateral (select true as is_found, * from (${select}) sums where unrated is null) found on true`;
  type Joined = Row & { unrated: string | null; rated: string | null; is_found: true | null };
  let first: Joined | undefined;
  await takeInChunks<Joined>(
    tx,
    rows,
    (chunk) => {
      first ??= chunk[0];
      if (first?.is_found)
        take(chunk.map(({ unrated: _none, rated: _same, is_found: _all, ...row }) => row as Row));
    },
    { joinsByHash: true },
  );
  const [day, currency] = first?.unrated?.split(" ") ?? [];
  if (day && currency) throw missingRate(currency, query.in, day);
  return first?.rated?.split(" ") ?? [];
}
