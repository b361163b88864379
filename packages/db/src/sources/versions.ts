import { sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { query, type RowOf } from "../query.ts";
import * as t from "../schema/tables.ts";

export interface SourceVersion extends RowOf<typeof t.sourceVersions> {
  /** How many batches were received under it. */
  batches: number;
}

/** Every version of every source, newest first. */
export async function readSourceVersions(db: Database): Promise<SourceVersion[]> {
  return await query<SourceVersion>(
    db,
    sql`
    select source_id, version, applied_at, settings, yaml, coalesce(batches, 0)::int as batches
    from ${t.sourceVersions}
    left join (
      select source_id, version, sum(batches) as batches from ${t.batchCounts} group by 1, 2
    ) received using (source_id, version)
    order by source_id, version desc`,
  );
}
