import { type SQL, sql } from "drizzle-orm";
import { SUMMED } from "../grain.ts";
import { columnList, literal } from "../query.ts";
import * as t from "../schema/tables.ts";
import { inForce } from "./closings.ts";
import { ADDS_ANYTHING, ARRAYS, IS_IN_ACCOUNTS, IS_REPORTED, itemsOf, PACKED_PARTS } from "./sums.ts";

const KEYS = ["split", "kind", "day", "value", "currency", "source_id", "account", "close_id"];
const ROLL_UP_KEY = columnList(KEYS);
const REST_OF_KEY = sql`currency, source_id, account, close_id`;

/** Whether the row's `differs_in` shows that an earlier part of its order lies in the same row of a split by these names. */
export function repeatsOrder(names: SQL): SQL {
  return sql`(differs_in is not null and exists (
    select from unnest(string_to_array(differs_in, ';')) difference where not string_to_array(difference, ',') && ${names}))`;
}

/** Reopening goes back to an earlier close, which may end within a month. The days after it then start a row of their own. */
const START_OF_MONTH = sql`greatest(date_trunc('month', day::timestamp)::date, case when close_id > 0 then (
      select max(earlier.through) + 1 from ${t.closes} own join ${t.closes} earlier using (of_sample)
      where own.id = close_id and earlier.through < day and ${inForce("earlier", sql`own.commit_number`)}) end)`;

/** A month's 10,000 products lie in this many rows, so that one more order rewrites 300 of them and not all. */
const ROWS_PER_DIMENSION = 32;

/**
 * The months' rows that days' sums come to, which keep a year's report quick: by channel, and by each dimension alone.
 * A dimension's row has its plain values as its parts, and comes to zero. So a month of 100 with 60 for Food has a part of 60
 * and leaves -60 with no value. Added to the channels' 100, that is 40 with no value.
 */
export function monthsOf(days: SQL): SQL {
  return sql`with dated as not materialized (
    select *, ${START_OF_MONTH} as start from ${days} sum where ${IS_IN_ACCOUNTS}
  ), monthly as materialized (
    select kind, start as day, ${REST_OF_KEY}, dimensions, differs_in, sum(part.orders) as orders, sum(part.amount_cents) as amount_cents
    from (select * from dated where part_dimensions is not null offset 0) sum cross join lateral (${itemsOf()}) part
    group by kind, start, ${REST_OF_KEY}, dimensions, differs_in
  ), by_value as (
    select key collate "C" as split, kind, day, ${REST_OF_KEY}, value as dimensions, case when differs_in is not null then key end as differs_in,
      coalesce(sum(orders) filter (where orders <> 0 and not ${repeatsOrder(sql`array[key]`)}), 0)::int as orders, sum(amount_cents) as amount_cents
    from monthly cross join json_each_text(dimensions::json) group by 1, 2, 3, 4, 5, 6, 7, 8, 9
  )
  select 'channel' as split, kind, start as day, channel as value, ${REST_OF_KEY}, ${SUMMED}, ${columnList(ARRAYS, (name) => `null as ${name}`)}
  from dated group by kind, start, channel, ${REST_OF_KEY} having ${ADDS_ANYTHING}
  union all
  select split, kind, day, (hashtext(dimensions) & ${literal(ROWS_PER_DIMENSION - 1)})::text, ${REST_OF_KEY}, 0, 0, ${PACKED_PARTS}
  from by_value where (orders, amount_cents) <> (0, 0) group by 1, 2, 3, 4, 5, 6, 7, 8`;
}

/** The values that a dimension has, each with the first day of a month that has it. */
export function dimensionValues(dimension: string): SQL {
  return sql`(select source_id, day, unnest(part_dimensions) collate "C" as value from ${t.sums}
    where split = ${dimension} and ${IS_REPORTED} and account <> 'tax')`;
}

/** The end of a WITH that has `days`, which are packed sums. It adds them to the roll-up, by day and by month. */
export const ROLL_UP = sql`merged as materialized (
  select ${columnList(KEYS, (key) => `change.${key}`)}, change.orders + coalesce(known.orders, 0) as orders,
    change.amount_cents + coalesce(known.amount_cents, 0) as amount_cents, parts.*, known.ctid as place
  from (
    select '' as split, kind, day, channel as value, ${REST_OF_KEY}, orders, amount_cents, ${columnList(ARRAYS)} from days
    union all
    (${monthsOf(sql`days`)})) change
  left join lateral (select ctid, * from ${t.sums} where (${ROLL_UP_KEY}) = (${columnList(KEYS, (key) => `change.${key}`)}) offset 0) known on true
  cross join lateral (
    select ${columnList(ARRAYS, (name) => `coalesce(change.${name}, known.${name}) as ${name}`)}
    where change.part_dimensions is null or known.part_dimensions is null
    union all
    select * from (
      select ${PACKED_PARTS} from (
        select dimensions, differs_in, ${SUMMED} from (${itemsOf((name) => `change.${name} || known.${name}`)}) part
        group by dimensions, differs_in having ${ADDS_ANYTHING}) net offset 0) together
    where change.part_dimensions is not null and known.part_dimensions is not null) parts
), emptied as (
  delete from ${t.sums} where ctid = any (array(select place from merged where orders = 0 and amount_cents = 0 and part_dimensions is null))
)
insert into ${t.sums} (${ROLL_UP_KEY}, orders, amount_cents, ${columnList(ARRAYS)})
select ${ROLL_UP_KEY}, orders, amount_cents, ${columnList(ARRAYS)} from merged
-- Counting the rows ends the look-ups before the table grows.
where (orders <> 0 or amount_cents <> 0 or part_dimensions is not null) and (select count(*) from merged) > 0
-- A year that is loaded at once then lies day by day, as daily loads would leave it, and is quicker to read.
order by ${ROLL_UP_KEY}
on conflict (${ROLL_UP_KEY}) do update set ${columnList(["orders", "amount_cents", ...ARRAYS], (name) => `${name} = excluded.${name}`)}`;
