import { sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { GROUP } from "../grain.ts";
import { query } from "../query.ts";
import * as t from "../schema/tables.ts";

/** An invalid row has only the fields that are certain. */
export interface MissingEvent {
  line: number;
  order_id: string | null;
  day: string | null;
  channel: string | null;
  currency: string | null;
  amount_cents: bigint | null;
}

export interface MissingEvents {
  count: number;
  first: MissingEvent[];
}

/** The events that a run listed as not loaded, and that are still missing. */
export async function readMissingEvents(db: Database, runId: number, limit: number): Promise<MissingEvents> {
  const missing = sql`${t.unloadedEvents} where run_id = ${runId} and missing`;
  const [[all], first] = await Promise.all([
    query<{ count: number }>(db, sql`select count(*)::int from ${missing}`),
    query<MissingEvent>(
      db,
      sql`
      select line, order_id, ${GROUP}, amount_cents from ${missing} order by line limit ${limit}`,
    ),
  ]);
  return { count: all?.count ?? 0, first: [...first] };
}
