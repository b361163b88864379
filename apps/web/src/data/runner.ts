import { type RunRequest, startRun, type TemporalRunner } from "@countonce/pipeline/runs";
import { log } from "../server/log.ts";
import { CLIENT_HEADER } from "../server/request-headers.ts";
import { database } from "./database.ts";
import { askTemporal } from "./temporal.ts";

/** Proves that Temporal answers, so that an outage is reported and leaves no failed run behind. */
export function requireRunner(): Promise<TemporalRunner> {
  return askTemporal(async (temporal) => {
    await temporal.countWorkers();
    return { db: database(), temporal };
  });
}

/** The answer that `useStartRun` waits for. */
export async function answerWithRun(
  runner: TemporalRunner,
  request: RunRequest,
  key: string | null,
): Promise<Response> {
  const runId = await startRun(runner, request, key);
  log("info", "Run requested", {
    run_id: runId,
    batch_id: request.batch.id,
    source: request.batch.sourceName,
  });
  return Response.json({ run_id: runId }, { status: 202 });
}

/** Who asks, as a run records it. */
export function originOf(request: Request): string {
  return `console ${request.headers.get(CLIENT_HEADER)}`;
}
