import type { ReadingSettings } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { HAS_ERASURES } from "../files/erased-values.ts";
import { isTrue, queryOne } from "../query.ts";
import { batchStands } from "../runs/standing.ts";
import * as t from "../schema/tables.ts";
import type { Load, RunScope } from "../statement.ts";
import { hasDecisions, mayReadDecidedLinesOtherwise } from "./kept-out.ts";

/** What decides which of a commit's statements have anything to do. */
export interface LoadContext {
  /** The source's settings now, which may be newer than the batch's. */
  reading: ReadingSettings;
  isBank: boolean;
  batchStands: boolean;
  hasDecisions: boolean;
  hasErasures: boolean;
  readsDecidedLinesOtherwise: boolean;
}

export function readLoadContext(
  tx: Transaction,
  { source, batch }: Pick<Load, "source" | "batch">,
): Promise<LoadContext> {
  return queryOne<LoadContext>(
    tx,
    sql`
    select settings -> 'reading' as reading, (settings #>> '{against,by}' = 'payout') is true as "isBank",
      ${batchStands(sql`${batch}`)} as "batchStands", ${HAS_ERASURES} as "hasErasures",
      ${hasDecisions(source)} as "hasDecisions", ${mayReadDecidedLinesOtherwise(sql`${batch}`)} as "readsDecidedLinesOtherwise"
    from ${t.sourceVersions} where (source_id, version) = (select id, version from ${t.sources} where id = ${source})`,
  );
}

/** Whether a run is likely to quarantine a valid row, and so needs that row's text. An attempt after a commit's always has it. */
export function mayNeedValidText(tx: Transaction, run: number): Promise<boolean> {
  return isTrue(
    tx,
    sql`exists (
    select from ${t.runs} own where id = ${run} and (on_conflict <> 'reject-batch' or settlement is not null
      or exists (select from ${t.runStages} where run_id = own.id and stage = 'commit')
      or exists (select from ${t.problems} where source_id = own.source_id and reason = 'payload_conflict')
      or ${mayReadDecidedLinesOtherwise(sql`(select batch_id from ${t.runs} where id = ${run})`)}))`,
  );
}

/** Whether the batch's rows may be known by more than their hashes. */
export function needsMoreThanHashes(tx: Transaction, batch: string): Promise<boolean> {
  return isTrue(tx, sql`${HAS_ERASURES} or ${mayReadDecidedLinesOtherwise(sql`${batch}`)}`);
}

export function hasOtherOpenRuns(tx: Transaction, { run, source }: RunScope): Promise<boolean> {
  return isTrue(
    tx,
    sql`exists (select from ${t.runs} where status = 'running' and source_id = ${source} and id <> ${run})`,
  );
}
