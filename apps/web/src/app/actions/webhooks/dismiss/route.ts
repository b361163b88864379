import { dismissRefusals } from "@countonce/pipeline/operations";
import { action } from "../../../../data/action.ts";
import { database } from "../../../../data/database.ts";
import { noteOf } from "../../../../data/note.ts";
import { confirmOptionsOf, requiredText } from "../../../../data/parameters.ts";

export const POST = action(async ({ query, actor, request }) => {
  const options = confirmOptionsOf(query);
  const note = options.preview ? undefined : await noteOf(request);
  return dismissRefusals(database(), requiredText(query.source, "source"), { ...options, actor, note });
});
