import type { ISql } from "postgres";

export interface WaitingBatch {
  batch_id: string;
  file_name: string;
  /** Its latest run. */
  run_id: number;
}

/**
 * The batches that a reverted batch had kept out, wholly or in part: their rows conflicted with its events,
 * or were replaced by them. One that has run since is left out.
 */
export async function readNeedsReplay(sql: ISql, revertRunId: number): Promise<WaitingBatch[]> {
  return [
    ...(await sql<WaitingBatch[]>`
      with replaced as materialized (
        select run_id, line from countonce.withdrawn_events
        where (withdrawn_run_id, event_id) in (
          select run_id, event_id from countonce.withdrawn_events where withdrawn_run_id = ${revertRunId})
      ), kept_out as (
        select run_id from countonce.conflicts
        where exists (
          select from countonce.withdrawn_events
          where (withdrawn_run_id, run_id, line) = (${revertRunId}, standing_run_id, standing_line) offset 0)
        union
        select run_id from replaced
        union
        select run_rows.run_id from countonce.run_rows join replaced on ledger_run_id = replaced.run_id and line = any (ledger_lines)
      )
      select distinct on (batch_id) batch_id, file_name, id as run_id
      from countonce.runs
      where batch_id in (select batch_id from countonce.runs where id in (select run_id from kept_out) and undone_by is null)
        and batch_id not in (
          select batch_id from countonce.runs later
          where batch_id is not null and (id >= ${revertRunId} and ${revertRunId} > 0 or id = ${revertRunId}
            or status = 'reverted' and not exists (select from countonce.runs where batch_id = later.batch_id and id > later.id)))
      order by batch_id, id desc`),
  ].sort((a, b) => a.run_id - b.run_id);
}
