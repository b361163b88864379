import { type RunRequest, startRun } from "@countonce/pipeline/operations";
import type { TemporalRunner } from "@countonce/pipeline/runs";
import { log } from "../server/log.ts";
import { database } from "./database.ts";
import { askTemporal } from "./temporal.ts";

// Under the five minutes after which the server cuts a silent connection.
export const LONGEST_WAIT_SECONDS = 240;
export const BATCH_IS_BUSY =
  "Another run is still applying this batch on other terms. Try again when it has ended.";

/** Proves that Temporal answers, so that an outage is reported and leaves no failed run behind. */
export function requireRunner(): Promise<TemporalRunner> {
  return askTemporal(async (temporal) => {
    await temporal.countWorkers();
    return { db: database(), temporal };
  });
}

/** Null if the batch's run on other terms outlasts the wait, or the client leaves first. No run then starts later. */
export async function startRunUnlessBusy(
  runner: TemporalRunner,
  request: RunRequest,
  key: string | null,
  clientLeft?: AbortSignal,
): Promise<number | null> {
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  const timer = setTimeout(abort, LONGEST_WAIT_SECONDS * 1000);
  if (clientLeft?.aborted) abort();
  clientLeft?.addEventListener("abort", abort);
  try {
    const runId = await startRun(runner, request, key, stop.signal);
    const { id, sourceName } = request.batch;
    log("info", "Run requested", { run_id: runId, batch_id: id, source: sourceName });
    return runId;
  } catch (error) {
    if (error instanceof Error && error.name === "AbortError") return null;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
