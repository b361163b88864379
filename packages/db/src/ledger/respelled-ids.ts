import { HOLDS } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { stagingTable } from "../staging/tables.ts";
import { type Load, statement } from "../statement.ts";
import { factsOf } from "./partitions.ts";

const ZERO_FIRST = sql`order_id > '0' and order_id < '1'`;

export const holdRespelledIds = statement<Load>(
  "Hold back ids that differ only in leading zeros",
  "A spreadsheet saves order 00123 as 123. If the other spelling is an order of the same day and amount, the row is invalid, unless it is a fix.",
  (load) => {
    const [staging, facts] = [stagingTable(load.staging), factsOf(load.source)];
    const paddedLength = (direction: SQL): SQL =>
      sql`(select length(order_id) from ${facts} where ${ZERO_FIRST} order by order_id ${direction} limit 1)`;
    return sql`with widths as materialized (
  select distinct unnest(array[${paddedLength(sql`asc`)}, ${paddedLength(sql`desc`)}]) as width
), candidates as materialized (
  select ctid as place, order_id, day, amount_cents from ${staging}
  where case when (${ZERO_FIRST}) or octet_length(order_id) < (select max(width) from widths)
    then kind = 'valid' and fixes is null and btrim(order_id, '0123456789') = '' end
)
update ${staging} held set kind = 'invalid', reason = ${HOLDS.respelled.reason}, field = 'order_id',
  message = format(${HOLDS.respelled.message}, held.order_id, twin.order_id)
from (
  select other.place, fact.order_id
  from (
    select *, ltrim(order_id, '0') as spelling from candidates where ${ZERO_FIRST}
    union all
    select candidates.*, lpad(order_id, width, '0') from candidates, widths where length(order_id) < width) other
  cross join lateral (select * from ${facts} where order_id = other.spelling offset 0) fact
  where (fact.day, fact.amount_cents) = (other.day, other.amount_cents)
    and not exists (select from ${facts} where order_id = other.order_id offset 0)) twin
where held.ctid = twin.place`;
  },
);

/** Such an id ends with its time, as `T1 2026-03-03T10:15:42Z` does. Its last three characters are the seconds and the Z. */
export const holdIdsWithoutSeconds = statement<Load>(
  "Hold back ids that differ only in their seconds",
  "A spreadsheet saves 10:15:42 as 10:15. If the other time is that of an order with the same id and amount, loaded or in this file, the row is invalid, unless it is a fix.",
  (load) => {
    const [staging, facts] = [stagingTable(load.staging), factsOf(load.source)];
    return sql`with timed as materialized (
  select ctid as place, order_id, amount_cents, left(order_id, -3) as minute, right(order_id, 3) = '00Z' as is_cut from ${staging} staged
  where kind = 'valid' and fixes is null and order_id like '% ____-__-__T__:__:__Z'
    and not exists (select from ${facts} where order_id = staged.order_id offset 0)
), twins as (
  select place, coalesce(
    (select min(order_id) from ${facts} where order_id between minute || '00Z' and minute || '59Z'
      and (is_cut or order_id = minute || '00Z') and amount_cents = timed.amount_cents),
    case when is_cut then nullif(max(order_id) over (partition by minute, amount_cents), order_id) end) as order_id
  from timed
)
update ${staging} held set kind = 'invalid', reason = ${HOLDS.withoutSeconds.reason}, field = 'order_id',
  message = format(${HOLDS.withoutSeconds.message}, held.order_id, twins.order_id)
from twins where held.ctid = twins.place and twins.order_id is not null`;
  },
);
