import { reopen } from "@countonce/pipeline/repair";
import { action } from "../../../data/action.ts";
import { database } from "../../../data/database.ts";

export const POST = action(({ query, origin }) => reopen(database(), query, origin));
