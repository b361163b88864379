import { sql } from "drizzle-orm";
import type { Queryable } from "../database.ts";
import { query } from "../query.ts";
import * as t from "../schema/tables.ts";

export interface RatePair {
  from: string;
  to: string;
  first_day: string;
  last_day: string;
  /** How many days have a rate. */
  days: number;
  /** Of the last day, as decimal text. */
  rate: string;
}

export function readRatePairs(on: Queryable): Promise<RatePair[]> {
  return query<RatePair>(
    on,
    sql`
    select base as "from", quote as "to", first_day, last_day, days, (
      select rate::text from ${t.rates} where (day, base, quote) = (last_day, pair.base, pair.quote)
      order by commit_number desc limit 1) as rate
    from (
      select base, quote, min(day) as first_day, max(day) as last_day, count(distinct day)::int as days
      from ${t.rates} group by base, quote) pair
    order by base, quote`,
  );
}

export interface RateLoad {
  at: string;
  actor: string;
  file_name: string;
  /** Those that were new, or replaced one. */
  rates: number;
  first_day: string;
  last_day: string;
}

/** The latest first. */
export function readRateLoads(on: Queryable): Promise<RateLoad[]> {
  return query<RateLoad>(
    on,
    sql`
    select at, actor, file_name, rates, first_day, last_day from ${t.rateLoads} join (
      select commit_number, count(*)::int as rates, min(day) as first_day, max(day) as last_day
      from ${t.rates} group by commit_number) added using (commit_number)
    order by commit_number desc`,
  );
}
