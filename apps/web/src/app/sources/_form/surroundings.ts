import { readSalesSources, zoneNames } from "@countonce/pipeline/set-up";
import { readInboxRoot } from "@countonce/pipeline/sources";
import { database } from "../../../data/database.ts";

/** What the form's lists are made of. */
export interface Surroundings {
  zones: string[];
  /** The other sources of sales. */
  sales: string[];
  inboxRoot: string | null;
}

export async function readSurroundings(own?: string): Promise<Surroundings> {
  const sales = (await readSalesSources(database(), own)).map(({ name }) => name);
  return { zones: zoneNames(), sales, inboxRoot: readInboxRoot(process.env) };
}
