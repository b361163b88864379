import { CountonceError, quote } from "@countonce/pipeline-core";
import type { Database } from "../database.ts";
import { isSource } from "../lists/filters.ts";
import type { LedgerRow } from "../lists/ledger.ts";
import { contentOf, EVENT_COLUMNS, WINNER_FIRST } from "../statements/fragments.ts";

export interface OrderEvent extends LedgerRow {
  /** Another event has its version and update time, and disagrees with it. */
  tied: boolean;
}

/** An order's events, the winner first. */
export async function requireOrderEvents(
  { $client: sql }: Database,
  source: string,
  orderId: string,
  limit: number,
): Promise<[OrderEvent, ...OrderEvent[]]> {
  const [winner, ...others] = await sql<OrderEvent[]>`
    select ${source}::text as source, ${sql.unsafe(EVENT_COLUMNS)}, encode(hash, 'hex') as hash, run_id, line,
      (select file_name from countonce.runs where id = run_id) as file_name,
      min(content) over revision <> max(content) over revision as tied
    from (
      select *, ${sql.unsafe(contentOf("ledger"))}::text as content
      from countonce.ledger where order_id = ${orderId} and ${isSource(sql, source)}) event
    window revision as (partition by version, updated_at)
    order by ${sql.unsafe(WINNER_FIRST)}
    limit ${limit}`;
  if (winner) return [winner, ...others];
  throw new CountonceError(
    "not_found",
    `The source ${quote(source)} has no order ${quote(orderId)}. Its rows may be in quarantine, or in a file that did not load.`,
  );
}
