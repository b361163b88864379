// WooCommerce's deletions and restorations rank by their arrival, which may not be the order in which they happened.

import { DELETED_CHANNEL } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Queryable, Transaction } from "../database.ts";
import { isTrue, query, type RowOf } from "../query.ts";
import * as t from "../schema/tables.ts";

/** WooCommerce sends its webhooks from a queue that runs about once a minute, several at a time. */
const OVERTAKING = sql`interval '10 minutes'`;

export type TrashMove = RowOf<typeof t.trashMoves, "order_id" | "received_at" | "mark">;

/** An order whose deletion and restoration came so close together that either may have been the later. */
export interface CrossedOrder {
  source: string;
  order_id: string;
  /** How the totals have it: by whichever arrived last. */
  stands_as: "deleted" | "restored";
  /** When that arrived. */
  received_at: string;
  /** The day on which it counts unless it is deleted. Null if only its deletion is loaded. */
  day: string | null;
}

export async function noteTrashMove(
  on: Queryable,
  source: number,
  { order_id, received_at, mark }: TrashMove,
): Promise<void> {
  await query(
    on,
    sql`insert into ${t.trashMoves} (source_id, order_id, received_at, mark)
      values (${source}, ${order_id}, ${received_at}, ${mark}) on conflict do nothing`,
  );
}

/** Whether the order was in the trash when this move arrived. The ledger also knows of deletions that were replayed or fixed. */
export function wasTrashed(
  on: Queryable,
  source: number,
  { order_id, received_at }: TrashMove,
): Promise<boolean> {
  const ofOrder = sql`(source_id, order_id) = (${source}, ${order_id})`;
  return isTrue(
    on,
    sql`coalesce((
      select mark = 'trashed' from ${t.trashMoves} where ${ofOrder} and (received_at, mark) <> (${received_at}, 'restored') and received_at <= ${received_at}
      order by received_at desc limit 1), false)
    or exists (select from ${t.facts} where ${ofOrder} and channel = ${DELETED_CHANNEL})`,
  );
}

/** An order is no longer crossed once a later statement wins it, or a person has decided. */
export async function readCrossedOrders(on: Queryable): Promise<CrossedOrder[]> {
  const ofOrder = sql`(source_id, order_id) = (move.source_id, move.order_id)`;
  return query<CrossedOrder>(
    on,
    sql`
      select name as source, move.order_id, case when fact.channel = ${DELETED_CHANNEL} then 'deleted' else 'restored' end as stands_as, move.received_at,
        (select max(day) from ${t.ledger} where ${ofOrder} and channel <> ${DELETED_CHANNEL}) as day
      from (select distinct source_id, order_id from ${t.trashMoves} where mark = 'restored') restored
      cross join lateral (select * from ${t.trashMoves} where (source_id, order_id) = (restored.source_id, restored.order_id) offset 0) move
      join ${t.sources} on sources.id = move.source_id
      cross join lateral (select event_id, channel from ${t.facts} where ${ofOrder} offset 0) fact
      where not is_decided
        and exists (select from ${t.trashMoves} where ${ofOrder} and mark <> move.mark and received_at >= move.received_at - ${OVERTAKING})
        and not exists (select from ${t.trashMoves} where ${ofOrder} and (received_at, mark) > (move.received_at, move.mark))
        and (starts_with(fact.event_id, move.order_id || '#trashed@') or starts_with(fact.event_id, move.order_id || '#restored@'))
      order by name, move.received_at`,
  );
}

/** Says that the order is rightly as it stands. */
export async function markDecided(
  tx: Transaction,
  source: number,
  { order_id, received_at }: CrossedOrder,
): Promise<void> {
  await query(
    tx,
    sql`update ${t.trashMoves} set is_decided = true where (source_id, order_id) = (${source}, ${order_id}) and received_at <= ${received_at}`,
  );
}

/** Stores the deletion as a webhook that has just arrived, so that it loads, reverts and reloads like any other. */
export async function insertDecidedDeletion(
  tx: Transaction,
  source: number,
  order_id: string,
): Promise<void> {
  await query(
    tx,
    sql`
    with stored as (
      insert into ${t.webhookBodies} (source_id, mark, body)
      values (${source}, 'trashed', ${Buffer.from(JSON.stringify({ id: order_id }))}) returning received_at)
    insert into ${t.trashMoves} (source_id, order_id, received_at, mark, is_decided)
    select ${source}, ${order_id}, received_at, 'trashed', true from stored`,
  );
}
