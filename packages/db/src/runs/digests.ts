// What a repair acts on, each as one short text, for the token of its preview.

import { sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { queryOne, queryValue } from "../query.ts";
import * as t from "../schema/tables.ts";
import { STANDS } from "./standing.ts";

/** The events that a run has withdrawn. */
export async function readWithdrawnDigest(tx: Transaction, run: number): Promise<string | null> {
  return queryValue<string | null>(
    tx,
    sql`select bit_xor(hashtextextended(event_id || hash::text, 0))::text as digest from ${t.withdrawnEvents} where withdrawn_run_id = ${run}`,
  );
}

/** A source's standing files, its repairs and the decisions in force. The arrival of webhooks changes none of it. */
export function readSourceDigest(tx: Transaction, source: number): Promise<object> {
  return queryOne<object>(
    tx,
    sql`
    select (
      select bit_xor(hashtextextended(id, 0))::text from ${t.batches}
      where not is_gathered and id in (select batch_id from ${t.runs} where source_id = ${source} and ${STANDS})) as files,
      (select max(commit_number) from ${t.runs} where source_id = ${source} and kind <> 'load') as last_repair,
      (select bit_xor(hashint8extended(id, decision_id))::text from ${t.problems} where source_id = ${source} and decision_id is not null) as decisions`,
  );
}
