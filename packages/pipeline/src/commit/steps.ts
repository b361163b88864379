// The transactions behind the steps of a load. Each may be taken any number of times, with the effect of one.

import type { Database } from "@countonce/db";
import { type Batch, needsMoreThanHashes, readLoadContext, readSourceOfRun } from "@countonce/db/reads";
import {
  allowIdling,
  awaitsEvents,
  clearStoppedRuns,
  countStaged,
  createStaging,
  cutOffIfStalled,
  findStaging,
  finishRun,
  hasOtherOpenRuns,
  inTransaction,
  isStagingWhole,
  isWorthScanning,
  keepRunOpen,
  type Load,
  landUnloadedEvents,
  limitLockWaits,
  listUnloadedEvents,
  lockRun,
  lockSource,
  mayNeedValidText,
  onlyRow,
  type RunEnd,
  type RunTerms,
  readErasures,
  recordAction,
  recordRunAlert,
  reviewUnloaded,
  type Transaction,
  tuneForBatch,
} from "@countonce/db/writes";
import type { RunError } from "@countonce/pipeline-core";
import type { IngestInput, Staging } from "@countonce/pipeline-core/contract";
import { plural } from "@countonce/pipeline-core/display";
import { finderOf } from "../erasure/delivery.ts";
import { unless } from "../unless.ts";
import { admitBatch } from "./admit.ts";
import { endWithCommit, planForReading } from "./change-totals.ts";
import { type Fill, fillStaging } from "./fill-staging.ts";
import { findRejection, loadStaged, StagingLacksText } from "./load-staged.ts";

/** A failed run lists its unloaded events only up to this many rows, so that the replay which mends it need not wait. */
const MOST_FAILED_ROWS = 100_000;

class RunIsOver extends Error {}

/** Validates a file into a staging table, all or nothing. Null if the run has ended meanwhile. */
export function stageRows(db: Database, run: number, fill: Fill): Promise<Staging | null> {
  return inTransaction(db, async (tx) => {
    await Promise.all([tuneForBatch(tx), allowIdling(tx)]);
    const table = await createStaging(tx, run);
    // The text of valid rows is half of staging, and few runs need it.
    const staging = await fillStaging(tx, table, await mayNeedValidText(tx, run), fill, run);
    // Either the run's end waits for this table and then drops it, or this sees the end and rolls back.
    await cutOffIfStalled(tx);
    if (!(await keepRunOpen(tx, run))) throw new RunIsOver();
    return staging;
  }).catch(unless(RunIsOver, null));
}

/** Locks the run, and proves that its staged rows are the ones validated. */
async function openDecision(
  tx: Transaction,
  run: number,
  { fileId }: Batch,
  staging: Staging,
): Promise<RunTerms | "over" | "staging_lost"> {
  const { status, ...terms } = onlyRow(await lockRun(tx, { run }));
  if (status !== "running") return "over";
  return (await isStagingWhole(tx, staging, fileId)) ? terms : "staging_lost";
}

async function loadOf(
  tx: Transaction,
  run: number,
  batch: Pick<Batch, "id" | "sourceId">,
  { table, stagedRows }: Pick<Staging, "table" | "stagedRows">,
): Promise<Load> {
  const plan = await planForReading(tx, batch.sourceId, stagedRows);
  return { run, source: batch.sourceId, batch: batch.id, staging: table, plan };
}

/** Notes which of a batch's events are missing, for a run that loads nothing. */
async function listUnloaded(tx: Transaction, load: Load): Promise<void> {
  await listUnloadedEvents(tx, load);
  await reviewUnloaded(tx, load.source, load.batch);
}

async function endRejected(tx: Transaction, load: Load, rejection: RunEnd): Promise<"over"> {
  await listUnloaded(tx, load);
  await finishRun(tx, load.run, rejection);
  await recordRunAlert(tx, load.run);
  return "over";
}

/** An early exit that spares the source's lock. It is never the proof: the commit decides again. */
export function gateRun(
  db: Database,
  run: number,
  batch: Batch,
  staging: Staging,
): Promise<"passed" | "over" | "staging_lost"> {
  return inTransaction(db, async (tx) => {
    await Promise.all([tuneForBatch(tx), cutOffIfStalled(tx)]);
    const source = batch.sourceId;
    // With nobody waiting for the lock, a large batch need not be compared with the ledger twice.
    if (
      (await isWorthScanning(tx, source, staging.stagedRows)) &&
      !(await hasOtherOpenRuns(tx, { run, source }))
    )
      return "passed";
    const terms = await openDecision(tx, run, batch, staging);
    if (typeof terms === "string") return terms;
    if (terms.on_conflict !== "reject-batch") return "passed";
    // Which of such a batch's rows are known, or left out, only its commit works out.
    if (staging.hasFixes || (await needsMoreThanHashes(tx, batch.id))) return "passed";
    const load = await loadOf(tx, run, batch, staging);
    const rejection = await findRejection(tx, load, staging);
    return rejection ? await endRejected(tx, load, rejection) : "passed";
  });
}

/** The guarantee lives here: one transaction that locks the source, decides identity and stores the summary under the run. */
export function commitRun(
  db: Database,
  run: number,
  batch: Batch,
  staging: Staging,
): Promise<"over" | "staging_lost"> {
  return inTransaction(db, async (tx) => {
    const scope = { run, source: batch.sourceId, batch: batch.id };
    await lockSource(tx, scope.source);
    const terms = await openDecision(tx, run, batch, staging);
    if (typeof terms === "string") return terms;
    const context = await readLoadContext(tx, scope);
    admitBatch(batch, context);

    const end = await loadStaged(tx, { ...scope, staging, terms, context });
    if (end.status === "rejected") return await endRejected(tx, await loadOf(tx, run, batch, staging), end);
    await clearStoppedRuns(tx, scope.source);
    if (await awaitsEvents(tx, scope.source))
      await landUnloadedEvents(tx, await loadOf(tx, run, batch, staging));
    const { actor, settlement } = terms;
    const decided = settlement
      ? `settled ${plural(settlement.lines.length, "conflict")} of ${batch.fileName}, by ${settlement.choice}`
      : staging.hasFixes && `loaded fixes from ${batch.fileName}`;
    if (decided)
      await recordAction(tx, {
        actor,
        sourceId: scope.source,
        description: decided,
        run,
        note: settlement?.note,
      });
    await endWithCommit(tx, scope, end);
    if (end.quarantined) await recordRunAlert(tx, run);
    return "over" as const;
  }).catch(unless(StagingLacksText, "staging_lost"));
}

function listUnloadedOfFailed(
  db: Database,
  { runId, batchId }: IngestInput,
  sourceId: number,
): Promise<void> {
  return inTransaction(db, async (tx) => {
    await Promise.all([tuneForBatch(tx), cutOffIfStalled(tx), limitLockWaits(tx, "1s")]);
    const table = await findStaging(tx, runId);
    if (!table) return;
    const { staged } = onlyRow(await countStaged(tx, { staging: table }));
    // Staging is whole, or else emptied by a Postgres crash.
    if (staged === 0 || staged > MOST_FAILED_ROWS) return;
    await listUnloaded(tx, await loadOf(tx, runId, { id: batchId, sourceId }, { table, stagedRows: staged }));
  });
}

/** Ends a run without loading anything. It can then never commit. */
export async function stopRun(
  db: Database,
  input: IngestInput,
  status: "refused" | "failed",
  error: RunError,
): Promise<void> {
  const source = await inTransaction(db, async (tx) => {
    await cutOffIfStalled(tx);
    const source = await readSourceOfRun(tx, input.runId, input.batchId);
    if (!source) return null;
    // The message may quote a file that an erasure has replaced since. The lock waits for one that is under way.
    await lockRun(tx, { run: input.runId });
    const message = finderOf(await readErasures(tx))?.maskMessage(error.message, "none") ?? error.message;
    if (!(await finishRun(tx, input.runId, { status, error: { ...error, message } }))) return null;
    await recordRunAlert(tx, input.runId);
    return source;
  });
  // What failed the run may fail this too. Its orders are then not known, which is safe.
  if (source && status === "failed") await listUnloadedOfFailed(db, input, source).catch(() => {});
}
