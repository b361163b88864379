import { verifyAndRecord } from "@countonce/pipeline/verify";
import { action } from "../../../data/action.ts";
import { database } from "../../../data/database.ts";

export const POST = action(({ origin }) => verifyAndRecord(database(), origin));
