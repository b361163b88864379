import type { InboxSettings } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { isTrue, query } from "../query.ts";
import * as t from "../schema/tables.ts";

export interface InboxState {
  source: string;
  inbox: InboxSettings;
  time_zone: string;
  paused: boolean;
  sweep_started_at: string | null;
  sweep_ended_at: string | null;
  /** Why the last sweep stopped short. */
  problem: string | null;
  /** Files that the last listing found and that are not dealt with yet. */
  backlog: number;
  stuck: number;
  /** The first few. */
  stuck_files: { location: string; run_id: number | null; problem: string | null }[];
}

/** Every source that has an inbox, by name. */
export async function readInboxes(db: Database): Promise<InboxState[]> {
  const filesThatAre = (state: string) =>
    sql`${t.inboxFiles} where source_id = sources.id and state <> 'loaded' and state = ${state}`;
  return await query<InboxState>(
    db,
    sql`
    select name as source, settings -> 'inbox' as inbox, coalesce(settings #>> '{reading,time_zone}', 'UTC') as time_zone,
      paused_at is not null as paused, sweep_started_at, sweep_ended_at, problem,
      (select count(*)::int from ${filesThatAre("waiting")}) as backlog,
      (select count(*)::int from ${filesThatAre("stuck")}) as stuck,
      (select coalesce(json_agg(first), '[]')
       from (select location, run_id, problem from ${filesThatAre("stuck")} order by location limit 10) first) as stuck_files
    from ${t.sources}
    join ${t.sourceVersions} current on (current.source_id, current.version) = (sources.id, sources.version)
    left join ${t.inboxes} on inboxes.source_id = sources.id
    where settings -> 'inbox' is not null
    order by name`,
  );
}

/** Whether a pause forbids sweeping: it does unless someone has since asked for a sweep. */
export async function isInboxHalted(db: Database, sourceId: number): Promise<boolean> {
  const isHalted = sql`paused_at is not null and sweep_asked_at is null`;
  return isTrue(db, sql`exists (select from ${t.inboxes} where source_id = ${sourceId} and ${isHalted})`);
}
