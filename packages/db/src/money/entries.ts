// SQL about entries. Tables are named in full here, because the public views are made from it.

import { type Days, type EntriesOf, UNKNOWN_TENDER } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { GROUP } from "../grain.ts";
import { COUNTED } from "../ledger/events.ts";
import { closings } from "./closings.ts";
import { HAS_TENDER, NOT_SALES_CENTS, SHAPE, SUMMED_COMPONENTS, TAX } from "./components.ts";
import { IS_OF_PROVIDER, providerEntries } from "./statements.ts";

/** Entries that agree on these can be added up, if they have the same `SHAPE`. */
export const ENTRY_KEY = sql`kind, ${GROUP}, dimensions, parts`;

const ENTRY_COLUMNS = sql`source_id, order_id, ${ENTRY_KEY}, amount_cents, components`;

/** An addition is reported as a sale. It differs only in not counting as an order. See `Entry` for the other. */
export const REPORTED_KIND = sql`case kind when 'addition' then 'sale' when 'disputed_tax' then 'provider' else kind end as kind`;

const SALES_OF_FACTS = sql`(select *, 'sale'::text as kind from countonce.facts where status in ${COUNTED} and not has_refunds)`;

const ORDER_ENTRIES = [
  SALES_OF_FACTS,
  sql`(select * from countonce.stored_entries where not ${IS_OF_PROVIDER})`,
];

const allIn = (sets: SQL[]): SQL =>
  sql`(${sql.join(
    sets.map((set) => sql`select ${ENTRY_COLUMNS} from ${set} own`),
    sql`
  union all
  `,
  )})`;

/** Every order's entries as they are now, each on its own day. */
export const CURRENT_ENTRIES = allIn(ORDER_ENTRIES);

/** The parts of the row `entry`, which has `times` and `tax_cents`. One that is not split is its own only part. */
export const PARTS_OF_ENTRY = sql`lateral (
    select entry.dimensions, null as differs_in, null::numeric as quantity, entry.amount_cents::numeric, entry.tax_cents::numeric, ${NOT_SALES_CENTS} as not_sales_cents
    where entry.parts is null
    union all
    select dimensions::text collate "C", differs_in, quantity * entry.times, amount_cents * entry.times, tax_cents * entry.times, ${NOT_SALES_CENTS} * entry.times
    from json_to_recordset(entry.parts::json) as (dimensions json, differs_in text, quantity numeric, amount_cents numeric, tax_cents numeric, components json)) part`;

/**
 * The components of entries other than tax, and their tenders, as two sets of rows with `dimensions`, `account` and `cents`.
 * The first gives each to its entry's own values. The second moves what a part has to that part's values. A tender pays for the
 * whole order, so it also moves what is due for the parts the other way. `kept` are the entries' columns that each row keeps.
 */
export function componentsOf(entries: SQL, kept: SQL): [SQL, SQL] {
  return [
    // A function in a select list is quicker than one after FROM.
    sql`select ${kept}, dimensions, account collate "C", (components ->> account)::bigint as cents
    from (select *, jsonb_object_keys(components) as account from ${entries} entry) keys where account <> 'tax'`,
    sql`select ${kept}, unnest(array[part.own_values::text, entry.dimensions]) as dimensions, key collate "C" as account, unnest(array[1, -1]) * times * value::bigint as cents
    from (select *, ${HAS_TENDER} as has_tender from ${entries} entry where parts is not null offset 0) entry
    cross join lateral (select dimensions, amount_cents, components from json_to_recordset(parts::json) as (dimensions json, amount_cents bigint, components json)) part (own_values, due, stated)
    cross join lateral (select * from json_each_text(stated) union all select ${sql.raw(`'${UNKNOWN_TENDER}'`)}, (-due)::text where has_tender) of_part`,
  ];
}

const ENTRIES_OF: Record<EntriesOf, { setsOn(days: Partial<Days>): SQL[]; isWanted: SQL }> = {
  orders: { setsOn: () => ORDER_ENTRIES, isWanted: sql`not ${IS_OF_PROVIDER}` },
  providers: { setsOn: providerEntries, isWanted: IS_OF_PROVIDER },
  all: { setsOn: (days) => [...ORDER_ENTRIES, ...providerEntries(days)], isWanted: sql`true` },
};

/**
 * Entries as the report has them, in sets: a closed day's are as they were when it was closed, and each later
 * change to it is an adjustment. `pick` narrows each set, and may sort and limit it. If it keeps to some `days`, naming them saves time.
 */
export function reportedEntries(
  pick: (entries: SQL) => SQL = (entries) => sql`select * from ${entries} entry`,
  of: EntriesOf = "orders",
  days: Partial<Days> = {},
): SQL {
  const { setsOn, isWanted } = ENTRIES_OF[of];
  const current = setsOn(days);
  const adjustments = sql`(select * from countonce.late_entries join ${closings()} closing using (close_id) where day <= through and ${isWanted})`;
  // A row's disputed tax and its own entry are shown with one kind, so a list tells them apart by `id`.
  const onOwnDay = sql`null::date as corrects_day, null::int as run_id, -(kind = 'disputed_tax')::int as id, kind = 'refund' as is_refund, ${IS_OF_PROVIDER} as is_of_provider`;
  const isLate = sql`exists (select from countonce.late_entries late where (late.order_id, late.source_id, late.day) = (own.order_id, own.source_id, own.day))`;
  const sets = [
    ...current.map(
      (entries) =>
        sql`(select ${ENTRY_COLUMNS}, 1 as times, ${onOwnDay} from ${entries} own where not ${isLate})`,
    ),
    sql`(
      select source_id, order_id, ${ENTRY_KEY}, sum(sign * amount_cents)::bigint as amount_cents, ${SUMMED_COMPONENTS} as components, sum(sign * times)::int as times, ${onOwnDay}
      from (
        select late.source_id, late.order_id, kind, late.day, channel, currency, dimensions, parts, amount_cents, components, 1 as times, 1 as sign
        from (select distinct source_id, order_id, day from countonce.late_entries) late
        cross join lateral (select * from ${allIn(current)} own where (order_id, source_id, day) = (late.order_id, late.source_id, late.day) offset 0) own
        union all
        select ${ENTRY_COLUMNS}, times, -1 from ${adjustments} adjustment) sides
      group by source_id, order_id, ${ENTRY_KEY}, ${SHAPE} having sum(sign * times) <> 0)`,
    sql`(
      select source_id, order_id, 'adjustment'::text as kind, through + 1 as day, channel, currency, dimensions, parts, amount_cents, components, times,
        day as corrects_day, run_id, id, kind = 'refund' as is_refund, ${IS_OF_PROVIDER} as is_of_provider
      from ${adjustments} adjustment)`,
  ];
  const columns = sql`source_id, order_id, ${REPORTED_KIND}, ${GROUP}, dimensions, parts, amount_cents, components, ${TAX} as tax_cents, ${NOT_SALES_CENTS} as not_sales_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders, is_refund, is_of_provider`;
  return sql`(${sql.join(
    sets.map((set) => sql`(${pick(sql`(select ${columns} from ${set} own)`)})`),
    sql`
    union all
    `,
  )})`;
}
