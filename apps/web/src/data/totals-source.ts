import type { Database } from "@countonce/db";
import { readOnlySampleIsLoaded } from "@countonce/db/reads";
import { SAMPLE_SHOPS, SAMPLE_SOURCE } from "@countonce/pipeline-core";
import type { Query } from "./parameters.ts";

/** Whose totals to show. All-source totals leave the sample out, which alone would make a new console look empty. */
export async function readTotalsSource(
  db: Database,
  query: Query,
  sample?: string,
): Promise<string | undefined> {
  if (query.source !== undefined) return query.source;
  for (const name of sample ? [sample] : [SAMPLE_SHOPS, SAMPLE_SOURCE])
    if (await readOnlySampleIsLoaded(db, name)) return name;
  return undefined;
}
