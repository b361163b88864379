import { HOLDS, type Reason } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { GROUP } from "../grain.ts";
import { EVENT_COLUMNS, erasedDigestOf, fieldsOf } from "../ledger/events.ts";
import { intArray, literal } from "../query.ts";
import * as t from "../schema/tables.ts";
import { batchOfLine, lineInFile, runOfLine } from "../staging/together.ts";
import { IS_QUARANTINED, judgedRows } from "../staging/work-tables.ts";
import { type Load, type RunScope, statement } from "../statement.ts";
import { hasCountedAsFix } from "./fixes.ts";
import { FIELDS_TEXT, RECORD_KEY, SOURCES_THAT_LEAVE_OUT } from "./keep-less.ts";

function problemWithHash(source: number, hash: SQL): SQL {
  return sql`(select id from ${t.problems} where hash = ${hash} and source_id = ${literal(source)})`;
}

/** An invalid fix is staged under the hash of the problem that it tries to fix. */
const IS_ATTEMPT = sql`(staged.payload is not null and staged.hash is not distinct from staged.fixes)`;

export const openProblems = statement<Load>(
  "Open quarantine problems",
  "One problem for each bad payload. One that is known keeps its decision, and moves on to the latest snapshot that has it.",
  (load) => sql`insert into ${t.problems} as known
  (source_id, hash, event_id, order_id, ${GROUP}, reason, decision_id, erased_digest, batch_id, snapshot_at)
select distinct on (hash) ${literal(load.source)}, hash, event_id, order_id, ${GROUP},
  case outcome when 'conflict' then ${HOLDS.conflict.reason} else staged.reason end, decision_id,
  ${erasedDigestOf("staged", true)},
  ${batchOfLine(load, sql`line`)}, (select snapshot_at from ${t.batches} where id = ${load.batch})
from ${judgedRows(load)}
where ${IS_QUARANTINED} and not ${IS_ATTEMPT}
order by hash, decision_id, line
on conflict (hash, source_id) do update
  set day = excluded.day, reason = excluded.reason, decision_id = coalesce(known.decision_id, excluded.decision_id),
    erased_digest = coalesce(excluded.erased_digest, known.erased_digest), snapshot_at = greatest(excluded.snapshot_at, known.snapshot_at),
    batch_id = case when excluded.snapshot_at > known.snapshot_at then excluded.batch_id else known.batch_id end
  where excluded.snapshot_at > known.snapshot_at or excluded.day <> known.day or excluded.reason <> known.reason
    or (known.decision_id is null and excluded.decision_id is not null)
    or excluded.erased_digest <> coalesce(known.erased_digest, '')`,
);

export const recordQuarantine = statement<Load, { reason: Reason; rows: number }>(
  "Record quarantined lines",
  "One record for each line, with its reason and original text. A replay adds no second copy. A valid row's event is kept too.",
  (load) => sql`with quarantined as materialized (
  select staged.*, ${problemWithHash(load.source, sql`staged.hash`)} as problem_id, ${IS_ATTEMPT} as is_attempt,
    case when staged.fixes is not null and not ${IS_ATTEMPT} and not ${hasCountedAsFix(load)} then staged.fixes end as mends,
    case outcome when 'conflict' then ${HOLDS.conflict.reason} else staged.reason end as own_reason,
    case outcome when 'conflict' then format(${HOLDS.conflict.message},
      coalesce(ledger_line, ${lineInFile(load, sql`first_line`)}), coalesce('run ' || ledger_run_id, 'this file')) else staged.message end as own_message,
    case when payload is null then ${fieldsOf("staged")} when staged.reason <> 'malformed_row' then payload::jsonb - 'details' end::text as fields
  from ${judgedRows(load)} where ${IS_QUARANTINED}
), lines as materialized (
  select problem_id, is_attempt, mends, part.line, part.original, decode(part.text_key, 'hex') as text_key, fields,
    coalesce(part.field, case when part.reason is null then staged.field end) as field,
    coalesce(part.reason, own_reason) as reason, coalesce(part.message, own_message) as message
  from quarantined staged
  cross join lateral (
    select staged.line, staged.original, null as text_key, null as reason, null as field, null as message where staged.lines is null
    union all
    select * from json_to_recordset(staged.lines::json) as (line int, original text, text_key text, reason text, field text, message text)
  ) part
), recorded as (
  insert into ${t.records} as known (problem_id, is_attempt, mends, batch_id, run_id, line, reason, field, message, original, text_key, fields)
  select problem_id, is_attempt, mends, ${batchOfLine(load, sql`line`)}, ${runOfLine(load, sql`line`)}, ${lineInFile(load, sql`line`)},
    reason, field, message, original, text_key, fields from lines
  on conflict (batch_id, line) do update set mends = excluded.mends where known.mends is distinct from excluded.mends
), now_invalid as (
  delete from ${t.heldEvents} where problem_id = any (array(select problem_id from quarantined where payload is not null and not is_attempt))
), held as (
  insert into ${t.heldEvents} as known (problem_id, source_id, details, ${EVENT_COLUMNS})
  select distinct on (problem_id) problem_id, ${literal(load.source)}, details, ${EVENT_COLUMNS} from quarantined where payload is null
  on conflict (problem_id) do update set day = excluded.day where excluded.day <> known.day
)
select reason, count(*)::int as rows from lines group by reason`,
);

/** Moves the records that meet a condition to the audit table, with the state and note that their problem had. That closes them. `more` adds parts to its WITH. */
function withdrawRecords(run: number, condition: SQL, more: SQL = sql``): SQL {
  return sql`with gone as (
  delete from ${t.records} record where ${condition}
  returning *
)${more}
insert into ${t.withdrawnRecords}
  (withdrawn_run_id, problem_id, batch_id, line, run_id, reason, field, message, original, text_key, state, note, fixed, fields)
select ${literal(run)}, problem_id, record.batch_id, line, record.run_id, record.reason, field, message,
  case when source_id in (${SOURCES_THAT_LEAVE_OUT}) then ${FIELDS_TEXT} else original end, ${RECORD_KEY}, state, note,
  kind is not distinct from 'fix', fields
from gone record cross join lateral (select * from ${t.problems} where id = problem_id offset 0) problem
left join lateral (select kind, note from ${t.decisions} where id = decision_id offset 0) decision on true`;
}

export const releaseRecords = statement<Load>(
  "Release lines that are no longer quarantined",
  "An earlier run of this batch quarantined them, but the ledger or the rules have changed since, and this run does not.",
  (load) =>
    withdrawRecords(
      load.run,
      sql`batch_id = ${load.batch} and problem_id in (
    select problem_id from ${t.records} where batch_id = ${load.batch}
    except
    select ${problemWithHash(load.source, sql`staged.hash`)} from ${judgedRows(load)} where ${IS_QUARANTINED})`,
    ),
);

export const withdrawBatchRecords = statement<{ run: number; batch: string; problems: number[] | "all" }>(
  "Withdraw a batch's quarantine records",
  "They are kept for audit.",
  ({ run, batch, problems }) =>
    withdrawRecords(
      run,
      sql`batch_id = ${batch}${problems === "all" ? sql`` : sql` and problem_id = any (${intArray(problems)})`}`,
    ),
);

export const withdrawAllRecords = statement<RunScope>(
  "Withdraw all of a source's quarantine records",
  "For a reload. The problems stay until it ends, so those that come again keep their numbers and decisions.",
  ({ run, source }) =>
    withdrawRecords(run, sql`batch_id in (select id from ${t.batches} where source_id = ${literal(source)})`),
);

function problemsThatLostRecords(run: number): SQL {
  return sql`(select distinct problem_id from ${t.withdrawnRecords} where withdrawn_run_id = ${literal(run)}) lost`;
}

export const withdrawStrayAttempts = statement<RunScope>(
  "Withdraw attempts to fix rows that have gone",
  "A fix that is invalid, or is a conflict, goes with the problem that it names. No reload reads it again.",
  ({ run, source }) => {
    const gone = sql`${problemsThatLostRecords(run)} cross join lateral (select hash from ${t.problems} where id = problem_id offset 0) problem
    where not exists (
      select from ${t.records} where problem_id = lost.problem_id and not is_attempt and mends is distinct from problem.hash offset 0)`;
    const ofBatch = (column: string): SQL =>
      sql`(select ${sql.raw(column)} from ${t.batches} where id = batch_id)`;
    return withdrawRecords(
      run,
      sql`problem_id = any (array(select problem_id from ${gone}))
    or (mends = any (array(select hash from ${gone})) and ${ofBatch("source_id")} = ${literal(source)})`,
      sql`, lapsed as (
  insert into ${t.fixLines} (source_id, file_id, line, lapsed)
  select ${literal(source)}, ${ofBatch("file_id")}, line, true from gone where mends is not null
  on conflict do nothing
)`,
    );
  },
);

export const forgetProblems = statement<RunScope, { decision_id: number }>(
  "Forget problems that have no record left",
  "Otherwise their rows would still be known. A problem that other files repeat is shown by one of those.",
  ({ run }) => sql`with remaining as materialized (
  select problem_id, shown.* from ${problemsThatLostRecords(run)}
  left join lateral (
    select record.batch_id, snapshot_at from ${t.records} record
    cross join lateral (select snapshot_at from ${t.batches} where id = record.batch_id offset 0) batch
    where problem_id = lost.problem_id and not is_attempt order by snapshot_at desc nulls last, run_id limit 1) shown on true
), forgotten as (
  delete from ${t.problems} where id = any (array(select problem_id from remaining where batch_id is null))
  returning decision_id
), unheld as (
  delete from ${t.heldEvents} where problem_id = any (array(select problem_id from remaining where batch_id is null))
), unnoted as (
  delete from ${t.rereadProblems} where problem_id = any (array(select problem_id from remaining where batch_id is null))
), shown as (
  update ${t.problems} problem set batch_id = remaining.batch_id, snapshot_at = remaining.snapshot_at
  from remaining where problem.id = remaining.problem_id and remaining.batch_id <> problem.batch_id
)
select distinct decision_id from forgotten where decision_id is not null`,
);
