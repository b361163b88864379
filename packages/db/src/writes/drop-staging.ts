import type { Database } from "../database.ts";
import { sqlState } from "../errors.ts";
import { stagingTable } from "../statements/statement.ts";
import { inTransaction } from "./transaction.ts";

const LOCK_NOT_AVAILABLE = "55P03";

/** Drops the staging tables of runs that are over. One that is in use, as by pg_dump, is left for the next call. */
export async function dropSpentStaging(db: Database): Promise<void> {
  const spent = await db.$client<{ name: string }[]>`
    select relname as name from pg_class
    where relname like 'staging\\_%' and relkind = 'r' and relnamespace = 'countonce'::regnamespace
      and not exists (
        select from countonce.runs where status = 'running' and id::text = split_part(relname, '_', 2))`;
  for (const { name } of spent) {
    await inTransaction(db, async (tx) => {
      await tx`set local lock_timeout = '200ms'`;
      await tx.unsafe(`drop table if exists ${stagingTable(name)}`);
    }).catch((error: unknown) => {
      if (sqlState(error) !== LOCK_NOT_AVAILABLE) throw error;
    });
  }
}
