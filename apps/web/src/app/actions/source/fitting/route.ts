import { readSources } from "@countonce/db/reads";
import { findFittingSources } from "@countonce/pipeline/sources";
import { action } from "../../../../data/action.ts";
import { database } from "../../../../data/database.ts";
import { bufferedFileOf } from "../../../../data/upload.ts";

export const POST = action(async ({ actor, request }) =>
  findFittingSources(await readSources(database()), await bufferedFileOf(request), actor),
);
