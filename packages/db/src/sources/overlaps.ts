import {
  CountonceError,
  DEFAULT_SOURCE,
  findOverlaps,
  type Overlap,
  type SourceInSum,
} from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Database, Queryable } from "../database.ts";
import { query } from "../query.ts";
import * as t from "../schema/tables.ts";
import { eventCountOf } from "./counts.ts";

/** Every source but the sample, with what decides whether it may be added to the others. */
export async function readSourcesInSum(on: Queryable): Promise<SourceInSum[]> {
  return await query<SourceInSum>(
    on,
    sql`
    select name, settings,
      name <> ${DEFAULT_SOURCE} or settings ? 'preset' or ${eventCountOf(sql`sources.id`)} > 0 as is_used
    from ${t.sources}
    join ${t.sourceVersions} current on (current.source_id, current.version) = (sources.id, sources.version)
    where not is_sample order by name`,
  );
}

export async function readOverlaps(db: Database): Promise<Overlap[]> {
  return findOverlaps(await readSourcesInSum(db));
}

/** Call it before any sum. One over all sources is refused while two of them may state the same money. */
export async function requireSummable(db: Database, source: string | undefined): Promise<void> {
  const [overlap] = source ? [] : await readOverlaps(db);
  if (overlap)
    throw new CountonceError("role_needed", `${overlap.message} Until then, ask for one source at a time.`);
}
