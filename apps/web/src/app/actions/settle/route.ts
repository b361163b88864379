import { readConflictsToSettle, requireRun } from "@countonce/db/reads";
import { settlementRequest } from "@countonce/pipeline/repair";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { database } from "../../../data/database.ts";
import { noteOf } from "../../../data/note.ts";
import { optionalRequestKey, queryOf, wholeNumber } from "../../../data/parameters.ts";
import { route } from "../../../data/route.ts";
import { answerWithRun, originOf, requireRunner } from "../../../data/runner.ts";
import { readSettledLines } from "../../../data/settled.ts";

/** "All" never overturns an earlier decision. */
async function unsettledLines(runId: number): Promise<number[]> {
  const settled = await readSettledLines((await requireRun(database(), runId)).summary);
  const conflicts = await readConflictsToSettle(database(), runId);
  const lines = conflicts.map(({ line }) => line).filter((line) => !settled.has(line));
  if (lines.length > 0) return lines;
  throw new CountonceError("usage", `Run ${runId} has no conflict left to settle. Reload the page.`);
}

export const POST = route(async (request) => {
  const query = queryOf(request);
  const { choice } = query;
  if (choice !== "keep" && choice !== "take")
    throw new CountonceError("usage", "The choice must be keep or take.");
  const key = optionalRequestKey(query.key);
  const runId = wholeNumber(query.run, "run");
  const note = await noteOf(request);
  const lines = query.line ? [wholeNumber(query.line, "line")] : await unsettledLines(runId);
  const settling = await settlementRequest(database(), {
    runId,
    choice,
    lines,
    note,
    origin: originOf(request),
  });
  return answerWithRun(await requireRunner(), settling, key);
});
