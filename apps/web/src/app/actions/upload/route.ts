import { requireSource } from "@countonce/db/reads";
import { receiveFile, requireSizeWithinLimit, startRun } from "@countonce/pipeline/runs";
import { database } from "../../../data/database.ts";
import { optionalPolicy, optionalRequestKey, queryOf, requiredText } from "../../../data/parameters.ts";
import { route } from "../../../data/route.ts";
import { originOf, requireRunner } from "../../../data/runner.ts";
import { bodyOf, fileNameOf } from "../../../data/upload.ts";
import { log } from "../../../server/log.ts";

/** The body is the file itself, and streams into Postgres. Whatever can be refused without it is refused first. */
export const POST = route(async (request) => {
  const query = queryOf(request);
  const policy = optionalPolicy(query.policy);
  const key = optionalRequestKey(query.key);
  const fileName = fileNameOf(requiredText(query.name, "file"));
  requireSizeWithinLimit(Number(request.headers.get("content-length")));
  const source = await requireSource(database(), requiredText(query.source, "source"));
  const runner = await requireRunner();
  const batch = await receiveFile(runner.db, {
    source,
    fileName,
    bytes: bodyOf(request),
    snapshotAt: query.snapshot_at || undefined,
    modifiedAt: /^\d{1,14}$/.test(query.modified ?? "") ? new Date(Number(query.modified)) : undefined,
  });
  const runId = await startRun(runner, { batch, policy, origin: originOf(request) }, key);
  log("info", "Run requested", { run_id: runId, batch_id: batch.id, source: batch.sourceName });
  return Response.json({ run_id: runId }, { status: 202 });
});
