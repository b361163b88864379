import type { ConflictPolicy, RunStatus, Settlement } from "@countonce/pipeline-core";
import type { IngestInput, Staging } from "@countonce/pipeline-core/contract";
import { onlyRow, type Transaction } from "../database.ts";
import { GATE, PROVE_STAGING } from "../statements/identity.ts";
import { LACKS_INDEXES } from "../statements/indexes.ts";
import { LOCK_RUN, LOCK_SOURCE, TAKE_COMMIT_NUMBER } from "../statements/locks.ts";
import { execute, type Scope } from "../statements/statement.ts";
import type { RunEnd } from "./finish-run.ts";
import { cutOffIfStalled, tuneForBatch } from "./transaction.ts";

/** What the gate and the commit decide on. */
export interface StagedRun extends IngestInput {
  sourceId: number;
  staging: Staging;
}

/** What was asked of a run. */
export interface RunTerms {
  on_conflict: ConflictPolicy;
  settlement: Settlement | null;
}

export function scopeOf({ runId, batchId, sourceId, staging }: StagedRun): Scope {
  return { run: runId, source: sourceId, batch: batchId, staging: staging.table };
}

const BULK_ROWS = 20_000;
/** About how many rows a scan reads in the time of one index look-up. */
const SCAN_ADVANTAGE = 4;

/** Whether one scan of the source's ledger costs less than a look-up for each staged row. */
export async function isBulk(tx: Transaction, { sourceId, staging }: StagedRun): Promise<boolean> {
  if (staging.stagedRows < BULK_ROWS) return false;
  const { events } = onlyRow(
    await tx<
      { events: number }[]
    >`select coalesce(sum("new"), 0)::float8 as events from countonce.runs where source_id = ${sourceId}`,
  );
  return staging.stagedRows * SCAN_ADVANTAGE >= events;
}

export async function lacksIndexes(tx: Transaction, source: number): Promise<boolean> {
  return onlyRow(await execute<{ first: boolean }>(tx, LACKS_INDEXES, { source })).first;
}

/** Every change to a source's events begins so. Returns the source's version. */
export async function lockSource(tx: Transaction, source: number): Promise<number> {
  await Promise.all([tuneForBatch(tx), cutOffIfStalled(tx)]);
  return onlyRow(await execute<{ version: number }>(tx, LOCK_SOURCE, { source })).version;
}

/** Every source's commits wait for this counter, so take it last. */
export async function takeCommitNumber(tx: Transaction): Promise<number> {
  return onlyRow(await execute<{ commit_number: number }>(tx, TAKE_COMMIT_NUMBER, {})).commit_number;
}

/** Locks the run and proves that its staged rows are the ones validated. */
export async function beginDecision(
  tx: Transaction,
  run: StagedRun,
): Promise<RunTerms | "over" | "staging_lost"> {
  const scope = scopeOf(run);
  const { status, ...terms } = onlyRow(await execute<RunTerms & { status: RunStatus }>(tx, LOCK_RUN, scope));
  if (status !== "running") return "over";
  // A restored dump may lack the table altogether.
  const found = await tx`select where to_regclass(${`countonce.${run.staging.table}`}) is not null`;
  if (found.count === 0) return "staging_lost";
  const { staged } = onlyRow(await execute<{ staged: number }>(tx, PROVE_STAGING, scope));
  return staged === run.staging.stagedRows ? terms : "staging_lost";
}

/** Records each event id that has two payloads. If there is one, this is how the run ends. */
export async function findRejection(tx: Transaction, run: StagedRun): Promise<RunEnd | null> {
  const bulk = (await isBulk(tx, run)) || (await lacksIndexes(tx, run.sourceId));
  const { conflicts } = onlyRow(await execute<{ conflicts: number }>(tx, GATE, { ...scopeOf(run), bulk }));
  return conflicts > 0 ? { status: "rejected", input_rows: run.staging.inputRows, conflicts } : null;
}
