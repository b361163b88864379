import type { Decision } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Database, Queryable } from "../database.ts";
import { decisionWhere } from "../quarantine/decisions.ts";
import { query, type RowOf } from "../query.ts";
import * as t from "../schema/tables.ts";
import { type FilterValues, parseFilters } from "./list.ts";
import { pickedProblemIds, type QuarantineFilters, quarantineList } from "./quarantine.ts";

export interface PickedProblem extends RowOf<typeof t.problems, "id" | "source_id" | "state"> {
  decision: Decision | null;
}

/** In the order of their numbers. */
export function readPickedProblems(on: Queryable, filters: QuarantineFilters): Promise<PickedProblem[]> {
  return query<PickedProblem>(
    on,
    sql`
    select id::float8, source_id, state, ${decisionWhere(sql`id = decision_id`)} as decision
    from ${t.problems} where id = any (array(${pickedProblemIds(filters)})) order by 1`,
  );
}

export interface ProblemToFix {
  id: number;
  source: string;
  hash: string;
  event_id: string | null;
  order_id: string | null;
  batch_id: string;
  /** No file that has it is stored any more. */
  is_pruned: boolean;
  snapshot_at: string | null;
  /** All of its lines in that batch, whichever of them the filters picked. */
  records: { line: number; message: string; original: string }[];
}

/** The open problems that the filters pick, newest first. */
export async function readProblemsToFix(
  db: Database,
  values: FilterValues,
  limit: number,
): Promise<ProblemToFix[]> {
  const filters = await parseFilters(db, quarantineList.filters, { ...values, state: "open" });
  return await query<ProblemToFix>(
    db,
    sql`
    select id::float8, (select name from ${t.sources} where id = source_id) as source, encode(hash, 'hex') as hash,
      event_id, order_id, shown.batch_id, shown.pruned_at is not null as is_pruned, snapshot_at,
      (select json_agg(lines) from (
        select line, message, original from ${t.records}
        where problem_id = picked.id and batch_id = shown.batch_id order by line) lines) as records
    from ${t.problems} picked
    cross join lateral (
      select batch_id, pruned_at from ${t.records} join ${t.batches} on batches.id = batch_id join ${t.files} on files.id = file_id
      where problem_id = picked.id and not is_attempt order by pruned_at is not null, batch_id <> picked.batch_id limit 1) shown
    where id = any (array(${pickedProblemIds(filters)}))
    order by is_pruned, snapshot_at desc nulls last, id desc limit ${limit}`,
  );
}
