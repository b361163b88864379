import type { Database } from "@countonce/db";
import { readOnlySampleIsLoaded } from "@countonce/db/reads";
import { SAMPLE_SOURCE } from "@countonce/pipeline-core";
import type { Query } from "./parameters.ts";

/** Whose totals to show. All-source totals leave the sample out, which alone would make a new console look empty. */
export async function readTotalsSource(
  db: Database,
  query: Query,
  sample = SAMPLE_SOURCE,
): Promise<string | undefined> {
  return query.source ?? ((await readOnlySampleIsLoaded(db)) ? sample : undefined);
}
