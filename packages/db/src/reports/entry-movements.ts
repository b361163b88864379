import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { columnList, literal, query } from "../query.ts";
import * as t from "../schema/tables.ts";
import { type RunScope, statement } from "../statement.ts";
import { closeOfDay } from "./closes.ts";
import { inForce } from "./closings.ts";
import { ENTRY_KEY, PARTS_OF_ENTRY, REPORTED_KIND } from "./entries.ts";
import { GROUP } from "./grain.ts";

const PART_KEY = sql`close_id, kind, ${GROUP}, dimensions, differs_in`;
export const PART_COLUMNS = sql`${PART_KEY}, orders, amount_cents, tax_cents`;

/** Rows of entries that have `times` and a `close_id`, as rows of PART_COLUMNS. */
export function partsOfEntries(entries: SQL): SQL {
  const orders = sql`case kind when 'sale' then times else 0 end as orders`;
  // Most are not split, and are spared the call that splits the others.
  return sql`(
    select close_id, ${REPORTED_KIND}, ${GROUP}, dimensions, null as differs_in, ${orders}, amount_cents, tax_cents from ${entries} entry where parts is null
    union all
    select close_id, ${REPORTED_KIND}, ${GROUP}, part.dimensions, differs_in, ${orders}, part.amount_cents, part.tax_cents
    from ${entries} entry cross join ${PARTS_OF_ENTRY} where parts is not null)`;
}

/** The items of the arrays of the row `movement`. */
export const PARTS_OF_MOVEMENT = sql`unnest(part_dimensions, part_differs_in, part_orders, part_amounts, part_taxes)
    as part (dimensions, differs_in, orders, amount_cents, tax_cents)`;

/** Rows of entry movements, as rows of PART_COLUMNS. */
export function partsOfMovements(movements: SQL): SQL {
  const figure = (name: string): string => `coalesce(part.${name}, movement.${name}) as ${name}`;
  return sql`(
    select close_id, kind, ${GROUP}, dimensions, differs_in, ${columnList(["orders", "amount_cents", "tax_cents"], figure)}
    from ${movements} movement left join ${PARTS_OF_MOVEMENT} on true)`;
}

/** Adds up rows of PART_COLUMNS, and leaves out what comes to nothing. */
export function netParts(parts: SQL): SQL {
  return sql`(
    select ${PART_KEY}, sum(orders)::int as orders, sum(amount_cents) as amount_cents, sum(tax_cents) as tax_cents
    from ${parts} parts group by ${PART_KEY}, parts.tax_cents is null
    having sum(orders) <> 0 or sum(amount_cents) <> 0 or sum(tax_cents) <> 0)`;
}

/** What a movement's own columns must be, from its parts. An order counts with its first part. */
export const SUMS_OF_PARTS = sql`coalesce(sum(orders) filter (where differs_in is null), 0), sum(amount_cents), sum(tax_cents)`;

export function insertMovements({ run, source }: RunScope, parts: SQL): SQL {
  const packed = (column: string): string => `array_agg(${column}) filter (where dimensions is not null)`;
  return sql`insert into ${t.entryMovements} (run_id, position, source_id, close_id, kind, ${GROUP}, orders, amount_cents, tax_cents,
  part_dimensions, part_differs_in, part_orders, part_amounts, part_taxes)
select ${literal(run)}, row_number() over (), ${literal(source)}, close_id, kind, ${GROUP}, ${SUMS_OF_PARTS},
  ${columnList(["dimensions", "differs_in", "orders", "amount_cents", "tax_cents"], packed)}
from ${netParts(parts)} net
group by ${GROUP}, close_id, kind, tax_cents is null, dimensions is null`;
}

export const appendEntryMovements = statement<RunScope, { is_split: boolean }>(
  "Append the report's movements",
  "What the transaction changed in sales, refunds and tax. A change to a closed day is also kept order by order, and is reported as an adjustment.",
  (scope) => sql`with moved as not materialized (
  select *, ${closeOfDay(scope.source)} as close_id from moved_entries
), late as (
  insert into ${t.lateEntries} (run_id, source_id, close_id, order_id, ${ENTRY_KEY}, times, amount_cents, tax_cents)
  select ${literal(scope.run)}, ${literal(scope.source)}, close_id, order_id, ${ENTRY_KEY}, sum(times), sum(amount_cents), sum(tax_cents)
  from moved where order_id is not null group by close_id, order_id, ${ENTRY_KEY}, tax_cents is null
  having sum(times) <> 0 or sum(amount_cents) <> 0 or sum(tax_cents) <> 0
  order by sum(times)
), appended as (
${insertMovements(scope, partsOfEntries(sql`moved`))}
  returning part_dimensions is not null as is_split
)
select coalesce(bool_or(is_split), false) as is_split from appended`,
  { groupsByHash: true },
);

export async function clearMovedEntries(tx: Transaction): Promise<void> {
  await query(tx, sql`truncate moved_entries`);
}

/** Whether the row's `differs_in` shows that an earlier part of its order lies in the same row of a split by these names. */
export function repeatsOrder(names: SQL): SQL {
  return sql`(differs_in is not null and exists (
    select from unnest(string_to_array(differs_in, ';')) difference where not string_to_array(difference, ',') && ${names}))`;
}

export const SPLIT_KEY = sql`dimension, day, value, source_id, currency, close_id, has_tax`;
export const SPLIT_SUMS = ["orders", "sales_cents", "refunds_cents", "tax_cents"];

/** The rows of `monthly_splits` that these entry movements come to. */
export function splitsOf(movements: SQL): SQL {
  // Reopening goes back to a close that was in force, so no row may span the end of one.
  const afterEarlierClose = sql`(
      select max(earlier.through) + 1 from ${t.closes} own join ${t.closes} earlier using (of_sample)
      where own.id = close_id and earlier.through < day and ${inForce("earlier", sql`own.commit_number`)})`;
  return sql`with monthly as materialized (
    select start as day, source_id, currency, close_id, movement.tax_cents is not null as has_tax, dimensions, differs_in, sum(part.orders) as orders,
      coalesce(sum(part.amount_cents) filter (where kind = 'sale'), 0) as sales_cents,
      coalesce(-sum(part.amount_cents) filter (where kind = 'refund'), 0) as refunds_cents, coalesce(sum(part.tax_cents), 0) as tax_cents
    from (
      select *, greatest(date_trunc('month', day::timestamp)::date, case when close_id > 0 then ${afterEarlierClose} end) as start
      from ${movements} own where part_dimensions is not null offset 0) movement
    cross join ${PARTS_OF_MOVEMENT}
    group by start, source_id, currency, close_id, has_tax, dimensions, differs_in
  ), by_value as materialized (
    select key collate "C" as dimension, day, value collate "C", source_id, currency, close_id, has_tax,
      coalesce(sum(orders) filter (where not ${repeatsOrder(sql`array[key]`)}), 0) as orders,
      coalesce(sum(orders) filter (where differs_in is null), 0) as whole_orders,
      ${columnList(SPLIT_SUMS.slice(1), (name) => `sum(${name}) as ${name}`)}
    from monthly cross join json_each_text(dimensions::json) group by 1, 2, 3, 4, 5, 6, 7
  )
  select ${SPLIT_KEY}, ${columnList(SPLIT_SUMS)} from by_value where value <> ''
  union all
  select dimension, day, '', source_id, currency, close_id, has_tax, coalesce(sum(orders) filter (where value = ''), 0) - sum(whole_orders),
    ${columnList(SPLIT_SUMS.slice(1), (name) => `-coalesce(sum(${name}) filter (where value <> ''), 0)`)}
  from by_value group by dimension, day, source_id, currency, close_id, has_tax`;
}

export const addToMonthlySplits = statement<RunScope>(
  "Add to the monthly splits",
  "Only for a source with dimensions: each month's sums for each value.",
  ({ run }) => sql`insert into ${t.monthlySplits} as known (${SPLIT_KEY}, ${columnList(SPLIT_SUMS)})
${splitsOf(sql`(select * from ${t.entryMovements} where run_id = ${literal(run)})`)}
on conflict (${SPLIT_KEY}) do update set ${columnList(SPLIT_SUMS, (name) => `${name} = known.${name} + excluded.${name}`)}`,
  { groupsByHash: true },
);
