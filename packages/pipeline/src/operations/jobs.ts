// A repair can take longer than a browser waits. So the console stores it as a job, has a worker do it, and asks for the outcome.

import { setTimeout as delay } from "node:timers/promises";
import { type Database, explainError } from "@countonce/db";
import { type Batch, readJob } from "@countonce/db/reads";
import { finishJob, storeJob, type Transaction } from "@countonce/db/writes";
import {
  type Actor,
  CountonceError,
  type ErasedValue,
  type Right,
  type RunError,
  requireRight,
} from "@countonce/pipeline-core";
import type { SourceDefinition } from "@countonce/pipeline-core/source-file";
import type { Temporal } from "../runs/temporal.ts";
import { applySource } from "./apply-source.ts";
import { type ConfirmOptions, PreviewChanged } from "./confirm.ts";
import { erase } from "./erase.ts";
import { rebuild } from "./rebuild.ts";
import { reload } from "./reload.ts";
import { removeSource } from "./remove-source.ts";
import { revert } from "./revert.ts";
import { verifyAndRecord } from "./verify.ts";

export type Job = { actor: Actor } & (
  | ({ operation: "revert"; batch: Batch; note: string | undefined } & ConfirmOptions)
  | ({ operation: "reload"; definition: SourceDefinition; yaml: string; basedOn: number } & ConfirmOptions)
  | { operation: "apply"; definition: SourceDefinition; yaml: string; basedOn: number }
  | ({ operation: "remove"; source: string } & ConfirmOptions)
  | ({ operation: "erase"; values: ErasedValue[] } & ConfirmOptions)
  | { operation: "rebuild" }
  | { operation: "verify" }
);

type Outcome = { result: unknown } | { error: RunError } | { newPreview: object };

const POLL_MS = 100;

type BeforeCommit = (tx: Transaction, result: unknown) => Promise<void>;
/** A job, with what stores its result in the transaction that does it. */
type Given<Name> = Extract<Job, { operation: Name }> & { beforeCommit: BeforeCommit };

/** Each operation requires its right too. Requiring it first spares a stored job, and keeps a job's outcome from other roles. */
const OPERATIONS = {
  revert: ["revert", (db, job) => revert(db, job.batch, job)],
  reload: ["change_sources", (db, job) => reload(db, job.definition, job.yaml, job)],
  apply: ["change_sources", (db, job) => applySource(db, job.definition, job.yaml, job)],
  remove: ["change_sources", (db, job) => removeSource(db, job.source, job)],
  erase: ["erase", (db, job) => erase(db, job.values, job)],
  rebuild: ["rebuild", (db, job) => rebuild(db, job.actor)],
  verify: ["verify", (db, job) => verifyAndRecord(db, job.actor)],
} satisfies { [Name in Job["operation"]]: [Right, (db: Database, job: Given<Name>) => Promise<unknown>] };

export type JobResult<Of extends Job> = Awaited<ReturnType<(typeof OPERATIONS)[Of["operation"]][1]>>;

function operate(db: Database, job: Job, beforeCommit: BeforeCommit): Promise<unknown> {
  // TypeScript cannot tell that the entry and the job are of one operation.
  return OPERATIONS[job.operation][1](db, { ...job, beforeCommit } as never);
}

/** Does a job unless it has an outcome. A repair stores that as it commits, so it is done once however often this is called. */
export async function performJob(db: Database, id: string): Promise<void> {
  const job = await readJob<Job, Outcome>(db, id);
  if (!job || job.outcome) return;
  const outcome: Outcome = await operate(db, job.request, async (tx, result) => {
    if (!(await finishJob(tx, id, { result }))) throw new Error("The job was finished by another attempt.");
  }).then(
    (result) => ({ result }),
    (thrown: unknown) => {
      if (thrown instanceof PreviewChanged) return { newPreview: thrown.preview };
      const error = explainError(thrown);
      if (error.kind === "outage") throw error;
      return { error: { code: error.code, message: error.message } };
    },
  );
  await finishJob(db, id, outcome);
}

export async function submitJob(db: Database, job: Job): Promise<string> {
  requireRight(job.actor, OPERATIONS[job.operation][0]);
  return await storeJob(db, job);
}

async function requireJob(db: Database, id: string): Promise<{ request: Job; outcome: Outcome | null }> {
  const job = await readJob<Job, Outcome>(db, id);
  if (job) return job;
  throw new CountonceError("not_found", "This request is too old. See the runs for what became of it.");
}

const performedHere = new Map<string, Promise<void>>();

/**
 * Sees that a job is under way, in a worker or else in this process, and waits a while for it. Gives its result, throws
 * its error, or gives null if it goes on. Pass Temporal only if it has a worker.
 */
export async function awaitJob(
  db: Database,
  temporal: Temporal | null,
  id: string,
  patienceMs: number,
  actor: Actor,
): Promise<{ result: unknown } | null> {
  const deadline = performance.now() + patienceMs;
  requireRight(actor, OPERATIONS[(await requireJob(db, id)).request.operation][0]);
  const handToWorker = () =>
    temporal?.startJob(id).then(
      () => true,
      () => false,
    );
  if (!performedHere.has(id) && !(await handToWorker())) {
    const work = performJob(db, id).finally(() => performedHere.delete(id));
    // Reported below, to whoever is waiting then.
    work.catch(() => {});
    performedHere.set(id, work);
  }
  do {
    await Promise.race([delay(POLL_MS), performedHere.get(id) ?? delay(POLL_MS)]);
    const job = await requireJob(db, id);
    if (job.outcome && "error" in job.outcome)
      throw new CountonceError(job.outcome.error.code, job.outcome.error.message);
    if (job.outcome && "newPreview" in job.outcome) throw new PreviewChanged(job.outcome.newPreview);
    if (job.outcome) return job.outcome;
  } while (performance.now() < deadline);
  return null;
}
