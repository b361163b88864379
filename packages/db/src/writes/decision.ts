import type { ConflictPolicy, RunStatus } from "@countonce/pipeline-core";
import type { IngestInput, Staging } from "@countonce/pipeline-core/contract";
import { onlyRow, type Transaction } from "../database.ts";
import { GATE, PROVE_STAGING } from "../statements/identity.ts";
import { LOCK_RUN } from "../statements/locks.ts";
import { execute, type Scope } from "../statements/statement.ts";
import { finishRun } from "./finish-run.ts";

/** What the gate and the commit decide on. */
export interface StagedRun extends IngestInput {
  sourceId: number;
  staging: Staging;
}

export function scopeOf({ runId, batchId, sourceId, staging }: StagedRun): Scope {
  return { run: runId, source: sourceId, batch: batchId, staging: staging.table };
}

/** Locks the run and proves that its staged rows are the ones validated. Gives the policy to decide under. */
export async function beginDecision(
  tx: Transaction,
  run: StagedRun,
): Promise<ConflictPolicy | "over" | "staging_lost"> {
  const scope = scopeOf(run);
  const locked = onlyRow(
    await execute<{ status: RunStatus; on_conflict: ConflictPolicy }>(tx, LOCK_RUN, scope),
  );
  if (locked.status !== "running") return "over";
  // A restored dump may lack the table altogether.
  const found = await tx`select where to_regclass(${`countonce.${run.staging.table}`}) is not null`;
  if (found.count === 0) return "staging_lost";
  const { staged } = onlyRow(await execute<{ staged: number }>(tx, PROVE_STAGING, scope));
  return staged === run.staging.stagedRows ? locked.on_conflict : "staging_lost";
}

/** Rejects the run, with its findings, if any event id has two payloads. */
export async function rejectIfConflicting(tx: Transaction, run: StagedRun): Promise<boolean> {
  const { conflicts } = onlyRow(await execute<{ conflicts: number }>(tx, GATE, scopeOf(run)));
  if (conflicts > 0)
    await finishRun(tx, run, { status: "rejected", input_rows: run.staging.inputRows, conflicts });
  return conflicts > 0;
}
