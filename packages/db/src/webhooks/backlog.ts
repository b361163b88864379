import { type SQL, sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { query, queryColumn, type RowOf } from "../query.ts";
import * as t from "../schema/tables.ts";

export type GatheredBatch = RowOf<typeof t.webhookBatches, "id" | "batch_id" | "failures">;

/** Everything that was acknowledged and is not loaded, as `source_id`, `bodies` and `received_at`. */
export const BACKLOG: SQL = sql`(
  select source_id, 1 as bodies, received_at from ${t.webhookBodies}
  union all select source_id, bodies, received_at from ${t.webhookBatches})`;

/** For a row of the backlog: it has waited far longer than gathering takes, so something is down. */
export const IS_OVERDUE: SQL = sql`received_at < now() - interval '1 minute'`;

/** The sources that have a batch to load, or a body that has waited this long. */
export async function readSourcesToGather(db: Database, waitedMs: number): Promise<string[]> {
  return queryColumn<string>(
    db,
    sql`
    select name from ${t.sources}
    where id in (select source_id from ${t.webhookBatches})
      or (select received_at from ${t.webhookBodies} where source_id = sources.id order by id limit 1) <= now() - ${waitedMs} * interval '1 ms'`,
  );
}

/** A source's batches that wait to be loaded. Those that have failed come last, so that they hold up no other. */
export async function readGatheredBatches(db: Database, source: number): Promise<GatheredBatch[]> {
  return await query<GatheredBatch>(
    db,
    sql`select id::float8, batch_id, failures from ${t.webhookBatches} where source_id = ${source} order by failures, id`,
  );
}

export async function noteGatheredFailure(db: Database, { id, failures }: GatheredBatch): Promise<void> {
  await query(
    db,
    sql`update ${t.webhookBatches} set failures = failures + 1 where id = ${id} and failures = ${failures}`,
  );
}

export async function forgetGatheredBatch(db: Database, { id }: GatheredBatch): Promise<void> {
  await query(db, sql`delete from ${t.webhookBatches} where id = ${id}`);
}
