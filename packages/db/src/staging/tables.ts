import { randomBytes } from "node:crypto";
import type { Staging } from "@countonce/pipeline-core/contract";
import { type SQL, sql } from "drizzle-orm";
import { type Database, onlyRow, type Transaction } from "../database.ts";
import { isTrue, query } from "../query.ts";
import * as t from "../schema/tables.ts";
import { statement } from "../statement.ts";
import { unlessLocked } from "../transaction.ts";
import { STAGING_COLUMNS } from "./columns.ts";

/** The name comes back through Temporal, so it is checked before it goes into SQL. */
export function stagingTable(name: string): SQL {
  if (!/^staging_\d+_[0-9a-f]+$/.test(name)) throw new Error(`${name} is not the name of a staging table.`);
  return sql.raw(`countonce.${name}`);
}

/** Each attempt has a table of its own, so that one that timed out cannot touch its retry's rows. Returns its name. */
export async function createStaging(tx: Transaction, runId: number): Promise<string> {
  const name = `staging_${Math.abs(runId)}_${randomBytes(4).toString("hex")}`;
  await query(
    tx,
    sql`create unlogged table ${stagingTable(name)} (${STAGING_COLUMNS}) with (autovacuum_enabled = off)`,
  );
  return name;
}

export async function emptyStaging(tx: Transaction, name: string): Promise<void> {
  await query(tx, sql`truncate ${stagingTable(name)}`);
}

export async function dropStaging(tx: Transaction, name: string): Promise<void> {
  await query(tx, sql`drop table ${stagingTable(name)}`);
}

export const countStaged = statement<{ staging: string }, { staged: number }>(
  "Prove the staged rows",
  "Staging is empty after a Postgres crash. Unless every validated row is here, the batch is validated again.",
  ({ staging }) => sql`select count(*)::int as staged from ${stagingTable(staging)}`,
);

export async function isStagingWhole(
  tx: Transaction,
  { table, stagedRows, erasedCopy }: Staging,
  fileId: number,
): Promise<boolean> {
  // A restored dump may lack the table altogether, and an erasure may have replaced the file since it was read.
  const isCurrent = sql`to_regclass(${`countonce.${table}`}) is not null
    and (select ('x' || left(erased_sha256, 12))::bit(48)::bigint from ${t.files} where id = ${fileId})
      is not distinct from ${erasedCopy ?? null}::bigint`;
  if (!(await isTrue(tx, isCurrent))) return false;
  return onlyRow(await countStaged(tx, { staging: table })).staged === stagedRows;
}

/** The table of a run's latest attempt that was validated to its end. */
export async function findStaging(tx: Transaction, runId: number): Promise<string | undefined> {
  const [found] = await query<{ name: string }>(
    tx,
    sql`
    select relname as name from pg_class
    where relnamespace = 'countonce'::regnamespace and relname ~ ${`^staging_${runId}_[0-9a-f]+$`} order by oid desc limit 1`,
  );
  return found?.name;
}

/** Drops the staging tables of runs that are over. One that is in use, as by pg_dump, is left for the next call. */
export async function dropSpentStaging(db: Database): Promise<void> {
  const spent = await query<{ name: string }>(
    db,
    sql`
    select relname as name from pg_class
    where relname like 'staging\\_%' and relkind = 'r' and relnamespace = 'countonce'::regnamespace
      and not exists (select from ${t.runs} where status = 'running' and id::text = split_part(relname, '_', 2))`,
  );
  for (const { name } of spent) await unlessLocked(db, sql`drop table if exists ${stagingTable(name)}`);
}
