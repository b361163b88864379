import { allowOpenId } from "@countonce/pipeline/people";
import { action } from "../../../../data/action.ts";
import { database } from "../../../../data/database.ts";
import { requiredText } from "../../../../data/parameters.ts";

export const POST = action(({ query, actor }) =>
  allowOpenId(database(), requiredText(query.email, "person"), actor),
);
