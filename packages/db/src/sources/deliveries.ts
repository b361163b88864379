import type { RunStatus } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { query, queryColumn } from "../query.ts";
import * as t from "../schema/tables.ts";

export interface SourceDeliveries {
  source: string;
  is_sample: boolean;
  last_run_id: number;
  last_status: RunStatus;
  last_file_name: string;
  /** When its last new batch came, in milliseconds since 1970. */
  delivered_at: number;
}

const IN_MS = sql`floor(extract(epoch from started_at) * 1000)::float8`;

/** For a row of `sources`: its last run before a time that brought a new file. A replay brings none. */
function lastDelivery(before: SQL = sql`'infinity'`): SQL {
  return sql`lateral (
    select id, batch_id, started_at from ${t.runs} where source_id = sources.id and not replay and started_at < ${before}
    order by started_at desc, id desc limit 1) delivery`;
}

/** Every source that has had a delivery. */
export async function readDeliveries(db: Database): Promise<SourceDeliveries[]> {
  // The last run goes by the file, because a reload gives its batch another id.
  // With `=` for `between`, the planner could drop batch_id from the order, and walk all runs by id.
  return await query<SourceDeliveries>(
    db,
    sql`
    select name as source, is_sample, last.id as last_run_id, last.status as last_status,
      last.file_name as last_file_name, ${IN_MS} as delivered_at
    from ${t.sources} cross join ${lastDelivery()}
    cross join lateral (
      select run.* from ${t.batches} cross join lateral (
        select id, status, file_name from ${t.runs} where batch_id between batches.id and batches.id
        order by batch_id desc, id desc limit 1) run
      where source_id = sources.id and file_id = (select file_id from ${t.batches} where id = delivery.batch_id)
      order by run.id desc limit 1) last
    order by is_sample, name`,
  );
}

/** A source's last delivery of each hour that had one, newest first, in milliseconds since 1970. Each takes one look-up. */
export async function readDeliveryHours(db: Database, source: string, hours: number): Promise<number[]> {
  return queryColumn<number>(
    db,
    sql`
    with recursive hours as (
      select sources.id, started_at from ${t.sources}, ${lastDelivery()} where name = ${source}
      union all
      select sources.id, delivery.started_at from hours sources, ${lastDelivery(sql`date_trunc('hour', sources.started_at)`)})
    select ${IN_MS} as at from hours limit ${hours}`,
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
      extract(epoch from now() - coalesce(started_at, applied_at))::float8 * 1000 as silence,
      case when delivery.id is not null then json_build_object('run_id', delivery.id, 'at', started_at) end as last_delivery
    from ${t.sources} join ${t.sourceVersions} current on (source_id, current.version) = (sources.id, sources.version)
    left join ${lastDelivery()} on true
    where settings ? 'expect_every'`,
  );
}
