// Locks are taken in this order everywhere: periods, source, batch, run, commit counter. NO KEY UPDATE lets other
// sessions go on adding batches and runs that refer to the locked row.

import type { ConflictPolicy, RunStatus, Settlement, Who } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import { onlyRow, type Transaction } from "../database.ts";
import { literal, query } from "../query.ts";
import * as t from "../schema/tables.ts";
import { statement } from "../statement.ts";
import { cutOffIfStalled, tuneForBatch } from "../transaction.ts";

const PERIODS_LOCK = 0x70657269;

/** Every change to a source takes this first, so which days are closed stays the same until it ends. */
export async function sharePeriodsLock(tx: Transaction): Promise<void> {
  await query(tx, sql`select pg_advisory_xact_lock_shared(${literal(PERIODS_LOCK)})`);
}

/** Waits for the changes that are under way, and keeps later ones waiting. */
export async function lockPeriods(tx: Transaction): Promise<void> {
  await query(tx, sql`select pg_advisory_xact_lock(${literal(PERIODS_LOCK)})`);
}

export const lockSourceRow = statement<{ source: number }, { version: number }>(
  "Lock the source",
  "One commit at a time for each source. Later statements see every commit that held the lock before.",
  ({ source }) => sql`select version from ${t.sources} where id = ${literal(source)} for no key update`,
);

/** Every change to a source's events or decisions begins so. Returns the source's version. */
export async function lockSource(tx: Transaction, source: number): Promise<number> {
  await Promise.all([tuneForBatch(tx), cutOffIfStalled(tx), sharePeriodsLock(tx)]);
  return onlyRow(await lockSourceRow(tx, { source })).version;
}

/** No run of the batch can open meanwhile. */
export async function lockBatch(tx: Transaction, batch: string): Promise<void> {
  await query(tx, sql`select from ${t.batches} where id = ${batch} for no key update`);
}

/** What was asked of a run. */
export interface RunTerms {
  on_conflict: ConflictPolicy;
  settlement: Settlement | null;
  actor: Who;
}

export const lockRun = statement<{ run: number }, RunTerms & { status: RunStatus }>(
  "Lock the run",
  "If the run is already over, this is a retry: it returns the stored summary and changes nothing.",
  ({ run }) =>
    sql`select status, on_conflict, settlement, json_build_object('name', actor, 'from', asked_from) as actor
from ${t.runs} where id = ${literal(run)} for no key update`,
);

/** False if the run is over. Otherwise it cannot end before this transaction does. */
export async function keepRunOpen(tx: Transaction, run: number): Promise<boolean> {
  return (
    (await query(tx, sql`select from ${t.runs} where id = ${run} and status = 'running' for share`)).count > 0
  );
}

export const takeCommitNumber = statement<object, { commit_number: number }>(
  "Take a commit number",
  "Orders history across sources. Every source's commits wait for this counter, so only the movements and the summary come after it.",
  () => sql`update ${t.installation} set last_commit_number = last_commit_number + 1
returning last_commit_number as commit_number`,
);
