import { prune } from "@countonce/pipeline/repair";
import { action } from "../../../data/action.ts";
import { database } from "../../../data/database.ts";

export const POST = action(({ query, origin }) =>
  prune(database(), query.older_than ?? "", { origin, preview: !query.confirmed }),
);
