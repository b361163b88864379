import { CountonceError, quote } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Database, Queryable } from "../database.ts";
import { isSource } from "../filters/filters.ts";
import { contentOf, EVENT_COLUMNS, editedOrders, WINNER_FIRST } from "../ledger/events.ts";
import { ledgerOf } from "../ledger/partitions.ts";
import { query } from "../query.ts";
import * as t from "../schema/tables.ts";
import type { LedgerRow } from "./ledger.ts";

export interface OrderEvent extends LedgerRow {
  /** Another event has its version and update time, and disagrees with it. */
  tied: boolean;
}

/** An order's events, the winner first. */
export async function requireOrderEvents(
  db: Database,
  source: string,
  orderId: string,
  limit: number,
): Promise<[OrderEvent, ...OrderEvent[]]> {
  const [winner, ...others] = await query<OrderEvent>(
    db,
    sql`
    select ${source}::text as source, ${EVENT_COLUMNS}, encode(hash, 'hex') as hash, run_id, line,
      (select file_name from ${t.runs} where id = run_id) as file_name,
      min(content) over revision <> max(content) over revision as tied
    from (
      select *, ${contentOf("ledger")}::text as content
      from ${t.ledger} where order_id = ${orderId} and ${isSource(source)}) event
    window revision as (partition by version, updated_at)
    order by ${WINNER_FIRST}
    limit ${limit}`,
  );
  if (winner) return [winner, ...others];
  throw new CountonceError(
    "not_found",
    `The source ${quote(source)} has no order ${quote(orderId)}. Its rows may be in quarantine, or in a file that did not load.`,
  );
}

/** An order whose events differ in their amount or tax, if there is one. */
export async function findEditedOrder(on: Queryable, source: number): Promise<string | undefined> {
  const [found] = await query<{ order_id: string }>(on, sql`${editedOrders(ledgerOf(source))} limit 1`);
  return found?.order_id;
}
