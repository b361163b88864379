import { acceptFindings } from "@countonce/pipeline/operations";
import { action } from "../../../../data/action.ts";
import { database } from "../../../../data/database.ts";
import { noteOf } from "../../../../data/note.ts";
import { confirmOptionsOf, wholeNumber } from "../../../../data/parameters.ts";

export const POST = action(async ({ query, actor, request }) =>
  acceptFindings(
    database(),
    [wholeNumber(query.id, "finding")],
    await noteOf(request),
    actor,
    confirmOptionsOf(query),
  ),
);
