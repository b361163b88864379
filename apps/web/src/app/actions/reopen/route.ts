import { reopen } from "@countonce/pipeline/operations";
import { action } from "../../../data/action.ts";
import { database } from "../../../data/database.ts";
import { confirmOptionsOf } from "../../../data/parameters.ts";

export const POST = action(({ query: { token, ...filters }, actor }) =>
  reopen(database(), filters, actor, confirmOptionsOf({ token })),
);
