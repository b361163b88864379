import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { needsAttention } from "../lists/runs.ts";
import { intArray, query, queryColumn } from "../query.ts";
import { unclearStoppedRuns } from "../runs/standing.ts";
import * as t from "../schema/tables.ts";

/** In the order of their ids, which is the order in which to lock them. */
export async function readSourcesOfRuns(tx: Transaction, runIds: number[]): Promise<number[]> {
  return queryColumn<number>(
    tx,
    sql`select distinct source_id as id from ${t.runs} where id = any (${intArray(runIds)}) order by 1`,
  );
}

/** Every run of the files that these runs of a source were about. */
function runsOfFiles(source: number, runIds: number[]): SQL {
  return sql`
    select other.id from ${t.runs} named
    join ${t.batches} own on own.id = named.batch_id
    join ${t.batches} same on (same.file_id, same.source_id) = (own.file_id, own.source_id)
      and same.snapshot_at is not distinct from own.snapshot_at
    join ${t.runs} other on other.batch_id = same.id
    where named.id = any (${intArray(runIds)}) and named.source_id = ${source}`;
}

export function insertRunDismissals(
  tx: Transaction,
  source: number,
  runIds: number[],
  note: string,
  actor: string,
): Promise<{ run_id: number }[]> {
  return query(
    tx,
    sql`
    insert into ${t.dismissedRuns} (run_id, actor, note)
    select id, ${actor}, ${note} from ${t.runs} where id in (${runsOfFiles(source, runIds)}) and ${needsAttention()}
    returning run_id`,
  );
}

export async function deleteRunDismissals(
  tx: Transaction,
  source: number,
  runIds: number[],
): Promise<{ run_id: number }[]> {
  await unclearStoppedRuns(tx, source);
  return query(
    tx,
    sql`delete from ${t.dismissedRuns} where run_id in (${runsOfFiles(source, runIds)}) returning run_id`,
  );
}
