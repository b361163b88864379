// From order facts and entries to postings: amounts by account. They are summed as they are made, and never stored one by one.
// Each is signed as it adds to its entry's amount. What no tender explains is not posted: see `DEBITS_OF_POSTING`.

import { TAX_UNKNOWN } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { GROUP } from "../grain.ts";
import { COUNTED } from "../ledger/events.ts";
import { closeOfDay, hasCloses } from "./closes.ts";
import { isNotSales, isTender, TAX } from "./components.ts";
import { componentsOf, ENTRY_KEY, PARTS_OF_ENTRY } from "./entries.ts";
import { entriesOfRows, IS_OF_PROVIDER, statementRowsOf, summedStatements } from "./statements.ts";
import { SUM_KEY } from "./sums.ts";

/** 1 for what a change adds, and -1 for what it takes away. */
export type Sign = 1 | -1;

const signed = (sign: Sign, figure: SQL): SQL => sql`${sql.raw(String(sign))} * ${figure}`;

/** `entries` have a `close_id` and `times`. */
function summed(entries: SQL, sign: Sign, by: SQL): SQL {
  return sql`select source_id, close_id, ${by}, ${GROUP}, dimensions, parts, ${signed(sign, sql`sum(times)`)} as times,
    ${signed(sign, sql`sum(amount_cents)`)} as amount_cents, ${signed(sign, sql`sum(${TAX})`)} as tax_cents
  from ${entries} entry group by source_id, close_id, ${by}, ${GROUP}, dimensions, parts, components -> 'tax' is null`;
}

/**
 * Rows of `moved_entries` for the components other than tax, and the tenders. A component also gets a row that takes it out
 * of the goods. Those that are sales say whether their tax is known, as goods do.
 */
function movedByComponents(entries: SQL, sign: Sign): SQL {
  const key = sql`source_id, close_id, kind, ${GROUP}, lacks_tax`;
  // An entry may move a tip from one part to another, and have none as a whole.
  const stating = sql`(select *, components -> 'tax' is null as lacks_tax from ${entries} entry
    where components - 'tax' <> '{}' or strpos(parts, '"components":') > 0)`;
  const sets = componentsOf(stating, key).map(
    (rows) =>
      sql`select ${key}, dimensions, account, ${signed(sign, sql`sum(cents)`)} as cents from (${rows}) own group by ${key}, dimensions, account`,
  );
  return sql`select source_id, close_id, posting.kind, posting.account, ${GROUP}, dimensions, null, 0, posting.cents, posting.tax
  from (${sql.join(sets, sql` union all `)}) net
  cross join lateral (
    select case when ${IS_OF_PROVIDER} then kind else 'tender' end, account, cents, null::numeric where ${isTender("account")}
    union all
    select kind, account || case when lacks_tax and not ${isNotSales("account")} then ${sql.raw(`'${TAX_UNKNOWN}'`)} else '' end, cents, null where not ${isTender("account")}
    union all
    select kind, null, -cents, case when not lacks_tax then 0 end where not ${isTender("account")}) posting (kind, account, cents, tax)`;
}

/** What entries add to the sums, as rows of `moved_entries`. They have a `close_id` and `times`. */
export function movedBy(entries: SQL, sign: Sign): SQL {
  return sql`select source_id, close_id, kind, null as account, ${GROUP}, dimensions, parts, times, amount_cents, tax_cents
from (${summed(entries, sign, sql`kind`)}) summed
union all
${movedByComponents(entries, sign)}`;
}

/** Counted order facts as entries. One whose entries are stored adds only its total. */
function countedIn(facts: SQL, close: SQL): SQL {
  return sql`(select *, 'sale'::text as kind, 1 as times, ${close} as close_id from ${facts} fact where status in ${COUNTED})`;
}

const salesIn = (facts: SQL, close: SQL): SQL =>
  sql`(select * from ${countedIn(facts, close)} fact where not has_refunds)`;

/** The same for order facts: each adds its total, and its sale unless its entries are stored. */
export function movedByFacts(facts: SQL, sign: Sign, close = sql`0`): SQL {
  return sql`with summed as materialized (
  ${summed(countedIn(facts, close), sign, sql`has_refunds`)})
select source_id, close_id, 'sale' as kind, null as account, ${GROUP}, dimensions, parts, times, amount_cents, tax_cents
from summed where not has_refunds
union all
select source_id, 0, 'total', 'total', ${GROUP}, null, null, sum(times), sum(amount_cents), null
from summed group by source_id, ${GROUP}
union all
${movedByComponents(salesIn(facts, close), sign)}`;
}

const storedIn = (entries: SQL, close: SQL): SQL =>
  sql`(select *, 1 as times, ${close} as close_id from ${entries} entry)`;

/** The same for stored entries, with their estimates. */
export function movedByEntries(entries: SQL, sign: Sign, close = sql`0`): SQL {
  return sql`${movedBy(storedIn(entries, close), sign)}
union all
select source_id, 0, 'estimate', account, ${GROUP}, null, null, 0, ${signed(sign, sql`sum(cents)`)}, null
from ${entries} entry cross join lateral (values ('undated_' || kind, undated_cents), ('shared_tax', shared_tax_cents)) estimate (account, cents)
where cents <> 0 group by source_id, account, ${GROUP}`;
}

/** The same for the entries of payouts. */
export function movedByPayouts(entries: SQL, sign: Sign, close = sql`0`): SQL {
  return movedBy(storedIn(entries, close), sign);
}

/** The same for what the rows behind some `statement_sums` post on their own days. */
export function movedByRows(sums: SQL, close = sql`0`): SQL {
  // Left to itself, Postgres would build an entry's components again in each place that reads them.
  return sql`(with of_rows as materialized ${entriesOfRows(sums, sql`null`)}
${movedBy(storedIn(sql`of_rows`, close), 1)})`;
}

const MOVES = { facts: movedByFacts, entries: movedByEntries, payouts: movedByPayouts };

/**
 * The end of a WITH whose `moved` has order facts, stored entries or payouts' entries. A change to a closed day is also kept
 * order by order. Facts of a statement are noted for its sums too.
 */
export function noteMoved(of: keyof typeof MOVES, source: number, sign: Sign): SQL {
  const [moved, close] = [sql`moved`, closeOfDay(source)];
  const rows = statementRowsOf(moved);
  const entries =
    of === "facts" ? [salesIn(moved, close), storedIn(entriesOfRows(rows), close)] : [storedIn(moved, close)];
  const late = entries.map(
    (
      own,
    ) => sql`select source_id, close_id, order_id, ${ENTRY_KEY}, ${sql.raw(String(sign))}, amount_cents, components
  from ${own} entry where ${hasCloses(source)} and close_id > 0`,
  );
  const stated = sql`stated as (
  insert into moved_statements ${summedStatements(rows, sign)}
), `;
  return sql`${of === "facts" ? stated : sql``}late as (
  insert into late_changes ${sql.join(late, sql` union all `)}
)
insert into moved_entries
${MOVES[of](moved, sign, close)}`;
}

/**
 * The postings of rows of `moved_entries`, by group and dimensions. A sale of 110 with 10 of tax posts 10 to `tax`, and 100
 * and the order to `goods`. A row that names its account is a posting already.
 */
export function postingsOf(moved: SQL): SQL {
  const place = sql`source_id, close_id, case when kind = 'addition' then 'sale' when ${IS_OF_PROVIDER} then 'provider' else kind end as kind, account, ${GROUP}`;
  const orders = sql`case when kind in ('sale', 'total') then times else 0 end`;
  const goods = sql.raw(
    `case kind when 'refund' then 'returns' else 'goods' end || case when tax_cents is null then '${TAX_UNKNOWN}' else '' end`,
  );
  // Most entries are not split, and are spared the call that splits the others.
  return sql`(
  with net as materialized (
    select ${SUM_KEY}, dimensions, differs_in, sum(orders) as orders, sum(amount_cents) as amount_cents, sum(tax_cents) as tax_cents from (
      select ${place}, dimensions, null as differs_in, ${orders} as orders, amount_cents, tax_cents from ${moved} entry where parts is null
      union all
      select ${place}, part.dimensions, differs_in, ${orders}, part.amount_cents, part.tax_cents
      from (select *, null::jsonb as components from ${moved} entry where parts is not null) entry cross join ${PARTS_OF_ENTRY}) parts
    group by ${SUM_KEY}, dimensions, differs_in, parts.tax_cents is null)
  select source_id, close_id, kind, coalesce(account, ${goods}) as account, ${GROUP}, dimensions, differs_in, orders, amount_cents - coalesce(tax_cents, 0) as amount_cents
  from net where orders <> 0 or amount_cents <> coalesce(tax_cents, 0)
  union all
  select source_id, close_id, kind, 'tax', ${GROUP}, dimensions, differs_in, 0, tax_cents from net where tax_cents <> 0)`;
}
