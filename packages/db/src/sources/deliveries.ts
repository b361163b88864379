import type { RunStatus } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { isTrue, query } from "../query.ts";
import * as t from "../schema/tables.ts";

export interface SourceDeliveries {
  source: string;
  is_sample: boolean;
  expect_every: string | null;
  last_run_id: number;
  last_status: RunStatus;
  last_file_name: string;
  /** In milliseconds since 1970, newest first: the last new batch of each hour in which one came. */
  delivered_at: number[];
}

const DELIVERIES = 3000;

/** Every source that has had a delivery. A replay is none: it brings no new file. */
export async function readDeliveries(db: Database): Promise<SourceDeliveries[]> {
  const deliveries = sql`${t.runs} where source_id = sources.id and not replay`;
  // The last run goes by the file, because a reload gives its batch another id. `+ 0` keeps the planner from walking all runs.
  return await query<SourceDeliveries>(
    db,
    sql`
    select name as source, is_sample, last.id as last_run_id, last.status as last_status,
      last.file_name as last_file_name,
      (select settings ->> 'expect_every' from ${t.sourceVersions}
       where source_id = sources.id and version = sources.version) as expect_every,
      (select json_agg(floor(extract(epoch from at) * 1000) order by at desc)
       from (
         select max(started_at) as at
         from (select started_at from ${deliveries} order by id desc limit ${DELIVERIES}) recent
         group by date_trunc('hour', started_at)) hours) as delivered_at
    from ${t.sources}
    cross join lateral (
      select id, status, file_name from ${t.runs}
      where batch_id in (
        select id from ${t.batches} where source_id = sources.id and file_id = (
          select file_id from ${t.batches} where id = (select batch_id from ${deliveries} order by id desc limit 1)))
      order by id + 0 desc limit 1) last
    order by is_sample, name`,
  );
}

/** Whether any source but the sample has had a delivery. */
export function readHasRealRuns(db: Database): Promise<boolean> {
  return isTrue(
    db,
    sql`exists (select from ${t.runs} join ${t.sources} on sources.id = source_id where not is_sample)`,
  );
}

export interface Expectation {
  source: string;
  expect_every: string;
  /** In milliseconds, since the last delivery or else since the source was applied. */
  silence: number;
  last_delivery: { run_id: number; at: string } | null;
}

/** Every source that sets `expect_every`. */
export function readExpectations(db: Database): Promise<Expectation[]> {
  return query<Expectation>(
    db,
    sql`
    select name as source, settings ->> 'expect_every' as expect_every,
      extract(epoch from now() - coalesce(last.at, applied_at))::float8 * 1000 as silence, to_json(last) as last_delivery
    from ${t.sources} join ${t.sourceVersions} current on (source_id, current.version) = (sources.id, sources.version)
    left join lateral (
      select id as run_id, started_at as at from ${t.runs} where source_id = sources.id and not replay order by id desc limit 1) last on true
    where settings ? 'expect_every'`,
  );
}
