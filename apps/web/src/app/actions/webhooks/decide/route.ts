import { decideCrossedOrder } from "@countonce/pipeline/operations";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { action } from "../../../../data/action.ts";
import { database } from "../../../../data/database.ts";
import { noteOf } from "../../../../data/note.ts";
import { requiredText } from "../../../../data/parameters.ts";

export const POST = action(async ({ query, actor, request }) => {
  const { as } = query;
  if (as !== "deleted" && as !== "restored")
    throw new CountonceError("usage", "Say whether the order is deleted or restored.");
  const [source, order] = [requiredText(query.source, "source"), requiredText(query.order, "order")];
  return decideCrossedOrder(database(), { source, order, as }, await noteOf(request), actor);
});
