// A problem's state follows from its decision and from the ledger. Nothing but `review` works it out.

import { type SQL, sql } from "drizzle-orm";
import type { Queryable, Transaction } from "../database.ts";
import { factsOf, ledgerOf } from "../ledger/partitions.ts";
import { intArray, literal, queryValue } from "../query.ts";
import * as t from "../schema/tables.ts";
import { stagingTable } from "../staging/tables.ts";
import { isAdded, runOfLine, stagedRecords } from "../staging/together.ts";
import { type Load, statement } from "../statement.ts";
import { HAS_MORE_THAN_FIELDS, keepOnlyFields, SOURCES_THAT_LEAVE_OUT } from "./keep-less.ts";

/** Whether some delivered statement, and no fix, now wins this order. A fix then no longer speaks for a later snapshot. */
function isOvertaken(source: SQL, orderId: SQL): SQL {
  return sql`exists (
    select from ${t.facts} fact where (source_id, order_id) = (${source}, ${orderId})
      and not exists (select from ${t.fixLines} where (source_id, event_id) = (fact.source_id, fact.event_id) and not lapsed)
    offset 0)`;
}

/**
 * A row that nobody has decided on is resolved by its own payload, by a snapshot as recent, or (unless it is a conflict)
 * by any event with its id. That event must land after the row did: one that was there before mends nothing.
 * `touched` gives the `id` of each problem to review, and in `by_run` the run that touches it.
 */
function review(source: number, touched: SQL): SQL {
  const isClosed = sql`${literal(source)} in (${SOURCES_THAT_LEAVE_OUT})
  and problem_id = any (array(select id from due where state <> 'open')) and ${HAS_MORE_THAN_FIELDS}`;
  return sql`with due as materialized (
  select problem.id, by_run, case
    when kind <> 'fix' then 'dismissed'
    when kind = 'fix' and (snapshot_at is null or not ${isOvertaken(literal(source), sql`problem.order_id`)}) then 'resolved'
    when snapshot_at is not null and problem.reason <> 'payload_conflict' and exists (
      select from ${factsOf(source)} where order_id = problem.order_id and updated_at >= snapshot_at offset 0) then 'resolved'
    when exists (
      select from ${ledgerOf(source)} where event_id = problem.event_id and (hash = problem.hash
        or (problem.reason <> 'payload_conflict' and snapshot_at is null and (problem.state = 'resolved' or run_id = by_run)))
      offset 0) then 'resolved'
    else 'open' end as state
  from (${touched}) touched
  cross join lateral (select * from ${t.problems} where id = touched.id offset 0) problem
  left join lateral (select kind from ${t.decisions} where id = decision_id offset 0) decision on true
), trimmed as (
  ${keepOnlyFields(t.records, isClosed)}
)
update ${t.problems} problem
set state = due.state, resolved_run_id = case due.state when 'resolved' then coalesce(resolved_run_id, by_run) end
from due
where problem.id = due.id and (problem.state <> due.state or (due.state = 'resolved' and resolved_run_id is null))`;
}

/** `afterProblem` leaves out those up to that number, which a reload reviews when it has loaded every file. */
export const reviewLoadedProblems = statement<Load & { afterProblem: number }>(
  "Review the problems that the batch touches",
  "Its own, the open ones that its events may mend, and the fixed rows of snapshots, which its events may overtake. Each is open, resolved or dismissed, by its decision and the ledger.",
  (load) => {
    const { run, source, staging, plan, together, afterProblem } = load;
    const open = sql`${t.problems} where state = 'open' and source_id = ${literal(source)}`;
    const byBatch = sql`select problem.id, added.run_id from ${ledgerOf(source)} added
      cross join lateral (select id from ${open} and event_id = added.event_id offset 0) problem
      where ${isAdded(load, "added")} and exists (select from ${open})
      union
      select problem.id, ${runOfLine(load, sql`line`)} from ${stagingTable(staging)} staged
      cross join lateral (select id from ${open} and order_id = staged.order_id and snapshot_at is not null offset 0) problem
      where exists (select from ${open} and snapshot_at is not null)`;
    return review(
      source,
      sql`
    select id, min(by_run) as by_run from (
      select problem_id as id, ${runOfLine(load, sql`line`)} as by_run from ${stagedRecords(load)}
      union
      select id, ${literal(together?.runs[0] ?? run)} from ${t.problems}
      where source_id = ${literal(source)} and decision_id is not null and snapshot_at is not null and state = 'resolved'
      union
      ${plan === "lookups" ? byBatch : sql`select id, ${literal(run)} from ${open}`}) touched
    where id > ${literal(afterProblem)} group by id`,
    );
  },
);

export const reviewProblems = statement<{ source: number; run: number | null; problems: number[] | "all" }>(
  "Review problems",
  "After a decision, a revert or a reload.",
  ({ source, run, problems }) =>
    review(
      source,
      sql`select id, ${run}::int as by_run from ${t.problems}
      where ${problems === "all" ? sql`source_id = ${literal(source)}` : sql`id = any (${intArray(problems)})`}`,
    ),
);

export async function readLastProblem(on: Queryable): Promise<number> {
  return queryValue<number>(on, sql`select coalesce(max(id), 0)::float8 as id from ${t.problems}`);
}

export async function countOpenRows(tx: Transaction, source: number): Promise<number> {
  return queryValue<number>(
    tx,
    sql`
    select count(*)::int as rows from ${t.problems} problem
    cross join lateral (select from ${t.records} where problem_id = problem.id and batch_id = problem.batch_id offset 0) record
    where source_id = ${source} and state = 'open'`,
  );
}
