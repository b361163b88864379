// From order facts and entries to postings: amounts by account. They are summed as they are made, and never stored one by one.

import { COMPONENTS, TAX_UNKNOWN } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { FIGURES, GROUP } from "../grain.ts";
import { COUNTED } from "../ledger/events.ts";
import { columnList } from "../query.ts";
import { PARTS_OF_ENTRY, REPORTED_KIND } from "./entries.ts";
import { SUM_KEY } from "./sums.ts";

/** Spreads a stored row's `components` into the columns of `FIGURES`. */
export const SPREAD_COMPONENTS = columnList(
  COMPONENTS,
  (name) => `(components ->> '${name}')::bigint as ${name}_cents`,
);

/** An entry's parts have these. Its other components stay with the entry's own dimensions. */
const OF_PARTS = ["amount_cents", "tax_cents"];

const NO_COMPONENTS = columnList(COMPONENTS, () => "null::numeric");

/** 1 for what a change adds, and -1 for what it takes away. */
export type Sign = 1 | -1;

/** `close` gives a row's `close_id`. A change to a closed day is kept order by order, and any other only as a sum. */
function summed(rows: SQL, sign: Sign, close: SQL, by: string): SQL {
  return sql`select source_id, close_id, ${sql.raw(by)}, ${GROUP}, case when close_id > 0 then order_id end as late_order_id, dimensions, parts,
    ${sql.raw(`${sign} * count(*)`)} as times, ${columnList(FIGURES, (name) => `${sign} * sum(${name}) as ${name}`)}
  from (select *, ${close} as close_id, ${SPREAD_COMPONENTS} from ${rows} own) spread
  group by source_id, close_id, ${sql.raw(by)}, ${GROUP}, late_order_id, dimensions, parts, spread.tax_cents is null`;
}

/** What order facts add to the sums, as rows of `moved_entries`: each its total, and its sale unless its entries are stored. */
export function movedByFacts(facts: SQL, sign: Sign, close = sql`0`): SQL {
  return sql`with summed as materialized (
  ${summed(sql`(select * from ${facts} fact where status in ${COUNTED})`, sign, close, "has_refunds")})
select source_id, close_id, 'sale' as kind, null as account, ${GROUP}, late_order_id, dimensions, parts, times, ${columnList(FIGURES)}
from summed where not has_refunds
union all
select source_id, 0, 'total', 'total', ${GROUP}, null, null, null, sum(times), sum(amount_cents), ${NO_COMPONENTS}
from summed group by source_id, ${GROUP}`;
}

/** The same for stored entries, with their estimates. */
export function movedByEntries(entries: SQL, sign: Sign, close = sql`0`): SQL {
  return sql`select source_id, close_id, kind, null, ${GROUP}, late_order_id, dimensions, parts, times, ${columnList(FIGURES)}
from (${summed(entries, sign, close, "kind")}) summed
union all
select source_id, 0, 'estimate', account, ${GROUP}, null, null, null, 0, ${sql.raw(`${sign} * sum(cents)`)}, ${NO_COMPONENTS}
from ${entries} entry cross join lateral (values ('undated_' || kind, undated_cents), ('shared_tax', shared_tax_cents)) estimate (account, cents)
where cents <> 0 group by source_id, account, ${GROUP}`;
}

/**
 * The postings of rows of `moved_entries`, by group and dimensions. A sale of 110 with 10 of tax posts 10 to `tax`, and 100
 * and the order to `goods`. A row that names its account is a posting already.
 */
export function postingsOf(moved: SQL): SQL {
  const place = sql`source_id, close_id, ${REPORTED_KIND}, account, ${GROUP}`;
  const orders = sql`case when kind in ('sale', 'total') then times else 0 end`;
  const ofWhole = (name: string): string =>
    OF_PARTS.includes(name) ? `case when parts is null then ${name} else ${name} * 0 end as ${name}` : name;
  const goods = sql.raw(
    `case kind when 'refund' then 'returns' else 'goods' end || case when tax_cents is null then '${TAX_UNKNOWN}' else '' end`,
  );
  // Most entries are not split, and are spared the call that splits the others.
  return sql`(
  select source_id, close_id, kind, posting.account, ${GROUP}, dimensions, differs_in, posting.orders, posting.amount_cents from (
    select ${SUM_KEY}, dimensions, differs_in, sum(orders) as orders, ${columnList(FIGURES, (name) => `sum(${name}) as ${name}`)} from (
      select ${place}, dimensions, null as differs_in, ${orders} * (parts is null)::int as orders, ${columnList(FIGURES, ofWhole)} from ${moved} entry
      union all
      select ${place}, part.dimensions, differs_in, ${orders}, ${columnList(FIGURES, (name) => (OF_PARTS.includes(name) ? `part.${name}` : "null"))}
      from ${moved} entry cross join ${PARTS_OF_ENTRY} where parts is not null) parts
    group by ${SUM_KEY}, dimensions, differs_in, parts.tax_cents is null) net
  cross join lateral (values
    (coalesce(account, ${goods}), orders, amount_cents - ${columnList(COMPONENTS, (name) => `coalesce(${name}_cents, 0)`, " - ")}),
    ${columnList(COMPONENTS, (name) => `('${name}', 0, ${name}_cents)`)}) posting (account, orders, amount_cents)
  where posting.orders <> 0 or posting.amount_cents <> 0)`;
}
