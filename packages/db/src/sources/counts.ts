// How many runs, rows and events the sources have. All come from `run_counts`, so none costs more as runs pile up.

import type { RunStatus } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { columnList, isTrue, query, queryOne } from "../query.ts";
import { IS_ROUTINE } from "../schema/runs.ts";
import * as t from "../schema/tables.ts";

const OUTCOMES = ["new", "ignored", "duplicates", "quarantined", "merged_lines", "filtered"] as const;
export const RUN_SUMS = [...OUTCOMES, "withdrawn"];
export const RUN_COUNT_KEY = sql`source_id, status, is_routine`;

/** Each run as a row of `run_counts`. */
export const RUNS_AS_COUNTS = sql`
  select source_id, status, ${IS_ROUTINE} as is_routine, 1 as runs, ${columnList(RUN_SUMS)} from ${t.runs}`;

/** With the open runs, which the table leaves out so that opening one waits for no commit. */
export const RUN_COUNTS = sql`(
  select ${RUN_COUNT_KEY}, runs, ${columnList(RUN_SUMS)} from ${t.runCounts}
  union all ${RUNS_AS_COUNTS} where status = 'running') counts`;

/** How many events a source's ledger has, without those of a run that is still open. */
export function eventCountOf(source: SQL): SQL {
  return sql`(select coalesce(sum("new" - withdrawn), 0) from ${t.runCounts} where source_id = ${source})`;
}

const runsThatAre = (status: RunStatus): SQL =>
  sql`coalesce(sum(runs) filter (where status = ${status}), 0)::int`;

export function readSizes(db: Database): Promise<Record<"runs" | "running" | "events", number>> {
  return queryOne(
    db,
    sql`
    select coalesce(sum(runs), 0)::int as runs, ${runsThatAre("running")} as running, coalesce(sum("new" - withdrawn), 0)::float8 as events
    from ${RUN_COUNTS}`,
  );
}

const COUNTS_OF_SOURCES = sql`${RUN_COUNTS} join ${t.sources} on sources.id = source_id`;

/** Whether any source but the sample has had a delivery. */
export function readHasRealRuns(db: Database): Promise<boolean> {
  return isTrue(db, sql`exists (select from ${COUNTS_OF_SOURCES} where not is_sample)`);
}

/** Whether the sample has events and no other source does. With `source`, that one must have some: an earlier release's sample may lack it. */
export function readOnlySampleIsLoaded(db: Database, source?: string): Promise<boolean> {
  return isTrue(
    db,
    sql`(select bool_and(is_sample) and ${source ? sql`bool_or(name = ${source})` : sql`true`} from ${COUNTS_OF_SOURCES} where "new" > 0)`,
  );
}

export interface SourceMetrics {
  source: string;
  runs: Record<Exclude<RunStatus, "running">, number>;
  /** They add up to the input rows of the committed runs. */
  rows: Record<(typeof OUTCOMES)[number], number>;
  running: number;
  unsent_alerts: number;
  /** In Unix seconds. */
  last_commit: number | null;
}

export async function readSourceMetrics(db: Database): Promise<SourceMetrics[]> {
  const ended = (["committed", "rejected", "refused", "failed"] as const).map(
    (status) => sql`${status}::text, ${runsThatAre(status)}`,
  );
  const rows = columnList(
    OUTCOMES,
    (name) => `'${name}', coalesce(sum("${name}") filter (where status = 'committed'), 0)`,
  );
  return await query<SourceMetrics>(
    db,
    sql`
    select name as source, ${runsThatAre("running")} as running,
      json_build_object(${sql.join(ended, sql`, `)}) as runs, json_build_object(${rows}) as rows,
      (select count(*)::int from ${t.alerts} where source_id = sources.id and sent_at is null) as unsent_alerts,
      (select extract(epoch from max(finished_at))::float8 from ${t.runs} where source_id = sources.id and status = 'committed') as last_commit
    from ${t.sources} left join ${RUN_COUNTS} on source_id = sources.id group by sources.id order by source`,
  );
}
