import type { RunStatus } from "@countonce/pipeline-core";
import type { Database } from "../database.ts";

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
export async function readDeliveries({ $client: sql }: Database): Promise<SourceDeliveries[]> {
  const deliveries = sql`countonce.runs where source_id = sources.id and not replay`;
  // The last run goes by the file, because a reload gives its batch another id. `+ 0` keeps the planner from walking all runs.
  return await sql<SourceDeliveries[]>`
    select name as source, is_sample, last.id as last_run_id, last.status as last_status,
      last.file_name as last_file_name,
      (select settings ->> 'expect_every' from countonce.source_versions
       where source_id = sources.id and version = sources.version) as expect_every,
      (select json_agg(floor(extract(epoch from at) * 1000) order by at desc)
       from (
         select max(started_at) as at
         from (select started_at from ${deliveries} order by id desc limit ${DELIVERIES}) recent
         group by date_trunc('hour', started_at)) hours) as delivered_at
    from countonce.sources
    cross join lateral (
      select id, status, file_name from countonce.runs
      where batch_id in (
        select id from countonce.batches where source_id = sources.id and file_id = (
          select file_id from countonce.batches where id = (select batch_id from ${deliveries} order by id desc limit 1)))
      order by id + 0 desc limit 1) last
    order by is_sample, name`;
}
