import { requireBatchOf } from "../../../data/run-batch.ts";
import { requireRun } from "@countonce/db/reads";
import { startRun } from "@countonce/pipeline/runs";
import { database } from "../../../data/database.ts";
import { optionalPolicy, optionalRequestKey, queryOf, wholeNumber } from "../../../data/parameters.ts";
import { route } from "../../../data/route.ts";
import { originOf, requireRunner } from "../../../data/runner.ts";
import { log } from "../../../server/log.ts";

export const POST = route(async (request) => {
  const query = queryOf(request);
  const policy = optionalPolicy(query.policy);
  const key = optionalRequestKey(query.key);
  const { summary } = await requireRun(database(), wholeNumber(query.run, "run"));
  const batch = await requireBatchOf(summary);
  const runId = await startRun(await requireRunner(), { batch, policy, origin: originOf(request) }, key);
  log("info", "Run requested", { run_id: runId, batch_id: batch.id, source: batch.sourceName });
  return Response.json({ run_id: runId }, { status: 202 });
});
