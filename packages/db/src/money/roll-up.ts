import { type SQL, sql } from "drizzle-orm";
import { SUMMED } from "../grain.ts";
import { columnList } from "../query.ts";
import * as t from "../schema/tables.ts";
import type { Hints } from "../statement.ts";
import { inForce } from "./closings.ts";
import { ADDS_ANYTHING, ARRAYS, IS_REPORTED, PACKED_PARTS, PART } from "./sums.ts";

const KEYS = ["split", "kind", "day", "value", "currency", "source_id", "account", "close_id"];
export const ROLL_UP_KEY = columnList(KEYS);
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

/**
 * The months' rows that days' sums come to, which keep a year's report quick: by channel, and by each dimension alone.
 * A dimension's rows are added to the channels' rows. So in a month of 100 with 60 for Food, they are 60 for Food and -60
 * for the empty value, which leaves 40 with no value.
 */
export function monthsOf(days: SQL): SQL {
  return sql`with dated as not materialized (
    select *, ${START_OF_MONTH} as start from ${days} sum where ${IS_REPORTED}
  ), monthly as materialized (
    select kind, start as day, ${REST_OF_KEY}, dimensions, differs_in, sum(part.orders) as orders, sum(part.amount_cents) as amount_cents
    from (select * from dated where part_dimensions is not null offset 0) sum cross join unnest(${columnList(ARRAYS)}) ${PART}
    group by kind, start, ${REST_OF_KEY}, dimensions, differs_in
  ), by_value as materialized (
    select key collate "C" as split, kind, day, value collate "C", ${REST_OF_KEY}, sum(amount_cents) as amount_cents,
      coalesce(sum(orders) filter (where orders <> 0 and not ${repeatsOrder(sql`array[key]`)}), 0) as orders,
      coalesce(sum(orders) filter (where differs_in is null), 0) as whole_orders
    from monthly cross join json_each_text(dimensions::json) group by 1, 2, 3, 4, ${REST_OF_KEY}
  )
  select * from (
    select 'channel' as split, kind, start as day, channel as value, ${REST_OF_KEY}, ${SUMMED} from dated group by kind, start, channel, ${REST_OF_KEY}
    union all
    select ${ROLL_UP_KEY}, orders::int, amount_cents from by_value where value <> ''
    union all
    select split, kind, day, '', ${REST_OF_KEY}, (coalesce(sum(orders) filter (where value = ''), 0) - sum(whole_orders))::int,
      -coalesce(sum(amount_cents) filter (where value <> ''), 0)
    from by_value group by split, kind, day, ${REST_OF_KEY}) months
  where (orders, amount_cents) <> (0, 0)`;
}

export const ROLL_UP_HINTS: Hints = { groupsByHash: true, findsByIndex: true };

/** The end of a WITH that has `days`, which are packed sums. It adds them to the roll-up, by day and by month. */
export const ROLL_UP = sql`merged as materialized (
  select ${columnList(KEYS, (key) => `change.${key}`)}, change.orders + coalesce(known.orders, 0) as orders,
    change.amount_cents + coalesce(known.amount_cents, 0) as amount_cents, parts.*, known.ctid as place
  from (
    select '' as split, kind, day, channel as value, ${REST_OF_KEY}, orders, amount_cents, ${columnList(ARRAYS)} from days
    union all
    select *, null, null, null, null from (${monthsOf(sql`days`)}) months) change
  left join lateral (select ctid, * from ${t.sums} where (${ROLL_UP_KEY}) = (${columnList(KEYS, (key) => `change.${key}`)}) offset 0) known on true
  cross join lateral (
    select ${columnList(ARRAYS, (name) => `coalesce(change.${name}, known.${name}) as ${name}`)}
    where change.part_dimensions is null or known.part_dimensions is null
    union all
    select * from (
      select ${PACKED_PARTS} from (
        select dimensions, differs_in, ${SUMMED} from unnest(${columnList(ARRAYS, (name) => `change.${name} || known.${name}`)}) ${PART}
        group by dimensions, differs_in having ${ADDS_ANYTHING}) net offset 0) together
    where change.part_dimensions is not null and known.part_dimensions is not null) parts
), emptied as (
  delete from ${t.sums} where ctid = any (array(select place from merged where orders = 0 and amount_cents = 0 and part_dimensions is null))
)
insert into ${t.sums} (${ROLL_UP_KEY}, orders, amount_cents, ${columnList(ARRAYS)})
select ${ROLL_UP_KEY}, orders, amount_cents, ${columnList(ARRAYS)} from merged where orders <> 0 or amount_cents <> 0 or part_dimensions is not null
on conflict (${ROLL_UP_KEY}) do update set ${columnList(["orders", "amount_cents", ...ARRAYS], (name) => `${name} = excluded.${name}`)}`;
