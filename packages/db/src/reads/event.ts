import { CountonceError, type Payload, quote } from "@countonce/pipeline-core";
import type { Database } from "../database.ts";
import { isSource } from "../lists/filters.ts";
import type { LedgerRow } from "../lists/ledger.ts";
import { EVENT_COLUMNS, payloadOf } from "../statements/fragments.ts";

export interface LedgerEvent extends LedgerRow {
  payload: Payload;
  /** The id of its order's winning event. */
  winner: string | null;
}

export async function requireEvent(
  { $client: sql }: Database,
  source: string,
  eventId: string,
): Promise<LedgerEvent> {
  const [event] = await sql<LedgerEvent[]>`
    select ${source}::text as source, ${sql.unsafe(EVENT_COLUMNS)}, encode(hash, 'hex') as hash, run_id, line,
      (select file_name from countonce.runs where id = run_id) as file_name,
      ${sql.unsafe(payloadOf("ledger"))} as payload,
      (select event_id from countonce.facts
       where order_id = ledger.order_id and source_id = ledger.source_id) as winner
    from countonce.ledger where event_id = ${eventId} and ${isSource(sql, source)}`;
  if (event) return event;
  throw new CountonceError(
    "not_found",
    `The source ${quote(source)} has no event ${quote(eventId)}. It may be in quarantine, or in a file that did not load.`,
  );
}
