import { randomBytes } from "node:crypto";
import type { Staging } from "@countonce/pipeline-core/contract";
import type { Database, Transaction } from "../database.ts";
import { stagingTable } from "../statements/statement.ts";
import { STAGING_COLUMNS } from "./staging-columns.ts";
import { StagingWriter } from "./staging-writer.ts";
import { cutOffIfStalled, inTransaction, tuneForBatch } from "./transaction.ts";

class RunIsOver extends Error {}

/**
 * Under reject-batch a conflict is quarantined only if it is settled, or already known. Otherwise the text of valid
 * rows, which is half of staging, is left out. If the commit needs it after all, the next attempt has it.
 */
async function mayQuarantineConflicts(tx: Transaction, runId: number): Promise<boolean> {
  const found = await tx`
    select from countonce.runs
    where id = ${runId} and (on_conflict <> 'reject-batch' or settlement is not null
      or exists (select from countonce.run_stages where run_id = runs.id and stage = 'commit')
      or exists (select from countonce.quarantine_problems where source_id = runs.source_id and reason = 'payload_conflict'))`;
  return found.count > 0;
}

/**
 * Fills a staging table of this attempt's own, all or nothing, so that an attempt that timed out cannot
 * touch its retry's rows. `fill` returns the number of input rows. Null if the run has ended meanwhile.
 */
export async function stageRows(
  db: Database,
  runId: number,
  fill: (writer: StagingWriter) => Promise<number>,
): Promise<Staging | null> {
  const table = `staging_${runId}_${randomBytes(4).toString("hex")}`;
  try {
    return await inTransaction(db, async (tx) => {
      await tuneForBatch(tx);
      // Reading a large file may rightly leave this session idle, and it holds no lock that others need.
      await tx`set local idle_in_transaction_session_timeout = 0`;
      await tx.unsafe(
        `create unlogged table ${stagingTable(table)} (${STAGING_COLUMNS}) with (autovacuum_enabled = off)`,
      );
      const hasValidText = await mayQuarantineConflicts(tx, runId);
      const writer = new StagingWriter(tx, stagingTable(table), hasValidText);
      const inputRows = await fill(writer).finally(() => writer.flush());

      // Either the run's end waits for this table and then drops it, or this sees the end and rolls back.
      await cutOffIfStalled(tx);
      const open = await tx`select from countonce.runs where id = ${runId} and status = 'running' for share`;
      if (open.count === 0) throw new RunIsOver();
      return { table, inputRows, ...writer.staged };
    });
  } catch (error) {
    if (error instanceof RunIsOver) return null;
    throw error;
  }
}
