import { type Decision, type QuarantineState, STALE_FIX_MESSAGE } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { ledgerOf } from "../ledger/partitions.ts";
import { intArray, literal } from "../query.ts";
import { batchStands } from "../runs/standing.ts";
import * as t from "../schema/tables.ts";
import { stagingTable } from "../staging/tables.ts";
import { eachLineOf, judgedRows } from "../staging/work-tables.ts";
import { type Load, statement } from "../statement.ts";
import { decisionWhere } from "./decisions.ts";

const fileOf = (batch: string): SQL => sql`(select file_id from ${t.batches} where id = ${batch})`;

/** Each line of a fix has an entry in `fix_lines`, since later settings may fold its lines into other orders. */
const EACH_LINE = eachLineOf("staged");

/** The entry in `fix_lines` of the row `staged`. */
function ownFixLine({ source, batch }: Load): SQL {
  return sql`${t.fixLines} where (file_id, line, source_id) = (${fileOf(batch)}, staged.line, ${literal(source)})`;
}

/** Whether the row `staged` is a fix that was accepted, and has not lapsed. */
export function hasCountedAsFix(load: Load): SQL {
  return sql`exists (select from ${ownFixLine(load)} and not lapsed offset 0)`;
}

/** The problem that the row `staged` names. */
function namedProblem(source: number): SQL {
  return sql`lateral (select * from ${t.problems} where hash = staged.fixes and source_id = ${literal(source)} offset 0) problem`;
}

export function isFix(source: number, eventId: SQL): SQL {
  return sql`exists (select from ${t.fixLines} where event_id = ${eventId} and source_id = ${literal(source)} and not lapsed offset 0)`;
}

export interface StaleFix {
  line: number;
  /** Of the problem that it names. Null if that has gone. */
  state: QuarantineState | null;
  resolved_run_id: number | null;
  decision: Decision | null;
}

/** `isRepeat` is for a repair that loads a standing file again, and must give each fix the standing that it had. */
export const leaveOutStaleFixes = statement<Load & { isRepeat: boolean }, StaleFix>(
  "Leave out fixes of rows that are no longer open",
  "Only for a file of fixes. One counts if its problem is open, or if the ledger has it already. In a new file, any other refuses the file.",
  (load) => sql`with stale as materialized (
  select staged.line, merged_lines, duplicate_lines, staged.kind, state, resolved_run_id, problem.decision_id
  from ${stagingTable(load.staging)} staged
  left join ${namedProblem(load.source)} on true
  left join lateral (select lapsed from ${ownFixLine(load)} offset 0) earlier on true
  where staged.fixes is not null and staged.kind <> 'filtered' and case
    when staged.kind = 'invalid' then problem.id is null and lapsed is not false
    when ${load.isRepeat} then lapsed is true
    when state = 'open' then false
    when lapsed is not null then lapsed
    else state is not distinct from 'dismissed'
      or not exists (select from ${ledgerOf(load.source)} where event_id = staged.event_id and hash = staged.hash offset 0) end
), kept_from_pruning as (
  update ${t.batches} set has_fixes = true where id = ${load.batch}
), left_out as (
  update ${stagingTable(load.staging)} set kind = 'filtered', event_id = null, message = format(${STALE_FIX_MESSAGE}, line)
  where line = any (array(select line from stale))
), noted as (
  insert into ${t.fixLines} (source_id, file_id, line, lapsed)
  select ${literal(load.source)}, ${fileOf(load.batch)}, ${EACH_LINE}, true from stale staged where kind = 'valid'
  on conflict do nothing
)
select line, state, resolved_run_id, ${decisionWhere(sql`id = decision_id`)} as decision from stale order by line limit 1`,
);

export const attachAttempts = statement<Load>(
  "Attach invalid fixes to their problems",
  "Only for a file of fixes. A row that is half mended is still one problem, and not a second that could be counted too. If it has split an order and one part is valid, the other part is a problem of its own.",
  (load) => sql`update ${stagingTable(load.staging)} staged set hash = fixes
where kind = 'invalid' and fixes is not null and not ${hasCountedAsFix(load)}
  and fixes not in (select fixes from ${stagingTable(load.staging)} where kind = 'valid' and fixes is not null)`,
);

const IS_ACCEPTED_FIX = sql`staged.fixes is not null and outcome in ('new', 'ignored', 'duplicate')`;

export const findFixedProblems = statement<Load, { problem_id: bigint; is_decided: boolean }>(
  "Find the problems that the batch fixes",
  "A row that was exported from quarantine names its problem.",
  (load) => sql`select distinct problem.id as problem_id, problem.decision_id is not null as is_decided
from ${judgedRows(load)} cross join ${namedProblem(load.source)} where ${IS_ACCEPTED_FIX}`,
);

export const recordFixLines = statement<Load>(
  "Tie each fix to its decision",
  "So that it lapses with the last file that has the row it fixed, and the decision ends with the last file that has the fix.",
  (load) => sql`insert into ${t.fixLines} as known (source_id, file_id, line, decision_id, event_id, lapsed)
select ${literal(load.source)}, ${fileOf(load.batch)}, ${EACH_LINE},
  (select id from ${t.decisions} where id = problem.decision_id and kind = 'fix'), staged.event_id, false
from ${judgedRows(load)} left join ${namedProblem(load.source)} on true where ${IS_ACCEPTED_FIX}
on conflict (file_id, line, source_id) do update
  set decision_id = coalesce(excluded.decision_id, known.decision_id), event_id = excluded.event_id, lapsed = false`,
);

export const lapseFixes = statement<{ decisions: number[] }>(
  "Let the fixes of rows that have gone lapse",
  "A fix stands while some standing file has the line that it fixes.",
  ({ decisions }) => sql`update ${t.fixLines} set lapsed = true
where decision_id = any (${intArray(decisions)}) and not lapsed
  and not exists (select from ${t.problems} where decision_id = fix_lines.decision_id offset 0)`,
);

export const dropFixLines = statement<{ source: number; batch: string }, { problem_id: bigint }>(
  "Drop a reverted file's fixes",
  "Gives the problems that are left with no fix, whose decisions end.",
  ({ source, batch }) => sql`with dropped as (
  delete from ${t.fixLines} where file_id = ${fileOf(batch)} and source_id = ${literal(source)} and not exists (
    select from ${t.batches} where file_id = fix_lines.file_id and source_id = fix_lines.source_id and ${batchStands(sql`batches.id`)})
  returning decision_id
)
select id as problem_id from ${t.problems} problem
where decision_id = any (array(select decision_id from dropped)) and not exists (
  select from ${t.fixLines} where decision_id = problem.decision_id and not lapsed and file_id <> ${fileOf(batch)} offset 0)`,
);
