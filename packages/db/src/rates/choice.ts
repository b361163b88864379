// The one rule by which a day gets its rate.

import { RATE_LOOK_BACK_DAYS } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { inForce } from "../money/closings.ts";
import { literal } from "../query.ts";
import * as t from "../schema/tables.ts";

export interface RateTerms {
  /** The currency to convert into. */
  into: string;
  /** Whether the sample's closes apply, or the real ones. */
  ofSample: SQL;
  /** A commit number. */
  asOf: number | undefined;
}

const DAYS_BACK = sql`generate_series(0, ${literal(RATE_LOOK_BACK_DAYS)}) back`;

/**
 * A row for each `currency` and `day` of `days`: so many units of it (`costs`) buy so many of the other (`gives`), by the
 * rates of `rate_day`, and `through` a third currency if need be. A fraction keeps an inverted or a cross rate exact.
 * Where there is no rate, those are null.
 *
 * A closed day chooses among the rates that were loaded before its close, and a past moment among those before it. If
 * they give none, the first later load that gives one stands. So no load changes a figure that could be read before.
 *
 * For many days, send it with `joinsByHash`.
 */
export function chosenRates(days: SQL, { into, ofSample, asOf }: RateTerms): SQL {
  const moment = asOf === undefined ? undefined : literal(asOf);
  return sql`(
    with wanted as materialized (
      select currency, day, coalesce((
        select min(commit_number) from ${t.closes}
        where through >= day and of_sample = ${ofSample} and ${inForce("closes", moment)}), ${moment ?? sql`null`}) as known_by
      from ${days} days),
    currencies as materialized (select array(select distinct currency from wanted) || ${into}::text as codes),
    legs as materialized (
      select day, commit_number, leg.*
      from (select distinct day - back as day from (select distinct day from wanted) days cross join ${DAYS_BACK}) near
      cross join lateral (select base, quote, rate, commit_number from ${t.rates} where day = near.day offset 0) own
      cross join lateral (values (base, quote, rate, 1, false), (quote, base, 1, rate, true)) leg (currency, other, gives, costs, is_inverted)
      where array[base, quote] && (select codes from currencies)),
    offers as materialized (
      select currency, day as rate_day, null as through, gives, costs, commit_number,
        array[is_inverted::int, -commit_number] as rank
      from legs where other = ${into}
      union all
      select first.currency, day, first.other, first.gives * second.gives, first.costs * second.costs, greatest(first.commit_number, second.commit_number),
        array[first.is_inverted::int, second.is_inverted::int, -first.commit_number, -second.commit_number]
      from legs first join legs second using (day)
      where second.currency = first.other and second.other = ${into} and first.currency = any ((select codes from currencies)::text[]))
    select distinct on (currency, day) currency, day, gives, costs, offers.rate_day, through
    from (select wanted.*, day - back as rate_day from wanted cross join ${DAYS_BACK}) near left join offers using (currency, rate_day)
    order by currency, day, gives is null, case when commit_number > known_by then commit_number else 0 end,
      rate_day desc, through nulls first, rank)`;
}
