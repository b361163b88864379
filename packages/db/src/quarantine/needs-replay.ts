import { HOLDS } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Queryable } from "../database.ts";
import { sourceName } from "../filters/filters.ts";
import { query } from "../query.ts";
import { batchStands } from "../runs/standing.ts";
import * as t from "../schema/tables.ts";

export interface WaitingBatch {
  batch_id: string;
  file_name: string;
  /** Its latest run. */
  run_id: number;
}

/**
 * The batches that a reverted batch had kept out, wholly or in part: their rows conflicted with events whose ids are
 * free now, or were parts of its orders. A row that was decided on stays out anyway, and a batch that has run or been reverted since is left out.
 */
export function readNeedsReplay(on: Queryable, revertRunId: number): Promise<WaitingBatch[]> {
  // A fix goes with the row that it fixes, and no replay brings it back. A file of fixes that never loaded has no
  // record of which rows those are, so it is left to the list of files that never loaded.
  const fixesWhatWent = sql`exists (
    select from ${t.batches} own where id = runs.batch_id and has_fixes and case when ${batchStands(sql`own.id`)}
      then exists (select from ${t.fixLines} where (file_id, line, source_id) = (own.file_id, conflict.line, own.source_id) and lapsed)
      else exists (select from ${t.withdrawnRecords} where withdrawn_run_id = ${revertRunId}) end offset 0)`;
  return query<WaitingBatch>(
    on,
    sql`
    with kept_out as (
      select distinct runs.batch_id from ${t.conflicts} conflict join ${t.runs} on runs.id = conflict.run_id
      where standing_run_id is not null and undone_by is null
        and conflict.event_id in (select event_id from ${t.withdrawnEvents} where withdrawn_run_id = ${revertRunId})
        and runs.source_id = (select source_id from ${t.runs} where id = ${revertRunId})
        and not exists (select from ${t.ledger} where (event_id, source_id) = (conflict.event_id, runs.source_id) offset 0)
        and not exists (
          select from ${t.problems} where decision_id is not null
            and id = (select problem_id from ${t.records} where (batch_id, line) = (runs.batch_id, conflict.line)))
        and not ${fixesWhatWent}
      union
      select problem.batch_id from ${t.problems} problem
      where state = 'open' and reason = ${HOLDS.fragment.reason} and exists (
        select from ${t.withdrawnEvents}
        where (order_id, source_id, withdrawn_run_id) = (problem.order_id, problem.source_id, ${revertRunId}) offset 0))
    select latest.batch_id, latest.file_name, latest.id as run_id
    from kept_out cross join lateral (
      select * from ${t.runs} where batch_id = kept_out.batch_id and part_of is distinct from ${revertRunId}
      order by started_at desc, id desc limit 1) latest
    where latest.kind = 'load' and latest.started_at < (select finished_at from ${t.runs} where id = ${revertRunId})
    order by latest.id`,
  );
}

export function readLatestReverts(
  on: Queryable,
  limit: number,
): Promise<{ run_id: number; source: string }[]> {
  return query(
    on,
    sql`select id as run_id, ${sourceName()} as source from ${t.runs} where status = 'reverted' order by id desc limit ${limit}`,
  );
}
