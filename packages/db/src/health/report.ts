// Compares the report's tables with what the order facts and the late entries give, and mends them.

import { type Entry, entriesOf, entryRulesOf } from "@countonce/pipeline-core";
import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { ordersWithEntries, WINNER_FIRST } from "../ledger/events.ts";
import { ledgerOf } from "../ledger/partitions.ts";
import { columnList, isTrue, literal, query } from "../query.ts";
import { isOfBooks, sealOf } from "../reports/closes.ts";
import { inForce } from "../reports/closings.ts";
import { CURRENT_ENTRIES, ENTRY_KEY } from "../reports/entries.ts";
import {
  addToMonthlySplits,
  insertMovements,
  netParts,
  PART_COLUMNS,
  PARTS_OF_MOVEMENT,
  partsOfEntries,
  partsOfMovements,
  SPLIT_KEY,
  SPLIT_SUMS,
  SUMS_OF_PARTS,
  splitsOf,
} from "../reports/entry-movements.ts";
import { GROUP } from "../reports/grain.ts";
import {
  copyEntries,
  ENTRY_EVENT_COLUMNS,
  forEachOrder,
  type OrderEntryEvent,
} from "../reports/stored-entries.ts";
import * as t from "../schema/tables.ts";
import { readEntryRules, type Source } from "../sources/sources.ts";
import type { RunScope } from "../statement.ts";

const ofSource = (table: SQLWrapper, source: SQL): SQL =>
  sql`(select * from ${table} own where source_id = ${source})`;

/** Today's entries, of which those that came late are under their closes. */
function expectedEntries(source: SQL): SQL {
  const late = ofSource(t.lateEntries, source);
  return sql`(
    select 0 as close_id, ${ENTRY_KEY}, 1 as times, amount_cents, tax_cents from ${ofSource(CURRENT_ENTRIES, source)} entry
    union all select 0, ${ENTRY_KEY}, -times, -amount_cents, -tax_cents from ${late} late
    union all select close_id, ${ENTRY_KEY}, times, amount_cents, tax_cents from ${late} late)`;
}

/** What a source's entry movements lack, as rows of PART_COLUMNS. */
function unexplainedParts(source: SQL): SQL {
  return netParts(sql`(
    select ${PART_COLUMNS} from ${partsOfEntries(expectedEntries(source))} expected
    union all
    select close_id, kind, ${GROUP}, dimensions, differs_in, -orders, -amount_cents, -tax_cents from ${partsOfMovements(ofSource(t.entryMovements, source))} stored)`);
}

const PARTS_ADDED_UP = sql`(select ${SUMS_OF_PARTS} from ${PARTS_OF_MOVEMENT})`;
const DIFFERS_FROM_PARTS = sql`part_dimensions is not null and ((orders, amount_cents, tax_cents) = ${PARTS_ADDED_UP}) is false`;

function netOf(table: SQLWrapper, sign: string): SQL {
  return sql`select source_id, channel, currency, ${sql.raw(sign)}amount_cents as amount_cents from ${table}`;
}

/** Each gives one row for everything it compares: its source, and a `difference` that is null where all is well. */
export const REPORT_COMPARISONS = {
  report: sql`
    select source_id, day, case when ${DIFFERS_FROM_PARTS} then format('%s: the parts of run %s do not add up', concat_ws(' ', ${GROUP}), run_id) end as difference
    from ${t.entryMovements}
    union all
    select sources.id, day, format('%s: the report''s %ss are out by %s, and their orders by %s', concat_ws(' ', ${GROUP}, dimensions), kind, -amount_cents, -orders)
    from ${t.sources} cross join lateral ${unexplainedParts(sql`sources.id`)} unexplained
    union all
    select source_id, null::date, case when sum(amount_cents) <> 0 then format('%s %s: over all time the report is %s above the totals', channel, currency, sum(amount_cents)) end
    from (${netOf(t.entryMovements, "")} union all ${netOf(t.groups, "-")}) sides group by source_id, channel, currency
    union all
    select source_id, day, case when ${columnList(SPLIT_SUMS, (name) => `sum(${name}) <> 0`, " or ")}
      then format('%s: the month''s split by %s is wrong for "%s"', day, dimension, value) end
    from (
      select * from (${splitsOf(sql`${t.entryMovements}`)}) computed
      union all
      select ${SPLIT_KEY}, ${columnList(SPLIT_SUMS, (name) => `-${name}`)} from ${t.monthlySplits}) sides
    group by ${SPLIT_KEY}`,

  periods: sql`
    with days as materialized (
      select source_id, null::int as close_id, day, currency, count(*) filter (where kind = 'sale') as orders, sum(amount_cents) as amount_cents, sum(tax_cents) as tax_cents
      from ${CURRENT_ENTRIES} entry where exists (select from ${t.closes}) group by source_id, day, currency
      union all
      select source_id, close_id, day, currency, -coalesce(sum(times) filter (where kind = 'sale'), 0), -sum(amount_cents), -sum(tax_cents)
      from ${t.lateEntries} group by source_id, close_id, day, currency)
    select null::int as source_id, case when seal <> found then format('the days up to %s were closed at "%s", but now come to "%s"', through, seal, found) end as difference
    from ${t.closes} cross join lateral ${sealOf(sql`(select * from days where day <= through and (close_id < closes.id) is not true and ${isOfBooks(sql`of_sample`)})`)} now (found)
    where ${inForce("closes")}
    union all
    select source_id, format('run %s has adjustments under close %s, which is missing', run_id, close_id)
    from ${t.lateEntries} where close_id not in (select id from ${t.closes}) group by source_id, run_id, close_id`,
};

const enteredOrders = (source: number): SQL => ordersWithEntries(ledgerOf(source), literal(source));

/** The events of every order whose entries are stored. */
function enteredEvents(source: number): SQL {
  return sql`select ${ENTRY_EVENT_COLUMNS}, version, event_id from ${ledgerOf(source)}
    where order_id in (${enteredOrders(source)})`;
}

const spell = (entries: Entry[]): string =>
  entries
    .map(({ kind, day, channel, currency, amount_cents, tax_cents, dimensions, parts }) =>
      [kind, day, channel, currency, amount_cents, tax_cents, dimensions, parts]
        .filter((value) => value !== null)
        .join(" "),
    )
    .sort()
    .join("; ") || "none";

/** Gives `note` each order whose stored entries are not those of its events. Returns how many orders it compared. */
export async function compareEntries(
  tx: Transaction,
  { id, settings }: Source,
  note: (difference: string) => void,
): Promise<number> {
  const rules = entryRulesOf(settings.reading);
  let compared = 0;
  await forEachOrder<OrderEntryEvent>(tx, enteredEvents(id), WINNER_FIRST, async (orders) => {
    const ids = orders.map(([event]) => event?.order_id);
    const found = await query<Entry & { order_id: string }>(
      tx,
      sql`select entry.* from unnest(${sql.param(ids)}::text[]) picked (id)
      cross join lateral (select * from ${t.storedEntries} where order_id = picked.id and source_id = ${id} offset 0) entry`,
    );
    const stored = new Map<string | undefined, Entry[]>();
    for (const entry of found) stored.set(entry.order_id, [...(stored.get(entry.order_id) ?? []), entry]);
    for (const [i, events] of orders.entries()) {
      const [own, computed] = [spell(stored.get(ids[i]) ?? []), spell(entriesOf(events, rules))];
      if (own !== computed) note(`order ${ids[i]}: its entries are ${own}, but the ledger gives ${computed}`);
    }
    compared += orders.length;
  });
  const strays = await query<{ order_id: string }>(
    tx,
    sql`select order_id from ${t.storedEntries} where source_id = ${id} except (${enteredOrders(id)})`,
  );
  for (const { order_id } of strays)
    note(`order ${order_id}: it has stored entries, but no refund or edit in the ledger`);
  return compared + strays.length;
}

export async function rewriteEntries(tx: Transaction, source: number): Promise<void> {
  await query(tx, sql`delete from ${t.storedEntries} where source_id = ${source}`);
  await copyEntries(tx, source, await readEntryRules(tx, source), enteredEvents(source));
}

/** Returns whether the movements still lack something, which only a run can add. */
export async function mendEntryMovements(tx: Transaction, source: number): Promise<boolean> {
  await query(
    tx,
    sql`update ${t.entryMovements} set (orders, amount_cents, tax_cents) = ${PARTS_ADDED_UP} where source_id = ${source} and ${DIFFERS_FROM_PARTS}`,
  );
  await query(tx, sql`delete from ${t.monthlySplits} where source_id = ${source}`);
  await query(
    tx,
    sql`insert into ${t.monthlySplits} (${SPLIT_KEY}, ${columnList(SPLIT_SUMS)}) ${splitsOf(ofSource(t.entryMovements, literal(source)))}`,
  );
  return isTrue(tx, sql`exists (select from ${unexplainedParts(literal(source))} unexplained)`);
}

/** Adds what they lack under this run, each on its own day and under its own close. */
export async function appendUnexplained(tx: Transaction, scope: RunScope): Promise<void> {
  await query(tx, insertMovements(scope, unexplainedParts(literal(scope.source))));
  await addToMonthlySplits(tx, scope);
}
