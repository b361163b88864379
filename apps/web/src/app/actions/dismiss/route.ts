import { dismiss } from "@countonce/pipeline/operations";
import { action } from "../../../data/action.ts";
import { database } from "../../../data/database.ts";
import { noteOf } from "../../../data/note.ts";
import { confirmOptionsOf } from "../../../data/parameters.ts";

export const POST = action(async ({ query: { token, ...filters }, actor, request }) =>
  dismiss(database(), filters, await noteOf(request), actor, confirmOptionsOf({ token })),
);
