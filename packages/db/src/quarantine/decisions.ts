import type { DecisionKind } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Queryable, Transaction } from "../database.ts";
import { intArray, query, queryValue } from "../query.ts";
import * as t from "../schema/tables.ts";
import { statement } from "../statement.ts";

export interface NewDecision {
  kind: DecisionKind;
  problems: number[];
  actor: string;
  note: string | null;
  run: number | null;
}

export const storeDecisions = statement<NewDecision>(
  "Store the decisions",
  "One for each problem, with its actor, time and note.",
  ({ kind, problems, actor, note, run }) => sql`with made as (
  insert into ${t.decisions} (source_id, hash, event_id, reason, kind, actor, note, run_id)
  select source_id, hash, event_id, reason, ${kind}, ${actor}, ${note}, ${run}::int
  from ${t.problems} where id = any (${intArray(problems)}) order by id
  returning id, hash
)
update ${t.problems} problem set decision_id = made.id, resolved_run_id = null
from made where made.hash = problem.hash and problem.id = any (${intArray(problems)})`,
  { joinsByHash: true },
);

/** Returns every problem that one of these problems' decisions was about. Each has to be reviewed. */
export async function endDecisions(tx: Transaction, problems: number[]): Promise<number[]> {
  return idsOf(
    await query(
      tx,
      sql`
    update ${t.problems} set decision_id = null, resolved_run_id = null
    where decision_id = any (array(select decision_id from ${t.problems} where id = any (${intArray(problems)})))
    returning id as problem_id`,
    ),
  );
}

export function idsOf(rows: readonly { problem_id: bigint }[]): number[] {
  return rows.map(({ problem_id }) => Number(problem_id));
}

/** As a `Decision`, or null. */
export function decisionWhere(condition: SQL): SQL {
  return sql`(select json_build_object('id', id, 'kind', kind, 'actor', actor, 'note', note, 'run_id', run_id)
    from ${t.decisions} where ${condition} order by id desc limit 1)`;
}

/** A source's decisions are made under its lock, so their numbers are in the order in which they can be seen. */
export async function readLastDecision(on: Queryable, source: number): Promise<number> {
  return queryValue<number>(
    on,
    sql`select coalesce(max(id), 0) as id from ${t.decisions} where source_id = ${source}`,
  );
}
