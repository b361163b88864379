import { sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { countsInTotals } from "../filters/filters.ts";
import { SUMMED } from "../grain.ts";
import { MONTH_SUMS } from "../money/sums.ts";
import { query } from "../query.ts";
import * as t from "../schema/tables.ts";
import { requireSummable } from "../sources/overlaps.ts";
import { groupIsPicked, groupsList, isRevised } from "./groups.ts";
import { type FilterValues, parseFilters } from "./list.ts";

export interface SeriesPoint {
  currency: string;
  day: string;
  /** Null for the smaller channels, taken together. */
  channel: string | null;
  /** From 1, for the currency's largest channel. */
  rank: number;
  /** The channel's place among all, by name, so that it is the same in every chart. From 0. */
  place: number | null;
  orders: number;
  amount_cents: bigint;
  revised: boolean;
  /** The filters let in earlier days of this currency, which were left out. */
  has_earlier_days: boolean;
}

/** For each currency, its latest days with orders under the filters of the groups list, oldest first. */
export async function readDailySeries(
  db: Database,
  values: FilterValues,
  most: { days: number; channels: number },
): Promise<SeriesPoint[]> {
  const filters = await parseFilters(db, groupsList.filters, values);
  await requireSummable(db, filters.source);
  const picked = groupIsPicked(filters);
  return await query<SeriesPoint>(
    db,
    sql`
    with days as materialized (
      select currency, day, has_earlier_days, ${isRevised("ranked", filters.source)} as revised
      from (
        select currency, day, row_number() over (partition by currency order by day desc) as age,
          count(*) over (partition by currency) > ${most.days} as has_earlier_days
        from ${t.groups} where ${picked} group by currency, day) ranked
      where age <= ${most.days}
    ), known as (
      select array_agg(channel order by channel) as names from (
        select channel from ${MONTH_SUMS} sum where kind = 'sale' and orders > 0 and (${countsInTotals(undefined)} or ${countsInTotals(filters.source)})
        group by channel) channels
    ), shown as materialized (
      select currency, day, channel, orders, amount_cents from days cross join lateral (
        select channel, orders, amount_cents from ${t.groups}
        where groups.day = days.day and groups.currency = days.currency and ${picked} offset 0) groups
    ), largest as materialized (
      select * from (
        select currency, channel, row_number() over (partition by currency order by sum(abs(amount_cents)) desc, channel)::int as rank
        from shown group by currency, channel) ranked
      where rank <= ${most.channels}
    )
    select currency, day, channel, coalesce(rank, ${most.channels + 1}) as rank, array_position((select names from known), channel) - 1 as place,
      orders, amount_cents, revised, has_earlier_days
    from (
      select currency, day, case when (currency, channel) in (select currency, channel from largest) then channel end as channel, ${SUMMED}
      from shown group by 1, 2, 3) points
    left join largest using (currency, channel) join days using (currency, day)
    order by currency, day, rank`,
  );
}
