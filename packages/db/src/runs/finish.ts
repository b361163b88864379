import type { Counts, RunStatus, Summary } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Queryable, Transaction } from "../database.ts";
import { query, queryColumn } from "../query.ts";
import * as t from "../schema/tables.ts";

export interface RunEnd
  extends Partial<Counts>,
    Partial<Pick<Summary, "reasons" | "checks" | "groups_changed" | "error">> {
  status: Exclude<RunStatus, "running">;
  commit_number?: number;
}

/** Ends a run that is still open, and returns whether it was. One that is over is never touched again. */
export async function finishRun(tx: Transaction, run: number, end: RunEnd): Promise<boolean> {
  const [finished] = await tx
    .update(t.runs)
    .set({ ...end, finished_at: sql`clock_timestamp()` })
    .where(sql`id = ${run} and status = 'running'`)
    .returning({ at: t.runs.finished_at });
  if (!finished) return false;
  await query(
    tx,
    sql`update ${t.runStages} set finished_at = ${finished.at} where run_id = ${run} and finished_at is null`,
  );
  return true;
}

/** Undefined unless the run is of this batch: a workflow may outlive a database that was restored from an older dump. */
export async function readSourceOfRun(
  on: Queryable,
  run: number,
  batch: string,
): Promise<number | undefined> {
  const ofRun = sql`select source_id from ${t.runs} where id = ${run} and batch_id = ${batch}`;
  return (await queryColumn<number>(on, ofRun))[0];
}
