// Checks and mends what is kept so that nothing need read all runs: their counts, and which stopped runs are cleared.

import { sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { MAY_BE_CLEARED } from "../ledger/unloaded.ts";
import { columnList, query } from "../query.ts";
import { unclearStoppedRuns } from "../runs/standing.ts";
import * as t from "../schema/tables.ts";
import { RUN_COUNT_KEY, RUN_SUMS, RUNS_AS_COUNTS } from "../sources/counts.ts";

const SUMS = ["runs", ...RUN_SUMS];
const IS_WRONG = columnList(SUMS, (name) => `${name} <> 0`, " or ");

/** What each row of `run_counts` lacks. */
const LACKING = sql`(
  select ${RUN_COUNT_KEY}, ${columnList(SUMS, (name) => `sum(${name}) as ${name}`)} from (
    ${RUNS_AS_COUNTS} where status <> 'running'
    union all select ${RUN_COUNT_KEY}, ${columnList(SUMS, (name) => `-${name}`)} from ${t.runCounts}) sides
  group by ${RUN_COUNT_KEY}) lacking`;

export const RUN_COUNT_COMPARISON = sql`
  select source_id, case when ${IS_WRONG} then format('the counts of its %s runs are not what those runs add up to', status) end as difference
  from ${LACKING}
  union all
  select source_id, case when not ${MAY_BE_CLEARED} then format('run %s is marked as cleared, but its file is neither loaded nor dismissed', id) end
  from ${t.runs} where is_cleared`;

/** It adds what is lacking, and replaces nothing, because a run may fail meanwhile without the source's lock. */
export async function mendRunCounts(tx: Transaction, source: number): Promise<void> {
  await unclearStoppedRuns(tx, source);
  await query(
    tx,
    sql`
    insert into ${t.runCounts} as stored (${RUN_COUNT_KEY}, ${columnList(SUMS)})
    select * from ${LACKING} where source_id = ${source} and (${IS_WRONG})
    on conflict (${RUN_COUNT_KEY}) do update set ${columnList(SUMS, (name) => `${name} = stored.${name} + excluded.${name}`)}`,
  );
}
