import { requireRun } from "@countonce/db/reads";
import { revert } from "@countonce/pipeline/repair";
import { action } from "../../../data/action.ts";
import { database } from "../../../data/database.ts";
import { noteOf } from "../../../data/note.ts";
import { wholeNumber } from "../../../data/parameters.ts";
import { requireBatchOf } from "../../../data/run-batch.ts";

export const POST = action(async ({ query, origin, request }) => {
  const note = await noteOf(request);
  const { summary } = await requireRun(database(), wholeNumber(query.run, "run"));
  return revert(database(), await requireBatchOf(summary), { origin, note, preview: !query.confirmed });
});
