import { sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { GROUP } from "../grain.ts";
import { query, queryValue, type RowOf } from "../query.ts";
import * as t from "../schema/tables.ts";

/** An invalid row has only the fields that are certain. */
export type MissingEvent = RowOf<
  typeof t.unloadedEvents,
  "line" | "order_id" | "day" | "channel" | "currency" | "amount_cents"
>;

export interface MissingEvents {
  count: number;
  first: MissingEvent[];
}

/** The events that a run listed as not loaded, and that are still missing. */
export async function readMissingEvents(db: Database, runId: number, limit: number): Promise<MissingEvents> {
  const missing = sql`${t.unloadedEvents} where run_id = ${runId} and missing`;
  const [count, first] = await Promise.all([
    queryValue<number>(db, sql`select count(*)::int from ${missing}`),
    query<MissingEvent>(
      db,
      sql`select line, order_id, ${GROUP}, amount_cents from ${missing} order by line limit ${limit}`,
    ),
  ]);
  return { count, first: [...first] };
}
