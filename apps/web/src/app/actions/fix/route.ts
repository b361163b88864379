import { Readable } from "node:stream";
import { requireSource } from "@countonce/db/reads";
import { fixFile } from "@countonce/pipeline/repair";
import { receiveFile } from "@countonce/pipeline/runs";
import { jsonOf } from "../../../data/action.ts";
import { database } from "../../../data/database.ts";
import { optionalRequestKey, queryOf, requiredText, wholeNumber } from "../../../data/parameters.ts";
import { route } from "../../../data/route.ts";
import { answerWithRun, originOf, requireRunner } from "../../../data/runner.ts";
import { fixContent } from "./content.ts";

export const POST = route(async (request) => {
  const query = queryOf(request);
  const key = optionalRequestKey(query.key);
  const problem = wholeNumber(query.problem, "problem");
  const source = await requireSource(database(), requiredText(query.source, "source"));
  const { extension, text } = fixFile(await jsonOf(request, fixContent));
  const runner = await requireRunner();
  const batch = await receiveFile(runner.db, {
    source,
    fileName: `fix-${problem}.${extension}`,
    bytes: Readable.from([Buffer.from(text)]),
    snapshotAt: query.snapshot_at,
  });
  return answerWithRun(runner, { batch, origin: originOf(request) }, key);
});
