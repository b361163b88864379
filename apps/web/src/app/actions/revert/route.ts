import { requireRun } from "@countonce/db/reads";
import { actorOf } from "../../../data/actor.ts";
import { database } from "../../../data/database.ts";
import { answerWithJob } from "../../../data/jobs.ts";
import { noteOf } from "../../../data/note.ts";
import { confirmOptionsOf, queryOf, wholeNumber } from "../../../data/parameters.ts";
import { route } from "../../../data/route.ts";
import { requireBatchOf } from "../../../data/run-batch.ts";

export const POST = route(async (request) => {
  const query = queryOf(request);
  const note = await noteOf(request);
  const { summary } = await requireRun(database(), wholeNumber(query.run, "run"));
  const batch = await requireBatchOf(summary);
  return answerWithJob({
    operation: "revert",
    batch,
    actor: actorOf(request),
    note,
    ...confirmOptionsOf(query),
  });
});
