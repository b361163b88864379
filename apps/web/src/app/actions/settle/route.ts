import { settle } from "@countonce/pipeline/operations";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { action } from "../../../data/action.ts";
import { database } from "../../../data/database.ts";
import { noteOf } from "../../../data/note.ts";
import { confirmOptionsOf, wholeNumber } from "../../../data/parameters.ts";
import { BATCH_IS_BUSY, requireRunner, startRunUnlessBusy } from "../../../data/runner.ts";

export const POST = action(async ({ query, actor, request }) => {
  const { choice } = query;
  if (choice !== "keep" && choice !== "take")
    throw new CountonceError("usage", "The choice must be keep or take.");
  const runId = wholeNumber(query.run, "run");
  const lines = query.line ? [wholeNumber(query.line, "line")] : undefined;
  const note = await noteOf(request);
  return settle(
    database(),
    { runId, choice, lines, note, actor, ...confirmOptionsOf(query) },
    async (settling) => {
      const started = await startRunUnlessBusy(await requireRunner(), settling, null);
      if (started === null) throw new CountonceError("usage", BATCH_IS_BUSY);
      return started;
    },
  );
});
