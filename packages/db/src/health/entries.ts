// Compares the stored entries with what the ledger gives, and mends them.

import { componentsJson, type Entry, entriesOf, entryRulesOf, groupBy } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { ordersWithEntries, WINNER_FIRST } from "../ledger/events.ts";
import { ledgerOf } from "../ledger/partitions.ts";
import { copyEntries, entryEventsOf, forEachOrder, type OrderEntryEvent } from "../money/stored-entries.ts";
import { literal, query } from "../query.ts";
import * as t from "../schema/tables.ts";
import { readEntryRules, type Source } from "../sources/sources.ts";

const enteredOrders = (source: number): SQL => ordersWithEntries(ledgerOf(source), literal(source));

/** The events of every order whose entries are stored. */
function enteredEvents(source: number): SQL {
  return sql`${entryEventsOf(source)} where order_id in (${enteredOrders(source)})`;
}

const spell = (entries: Entry[]): string =>
  entries
    .map(({ kind, day, channel, currency, amount_cents, components, dimensions, parts }) =>
      [kind, day, channel, currency, amount_cents, componentsJson(components), dimensions, parts]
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
    const stored = groupBy(found, (entry): string | undefined => entry.order_id);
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
