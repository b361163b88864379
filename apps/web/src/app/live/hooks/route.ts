import { checkListening } from "@countonce/pipeline/webhooks";
import { queryOf, requiredText } from "../../../data/parameters.ts";
import { route } from "../../../data/route.ts";

export const GET = route(async ({ db, request }) =>
  Response.json(await checkListening(db, requiredText(queryOf(request).source, "source"), process.env)),
);
