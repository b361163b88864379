import { closePeriod } from "@countonce/pipeline/operations";
import { action } from "../../../../data/action.ts";
import { database } from "../../../../data/database.ts";
import { noteOf } from "../../../../data/note.ts";
import { confirmOptionsOf, requiredText } from "../../../../data/parameters.ts";

export const POST = action(async ({ query, actor, request }) =>
  closePeriod(database(), requiredText(query.period, "period"), {
    actor,
    note: await noteOf(request),
    ofSample: Boolean(query.sample),
    accept: Boolean(query.accept),
    ...confirmOptionsOf(query),
  }),
);
