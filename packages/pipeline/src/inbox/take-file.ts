import { basename } from "node:path/posix";
import { explainError } from "@countonce/db";
import { readBatchVerdict, type Source } from "@countonce/db/reads";
import { type FileOutcome, recordOutcome, type WaitingFile } from "@countonce/db/writes";
import { DEFAULT_POLICY, isRetried, unattended } from "@countonce/pipeline-core";
import { receiveFile, requireSizeWithinLimit } from "../operations/receive.ts";
import type { Runner } from "../runs/runner.ts";
import { applyBatch } from "../runs/start.ts";
import { FileChanged } from "./store.ts";

/** A file that kills every worker must not do so for ever. */
const MOST_FAILURES = 10;
const INBOX = unattended("inbox");

export interface FileTaking {
  runner: Runner;
  source: Source;
  sweep: number;
  file: WaitingFile;
  bytes: AsyncIterable<Uint8Array>;
  /** Ends the wait for the run, which goes on by itself. */
  stop: AbortSignal;
}

async function load(
  { runner, source, file, bytes, stop }: FileTaking,
  fileName: string,
): Promise<FileOutcome> {
  requireSizeWithinLimit(file.size);
  const batch = await receiveFile(runner.db, {
    source,
    actor: INBOX,
    fileName,
    bytes,
    modifiedAt: new Date(file.modified_at),
  });
  const policy = source.settings.on_conflict ?? DEFAULT_POLICY;
  // A file that was only touched, renamed or copied is the same batch, and has been reported.
  const earlier = await readBatchVerdict(runner.db, batch.id, policy);
  if (earlier.status !== "failed") {
    return {
      state: earlier.status === "rejected" || earlier.status === "refused" ? "stuck" : "loaded",
      runId: earlier.runId,
    };
  }
  // With this key, an attempt that overlaps its retry shares the retry's run.
  const key = `inbox-${policy}-after-${earlier.runId}`;
  const summary = await applyBatch(runner, { batch, policy, actor: INBOX }, { stop }, key);
  const { run_id: runId, status, error } = summary;
  if (status !== "failed" || !error) return { state: status === "committed" ? "loaded" : "stuck", runId };
  const mayPass = isRetried(error.code) || error.code === "staging_lost";
  return { state: mayPass && file.failures + 1 < MOST_FAILURES ? "waiting" : "stuck", failed: true, runId };
}

/** Deals with one file and records how. It throws only for a fault that the other files would meet too. */
export async function takeFile(taking: FileTaking): Promise<void> {
  const { runner, source, sweep, file } = taking;
  const fileName = basename(file.location);
  const record = (outcome: FileOutcome): Promise<void> =>
    recordOutcome(runner.db, source, sweep, file, fileName, outcome);
  try {
    await record(await load(taking, fileName));
  } catch (thrown) {
    if (thrown instanceof FileChanged) return await record({ state: "waiting" });
    const { code, kind, message } = explainError(thrown);
    if (kind === "refused") return await record({ state: "stuck", refusal: { code, message } });
    // In case it is this file that hangs, the next sweep starts with the others.
    if (code.startsWith("inbox_")) await record({ state: "waiting", failed: true });
    throw thrown;
  }
}
