import { prune } from "@countonce/pipeline/operations";
import { action } from "../../../data/action.ts";
import { database } from "../../../data/database.ts";
import { confirmOptionsOf } from "../../../data/parameters.ts";

export const POST = action(({ query, actor }) =>
  prune(database(), query.older_than ?? "", { actor, ...confirmOptionsOf(query) }),
);
