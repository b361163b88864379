import { type Database, explainError } from "@countonce/db";
import { readFileBytes, readStages, requireBatch, requireRun } from "@countonce/db/reads";
import {
  addRunNotes,
  beginStage,
  dropSpentStaging,
  summariseHashes,
  updateStage,
} from "@countonce/db/writes";
import { CountonceError, type RunError, type Stage, type Versions } from "@countonce/pipeline-core";
import {
  type Finished,
  type IngestInput,
  type IngestSteps,
  isWithheld,
} from "@countonce/pipeline-core/contract";
import { commitRun, gateRun, stageRows, stopRun } from "../commit/steps.ts";
import { reviewAfterCommit } from "../reconcile/review.ts";
import { readVersions } from "../runs/provenance.ts";
import { findCutCopies } from "./cut-file.ts";
import type { Threads } from "./threads.ts";
import { validateFile } from "./validate-file.ts";

export { stageRows } from "../commit/steps.ts";
export { openThreads, type Threads } from "./threads.ts";
export { type FileToRead, validateFile } from "./validate-file.ts";

const PROGRESS_EVERY_MS = 250;

/** For bookkeeping whose failure must not hide the result: a later step or sweep makes up for it. */
function makeUpLater(): void {}

/** `signalOf` gives the signal that aborts when the current attempt has been given up. With no `threads`, every file is validated on this one. */
export function createSteps(
  db: Database,
  signalOf: () => AbortSignal | undefined = () => undefined,
  threads?: Threads,
): IngestSteps {
  let versions: Versions | undefined;

  async function finished({ runId }: IngestInput): Promise<Finished> {
    await dropSpentStaging(db).catch(makeUpLater);
    return { summary: (await requireRun(db, runId)).summary };
  }

  /** Records the attempt, and turns a refusal into the run's end. `work` gives null once the run is over. */
  async function attempt<Result>(
    stage: Stage,
    input: IngestInput,
    work: () => Promise<Result | null>,
  ): Promise<Result | Finished> {
    try {
      versions ??= await readVersions(db);
      const result = (await beginStage(db, input, stage, versions)) ? await work() : null;
      if (result === null) return await finished(input);
      await updateStage(db, input.runId, stage, "finished");
      return result;
    } catch (thrown) {
      const error = explainError(thrown);
      if (error.kind === "refused") {
        await stopRun(db, input, "refused", { code: error.code, message: error.message });
        return await finished(input);
      }
      const failure = { last_failure: error.message, last_failure_code: error.code };
      await updateStage(db, input.runId, stage, failure).catch(makeUpLater);
      throw error;
    }
  }

  /** Gives an error back the message that was withheld from Temporal, which its attempt recorded. */
  async function inFull({ runId }: IngestInput, error: RunError): Promise<RunError> {
    if (!isWithheld(error.message)) return error;
    const stages = await readStages(db, runId);
    const failed = stages.find((stage) => !stage.finished_at && stage.last_failure_code === error.code);
    return { code: error.code, message: failed?.last_failure ?? error.message };
  }

  function progressReporter(runId: number): (share: number) => void {
    const signal = signalOf();
    let due = performance.now() + PROGRESS_EVERY_MS;
    return (progress) => {
      if (signal?.aborted)
        throw new CountonceError("owner_lost", "The attempt was stopped before it finished.");
      if (performance.now() < due) return;
      due = Number.POSITIVE_INFINITY;
      updateStage(db, runId, "validate", { progress })
        .catch(makeUpLater)
        .then(() => {
          due = performance.now() + PROGRESS_EVERY_MS;
        });
    };
  }

  return {
    validate: (input) =>
      attempt("validate", input, async () => {
        const batch = await requireBatch(db, input.batchId);
        const file = { reading: batch, size: batch.fileSize, open: () => readFileBytes(db, batch) };
        const onProgress = progressReporter(input.runId);
        await addRunNotes(db, input.runId, await findCutCopies(db, batch));
        const staging = await stageRows(db, input.runId, (writer) =>
          validateFile(file, writer, onProgress, threads),
        );
        if (!staging || !batch.erasedCopy) return staging && { staging };
        return { staging: { ...staging, erasedCopy: Number.parseInt(batch.erasedCopy.slice(0, 12), 16) } };
      }),

    gate: (input, staging) =>
      attempt("gate", input, async () => {
        const outcome = await gateRun(db, input.runId, await requireBatch(db, input.batchId), staging);
        return {
          passed: { passed: true } as const,
          staging_lost: { stagingLost: true } as const,
          over: null,
        }[outcome];
      }),

    commit: (input, staging) =>
      attempt("commit", input, async () => {
        const batch = await requireBatch(db, input.batchId);
        const outcome = await commitRun(db, input.runId, batch, staging);
        if (outcome === "over")
          await Promise.all([summariseHashes(db, batch.sourceId).catch(makeUpLater), reviewAfterCommit(db)]);
        return outcome === "over" ? null : ({ stagingLost: true } as const);
      }),

    async fail(input, error) {
      await stopRun(db, input, "failed", await inFull(input, error));
      return await finished(input);
    },
  };
}
