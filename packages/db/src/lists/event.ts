import { type Actor, CountonceError, may, type Payload, quote } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { isSource } from "../filters/filters.ts";
import { EVENT_COLUMNS, payloadOf } from "../ledger/events.ts";
import { query } from "../query.ts";
import * as t from "../schema/tables.ts";
import type { LedgerRow } from "./ledger.ts";

export interface LedgerEvent extends LedgerRow {
  payload: Payload;
  /** The id of its order's winning event. */
  winner: string | null;
}

/** Its unmapped columns are left out for a reader who may not see them. */
export async function requireEvent(
  db: Database,
  source: string,
  eventId: string,
  reader: Actor,
): Promise<LedgerEvent> {
  const [event] = await query<LedgerEvent>(
    db,
    sql`
    select ${source}::text as source, ${EVENT_COLUMNS}, encode(hash, 'hex') as hash, run_id, line,
      (select file_name from ${t.runs} where id = run_id) as file_name,
      ${payloadOf("ledger")} as payload,
      (select event_id from ${t.facts}
       where order_id = ledger.order_id and source_id = ledger.source_id) as winner
    from ${t.ledger} where event_id = ${eventId} and ${isSource(source)}`,
  );
  if (event && !may(reader, "see_rows")) delete event.payload.details;
  if (event) return event;
  throw new CountonceError(
    "not_found",
    `The source ${quote(source)} has no event ${quote(eventId)}. It may be in quarantine, or in a file that did not load.`,
  );
}
