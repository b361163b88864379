import { requireRun, requireSource } from "@countonce/db/reads";
import { receiveFile } from "@countonce/pipeline/operations";
import { type TemporalRunner, watchRun } from "@countonce/pipeline/runs";
import { CONFLICT_POLICIES, CountonceError, type Summary } from "@countonce/pipeline-core";
import { CONFLICT_ADVICE, plural } from "@countonce/pipeline-core/display";
import { z } from "zod";
import { actorOf } from "../data/actor.ts";
import { database } from "../data/database.ts";
import { statusOf } from "../data/route.ts";
import { BATCH_IS_BUSY, LONGEST_WAIT_SECONDS, requireRunner, startRunUnlessBusy } from "../data/runner.ts";
import { fileNameOf } from "../data/upload.ts";
import { runProblemBody, summaryBody } from "./bodies.ts";
import { fileName, fileOf } from "./file-body.ts";
import { json, type Operation } from "./operation.ts";
import { problem } from "./problem.ts";
import { numberParameter } from "./query.ts";

const parameters = z.object({
  name: fileName,
  on_conflict: z
    .enum(CONFLICT_POLICIES, `must be ${CONFLICT_POLICIES.join(" or ")}`)
    .optional()
    .describe("default: the source's policy"),
  snapshot_at: z.string().optional().describe("for a snapshot source: when the file was exported"),
  wait: numberParameter(0, LONGEST_WAIT_SECONDS, 25).describe(
    "seconds to wait for the run, once it has started",
  ),
});

/** The run as it stands when it ends, or when the time is up. */
async function summaryWithin(runner: TemporalRunner, runId: number, seconds: number): Promise<Summary> {
  const timeUp = AbortSignal.timeout(seconds * 1000);
  try {
    return await watchRun(runner, runId, {}, timeUp);
  } catch (error) {
    if (!timeUp.aborted) throw error;
    return (await requireRun(runner.db, runId)).summary;
  }
}

function outcomeOf(summary: Summary): Response {
  const { status, ...rest } = summary;
  if (status === "committed") return json(summary);
  if (status === "running") return json(summary, 202);
  const members = { ...rest, run_status: status };
  if (summary.error && status !== "rejected") {
    const { code, message } = summary.error;
    return problem(statusOf(new CountonceError(code, message)), code, message, members);
  }
  const detail =
    `Nothing was loaded: ${plural(summary.conflicts, "event id")} came with a different payload. ` +
    `See /api/conflicts?run=${summary.run_id}. ${CONFLICT_ADVICE.replace("\n", " ")} ` +
    "To load the other rows, send the file with on_conflict=quarantine-row.";
  return problem(409, "conflict", detail, members);
}

export const deliverBatch: Operation<typeof parameters> = {
  id: "deliver_batch",
  method: "POST",
  takesFile: true,
  path: "/api/sources/{name}/batches",
  summary: "Load a file. Sending the same request again is always safe",
  query: parameters,
  responses: {
    200: { description: "Committed. Some rows may be in quarantine.", body: summaryBody },
    202: { description: "Still running. Ask the address in `Location`.", body: summaryBody },
    409: { description: "Rejected for a conflict. Nothing was loaded.", body: runProblemBody },
    413: { description: "Past a limit. Nothing was loaded.", body: runProblemBody },
    422: { description: "Refused. Nothing was loaded.", body: runProblemBody },
    500: { description: "Failed.", body: runProblemBody },
    503: {
      description: "Postgres or Temporal is unreachable or busy. Send it again later.",
      body: runProblemBody,
    },
  },

  // Whatever can be refused without the body is refused first.
  async answer({ request, subject, query }) {
    const actor = actorOf(request);
    const source = await requireSource(database(), subject);
    const runner = await requireRunner();
    const batch = await receiveFile(runner.db, {
      source,
      actor,
      fileName: fileNameOf(query.name),
      snapshotAt: query.snapshot_at,
      bytes: fileOf(request),
    });
    const receivedAt = performance.now();
    const runId = await startRunUnlessBusy(
      runner,
      { batch, policy: query.on_conflict, actor },
      null,
      request.signal,
    );
    if (runId === null) return problem(503, "batch_busy", BATCH_IS_BUSY);
    const secondsLeft = Math.max(
      0,
      Math.round(LONGEST_WAIT_SECONDS - (performance.now() - receivedAt) / 1000),
    );
    const response = outcomeOf(await summaryWithin(runner, runId, Math.min(query.wait, secondsLeft)));
    response.headers.set("location", `/api/runs/${runId}`);
    return response;
  },
};
