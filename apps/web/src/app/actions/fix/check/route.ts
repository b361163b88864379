import { requireSource } from "@countonce/db/reads";
import { validateFix } from "@countonce/pipeline/operations";
import { snapshotTime } from "@countonce/pipeline-core";
import { action, jsonOf } from "../../../../data/action.ts";
import { database } from "../../../../data/database.ts";
import { requiredText } from "../../../../data/parameters.ts";
import { fixContent } from "../content.ts";

export const POST = action(async ({ query, actor, request }) => {
  const source = await requireSource(database(), requiredText(query.source, "source"));
  const snapshotAt = snapshotTime(
    source.name,
    source.settings,
    {
      fileName: "fix",
      snapshotAt: query.snapshot_at,
    },
    new Date().toISOString(),
  );
  return validateFix(source, await jsonOf(request, fixContent), snapshotAt, actor);
});
