// The entries of an order with refunds or edits are worked out by `entriesOf`, since a refund's day needs the pinned zone rules.

import { setImmediate } from "node:timers/promises";
import {
  componentsJson,
  type Entry,
  type EntryEvent,
  type EntryRules,
  entriesOf,
} from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { Copier } from "../copy.ts";
import { CopyRows } from "../copy-rows.ts";
import type { Transaction } from "../database.ts";
import { GROUP } from "../grain.ts";
import { WINNER_FIRST } from "../ledger/events.ts";
import { factsOf, ledgerOf } from "../ledger/partitions.ts";
import { compile, isTrue, literal, query } from "../query.ts";
import * as t from "../schema/tables.ts";
import { type Change, hinted, perRow, statement } from "../statement.ts";
import { ENTRY_KEY } from "./entries.ts";
import { taxedBy } from "./marketplace-tax.ts";
import { noteMoved } from "./postings.ts";

const EVENTS_PER_FETCH = 2000;
const TO_ENTER = sql`(select order_id from refunded_orders where not is_unchanged)`;

export const ENTRY_EVENT_COLUMNS = sql`order_id, status, updated_at, ${GROUP}, amount_cents, components, refunds, dimensions, parts`;

/** A source's ledger as `entriesOf` reads it, with the columns that rank an order's events. */
export function entryEventsOf(source: number): SQL {
  return sql`select ${ENTRY_EVENT_COLUMNS}, version, event_id, ${taxedBy(factsOf(source))} as taxed from ${ledgerOf(source)} event`;
}

/** Calls `take` with the rows of some whole orders at a time, each order's in the reverse of `sorted`. The connection is free while it runs. */
export async function forEachOrder<Event extends { order_id: string }>(
  tx: Transaction,
  events: SQL,
  sorted: SQL,
  take: (orders: Event[][]) => Promise<void>,
): Promise<void> {
  await hinted(tx, { joinsByHash: true }, () =>
    query(
      tx,
      sql`declare events_by_order no scroll cursor for select * from (${events}) event order by order_id, ${sorted}`,
    ),
  );
  let open: Event[] = [];
  for (let isLast = false; !isLast; ) {
    const fetched = await query<Event>(tx, sql`fetch ${literal(EVENTS_PER_FETCH)} from events_by_order`);
    isLast = fetched.length < EVENTS_PER_FETCH;
    const orders: Event[][] = [];
    for (const event of fetched) {
      if (open[0] && open[0].order_id !== event.order_id) {
        orders.push(open.reverse());
        open = [];
      }
      open.push(event);
    }
    await take(isLast && open.length > 0 ? [...orders, open.reverse()] : orders);
  }
  await query(tx, sql`close events_by_order`);
}

export type OrderEntryEvent = EntryEvent & { order_id: string };

function eventsOfOrders(source: number, orders: SQL, plan: Change["plan"]): SQL {
  return sql`select event.* from ${orders} picked
    cross join lateral (${entryEventsOf(source)} where order_id = picked.order_id${perRow(plan)}) event`;
}

function putEntry(rows: CopyRows, source: number, orderId: string, entry: Entry): void {
  rows
    .beginRow(12)
    .int(source)
    .text(orderId)
    .text(entry.kind)
    .date(entry.day)
    .text(entry.channel)
    .text(entry.currency);
  rows
    .text(entry.dimensions)
    .text(entry.parts)
    .bigint(String(entry.amount_cents))
    .jsonb(componentsJson(entry.components))
    .bigint(String(entry.undated_cents ?? 0))
    .bigint(String(entry.shared_tax_cents ?? 0));
}

/** Stores the entries of these events' orders. */
export async function copyEntries(
  tx: Transaction,
  source: number,
  rules: EntryRules,
  events: SQL,
): Promise<void> {
  const [copier, rows] = [new Copier(tx), new CopyRows()];
  const target = `countonce.stored_entries (source_id, order_id, ${compile(ENTRY_KEY).sql}, amount_cents, components, undated_cents, shared_tax_cents)`;
  await forEachOrder<OrderEntryEvent>(tx, events, WINNER_FIRST, async (orders) => {
    // Postgres takes the last chunk's entries while this one's are worked out.
    await copier.send(target, rows);
    await setImmediate();
    for (const order of orders)
      for (const entry of entriesOf(order, rules))
        putEntry(rows, source, (order[0] as OrderEntryEvent).order_id, entry);
    await copier.idle();
  });
  await copier.send(target, rows);
  await copier.idle();
}

export function hasOrdersToEnter(tx: Transaction): Promise<boolean> {
  return isTrue(tx, sql`exists ${TO_ENTER}`);
}

/** Writes the entries of the orders that a change has noted, unless they have no refunds any more. */
export function writeEntries(tx: Transaction, { source, plan }: Change, rules: EntryRules): Promise<void> {
  const orders = sql`(select order_id from ${TO_ENTER} noted where exists (
    select from ${factsOf(source)} where order_id = noted.order_id and has_refunds${perRow(plan)}))`;
  return copyEntries(tx, source, rules, eventsOfOrders(source, plan === "first" ? TO_ENTER : orders, plan));
}

function storedOfNoted({ source, plan }: Change): SQL {
  return sql`${TO_ENTER} noted
  cross join lateral (select ctid, * from ${t.storedEntries} where order_id = noted.order_id and source_id = ${literal(source)}${perRow(plan)}) entry`;
}

export const removeEntries = statement<Change>(
  "Take out the entries of orders with refunds or edits",
  "Only for those that change. Their sales and refunds are then worked out again from all their events.",
  (change) => sql`with moved as (
  delete from ${t.storedEntries} where ctid = any (array(select entry.ctid from ${storedOfNoted(change)})) returning *
), ${noteMoved("entries", change.source, -1)}`,
  { joinsByHash: true, groupsByHash: true },
);

export const noteWrittenEntries = statement<Change>(
  "Note their new entries",
  "For the sums.",
  (change) =>
    sql`with moved as (select entry.* from ${storedOfNoted(change)}), ${noteMoved("entries", change.source, 1)}`,
  { joinsByHash: true, groupsByHash: true },
);
