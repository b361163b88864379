import { sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { query, queryColumn } from "../query.ts";
import * as t from "../schema/tables.ts";

/** With 0 it has stopped. */
export async function noteWorkerAlive(db: Database, identity: string, forMs: number): Promise<void> {
  await query(
    db,
    sql`
    with forgotten as (delete from ${t.workers} where alive_until < now() - interval '1 hour' and identity <> ${identity})
    insert into ${t.workers} values (${identity}, now() + ${forMs}::float8 * interval '1 ms')
    on conflict (identity) do update set alive_until = excluded.alive_until`,
  );
}

export async function readSilentWorkers(db: Database): Promise<string[]> {
  return queryColumn<string>(db, sql`select identity from ${t.workers} where alive_until <= now()`);
}
