import { explainError } from "@countonce/db";
import { type Batch, readOpenRuns, requireSource } from "@countonce/db/reads";
import { type Opening, openRun } from "@countonce/db/writes";
import {
  type Actor,
  type ConflictPolicy,
  DEFAULT_POLICY,
  requireRight,
  type Settlement,
  type Summary,
} from "@countonce/pipeline-core";
import { stopRun } from "../commit/steps.ts";
import { failIfAbandoned } from "./abandoned.ts";
import { provenanceOfBatch, readVersions } from "./provenance.ts";
import { type Runner, runDirectly, type TemporalRunner } from "./runner.ts";
import { type Watcher, watchRun } from "./watch.ts";

export interface RunRequest {
  batch: Batch;
  /** Default: the source's. */
  policy?: ConflictPolicy | undefined;
  actor: Actor;
  settlement?: Settlement;
  isGathered?: boolean;
}

/** A run that ends sooner shows no progress, and so is spared the polls and their connections. */
const QUICK_RUN_MS = 250;

type Claim = Exclude<Opening, { kind: "busy" }>;

/** Opens a run, or joins the batch's open run if that has the same policy. Any other open run is waited for. */
async function claimRun(
  runner: Runner,
  request: RunRequest,
  requestKey: string | null,
  watcher: Watcher,
): Promise<Claim> {
  requireRight(request.actor, "deliver");
  const { db } = runner;
  const { batch } = request;
  const temporal = "temporal" in runner ? runner.temporal : null;
  // In turn: side by side, each of these quick reads would first open a connection of its own.
  const versions = await readVersions(db);
  const source = await requireSource(db, batch.sourceName);
  for (const run of await readOpenRuns(db))
    if (run.batchId === batch.id) await failIfAbandoned(db, run, temporal);
  for (;;) {
    const opening = await openRun(db, {
      batch_id: batch.id,
      source_id: batch.sourceId,
      on_conflict: request.policy ?? source.settings.on_conflict ?? DEFAULT_POLICY,
      executor: temporal ? "temporal" : "direct",
      file_name: batch.fileName,
      actor: request.actor,
      is_gathered: request.isGathered,
      request_key: requestKey,
      settlement: request.settlement ?? null,
      provenance: provenanceOfBatch(versions, batch),
    });
    if (opening.kind !== "busy") return opening;
    watcher.onDelay?.(`Waiting for run ${opening.runId}, which is applying this batch on other terms.`);
    await watchRun(runner, opening.runId, {
      onDelay: (reason) => watcher.onDelay?.(reason),
      stop: watcher.stop,
    });
  }
}

async function handToTemporal({ db, temporal }: TemporalRunner, claim: Claim, batch: Batch): Promise<void> {
  if (claim.kind !== "opened") return;
  const input = { runId: claim.runId, batchId: batch.id };
  try {
    await temporal.startIngest(input);
  } catch (thrown) {
    // If the workflow did start, it finds its run over.
    const { code, message } = explainError(thrown);
    await stopRun(db, input, "failed", { code, message });
  } finally {
    await claim.release();
  }
}

/**
 * Starts a batch's workflow, and returns the run's number without waiting for it. Requests with one key share one
 * run. `stop` ends the wait for a run on other terms, with an error.
 */
export async function startRun(
  runner: TemporalRunner,
  request: RunRequest,
  requestKey: string | null = null,
  stop?: AbortSignal,
): Promise<number> {
  const claim = await claimRun(runner, request, requestKey, { stop });
  await handToTemporal(runner, claim, request.batch);
  return claim.runId;
}

/** Applies a batch, and returns the summary of the run that did. */
export async function applyBatch(
  runner: Runner,
  request: RunRequest,
  watcher: Watcher = {},
  requestKey: string | null = null,
): Promise<Summary> {
  const claim = await claimRun(runner, request, requestKey, watcher);
  if (claim.kind === "joined") {
    watcher.onDelay?.(`Run ${claim.runId} is already applying this batch; waiting for its result.`);
    const summary = await watchRun(runner, claim.runId, watcher);
    return summary.error?.code === "owner_lost" && requestKey === null
      ? applyBatch(runner, request, watcher)
      : summary;
  }
  if ("temporal" in runner) {
    await handToTemporal(runner, claim, request.batch);
    return watchRun(runner, claim.runId, watcher);
  }
  const done = new AbortController();
  // Only for the progress that it reports: the result comes from the steps.
  const watching =
    watcher.onStage &&
    setTimeout(() => watchRun(runner, claim.runId, watcher, done.signal).catch(() => {}), QUICK_RUN_MS);
  try {
    return await runDirectly(runner, { runId: claim.runId, batchId: request.batch.id });
  } finally {
    clearTimeout(watching);
    done.abort();
    await claim.release();
  }
}
