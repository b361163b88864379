import type { RunStatus } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { query } from "../query.ts";
import * as t from "../schema/tables.ts";

export interface SourceMetrics {
  source: string;
  runs: Record<Exclude<RunStatus, "running">, number>;
  /** They add up to the input rows of the committed runs. */
  rows: Record<"new" | "ignored" | "duplicates" | "quarantined" | "merged_lines" | "filtered", number>;
  running: number;
  unsent_alerts: number;
  /** In Unix seconds. */
  last_commit: number | null;
}

/** From the runs' summaries, so that the cost does not grow with the ledger. */
export async function readSourceMetrics(db: Database): Promise<SourceMetrics[]> {
  return await query<SourceMetrics>(
    db,
    sql`
    select sources.name as source, ended.*, committed.*,
      (select count(*)::int from ${t.alerts} where source_id = sources.id and sent_at is null) as unsent_alerts
    from ${t.sources}
    cross join lateral (
      select count(*) filter (where status = 'running')::int as running, json_build_object(
        'committed', count(*) filter (where status = 'committed'),
        'rejected', count(*) filter (where status = 'rejected'),
        'refused', count(*) filter (where status = 'refused'),
        'failed', count(*) filter (where status = 'failed')) as runs
      from ${t.runs} where source_id = sources.id) ended
    cross join lateral (
      select extract(epoch from max(finished_at))::float8 as last_commit, json_build_object(
        'new', coalesce(sum("new"), 0), 'ignored', coalesce(sum(ignored), 0),
        'duplicates', coalesce(sum(duplicates), 0), 'quarantined', coalesce(sum(quarantined), 0),
        'merged_lines', coalesce(sum(merged_lines), 0), 'filtered', coalesce(sum(filtered), 0)) as rows
      from ${t.runs} where source_id = sources.id and status = 'committed') committed
    order by source`,
  );
}
