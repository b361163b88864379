// How a load finds the lines that an operator has decided on. Under the settings of the decision, such a line has its
// problem's hash in any file. Under other settings its hash differs, so it is found in one of three ways: by its place in
// its file, by the hash that `source apply` saw it get, or by its text.

import { HOLDS, KEPT_OUT_MESSAGE, READING_RULES } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { timelessDigestOf } from "../ledger/events.ts";
import type { Taking } from "../ledger/identity.ts";
import { ledgerOf } from "../ledger/partitions.ts";
import { intArray, literal } from "../query.ts";
import { lineKey } from "../schema/quarantine.ts";
import * as t from "../schema/tables.ts";
import { stagingTable } from "../staging/tables.ts";
import { stagedFiles, stagedRecords } from "../staging/together.ts";
import { eachLineOf } from "../staging/work-tables.ts";
import { type Load, perRow, statement } from "../statement.ts";
import { RECORD_KEY } from "./keep-less.ts";

const decidedProblems = (source: SQL): SQL =>
  sql`${t.problems} problem where source_id = ${source} and decision_id is not null`;

/**
 * Whether the batch may give a decided line another hash than its problem has: under other settings or rules, or in
 * another snapshot, whose time is part of a valid row's payload, or in an erased copy.
 */
export function mayReadDecidedLinesOtherwise(batchId: SQL): SQL {
  const decided = decidedProblems(sql`own.source_id`);
  // If the lowest and the highest key are the batch's own, all are. The index gives both at once.
  const keyAt = (end: string): SQL =>
    sql`(select reading_key from ${decided} order by reading_key ${sql.raw(end)} limit 1)`;
  return sql`exists (
    select from ${t.batches} own where own.id = ${batchId} and ${keyAt("asc")} is not null and (
      md5(own.settings::text || ${READING_RULES}::text)::uuid <> any (array[${keyAt("asc")}, ${keyAt("desc")}])
      or (select erased_sha256 from ${t.files} where id = own.file_id) is not null
      or (own.snapshot_at is not null and exists (
        select from ${decided} and exists (select from ${t.heldEvents} where problem_id = problem.id)))))`;
}

export function hasDecisions(source: number): SQL {
  return sql`exists (select from ${decidedProblems(literal(source))})`;
}

/** One value for all the lines of a row or an order, in whatever order they come. */
function textKey(keyOfLine: SQL): SQL {
  return sql`sha256(string_agg(distinct ${keyOfLine}, ''::bytea order by ${keyOfLine}))`;
}

/** What tells a staged row in any file: its hash, or for a snapshot's valid row, a digest that leaves out the snapshot's time. */
function rowKey(batch: string): SQL {
  return sql`case when kind = 'valid' and (select snapshot_at from ${t.batches} where id = ${batch}) is not null
    then ${timelessDigestOf("staged")} else staged.hash end`;
}

/** The `key` of each line of the row `staged`. */
const KEYS_OF_STAGED = sql`(select ${lineKey(sql`known`, sql`text`)} as key from (
      select staged.original as text, null::bytea as known where staged.lines is null
      union all
      select item ->> 'original', decode(item ->> 'text_key', 'hex') from json_array_elements(staged.lines::json) item) parts) keys`;

type Near = Pick<Load, "run" | "staging">;

/** The problems that have a line in the run's file, or one with the text of a staged line. */
function problemsNear({ run, staging }: Near): SQL {
  // With `=` for `between`, the planner would scan all records if most are of one batch.
  return sql`select problem_id from ${t.batches} same
  cross join lateral (select problem_id from ${t.records} where batch_id between same.id and same.id offset 0) record
  where file_id = (select file_id from ${t.batches} where id = (select batch_id from ${t.runs} where id = ${literal(run)}))
  union
  select problem_id from (select distinct key from ${stagingTable(staging)} staged cross join lateral ${KEYS_OF_STAGED}) own
  cross join lateral (select problem_id from ${t.records} record where ${RECORD_KEY} = own.key offset 0) record`;
}

/** With `near`, it looks up the problems that may concern that load, and reads no others. */
export const noteQuarantinedLines = statement<{ source: number; which: "decided" | "all"; near?: Near }>(
  "Note the lines that are left out",
  "For a reload, or a batch that may hash them otherwise. A line waits if another payload has its id, or if it is valid and was held back all the same.",
  ({ source, which, near }) => sql`drop table if exists pg_temp.quarantined_lines;
create temp table quarantined_lines on commit drop as
select (select file_id from ${t.batches} where id = lines.batch_id), unnest(lines.lines) as line, lines.text_key, problem.reason,
  case when problem.reason <> 'payload_conflict' and is_valid then lines.message end as message, decision_id,
  decision_id is null and coalesce(
    (select hash <> problem.hash from ${ledgerOf(source)} where event_id = problem.event_id),
    problem.reason = 'payload_conflict' or is_valid) as waits
from ${near ? sql`(${problemsNear(near)}) near cross join lateral (select * from ${t.problems} where id = near.problem_id offset 0)` : t.problems} problem
cross join lateral (select exists (select from ${t.heldEvents} where problem_id = problem.id offset 0) as is_valid) held
cross join lateral (
  select batch_id, array_agg(line) as lines, min(message) as message, ${textKey(RECORD_KEY)} as text_key
  from ${t.records} record where problem_id = problem.id and not is_attempt group by batch_id) lines
where source_id = ${literal(source)}${
    which === "decided"
      ? sql` and decision_id is not null`
      : sql`
union all
select file_id, line, text_key, reason, null, decision_id, false from ${t.filteredDecisions} where source_id = ${literal(source)}`
  };
create index on quarantined_lines (file_id)`,
);

export const noteRereadProblems = statement<Omit<Load, "run"> & { settings: string }>(
  "Note what new settings make of quarantined lines",
  "So that a decision on one still finds its row in a later file, which is read under those settings.",
  ({
    batch,
    staging,
    together,
    settings,
  }) => sql`insert into ${t.rereadProblems} (problem_id, settings_md5, hash)
select problem_id, md5(${settings}::text::jsonb::text), ${rowKey(batch)}
from (select line, problem_id, is_attempt from ${stagedRecords({ batch, together })}) record join ${stagingTable(staging)} staged using (line)
where not is_attempt and kind <> 'filtered'
  and staged.hash <> (select hash from ${t.problems} where id = problem_id)
on conflict do nothing`,
  { joinsByHash: true },
);

export const markDecidedPayloads = statement<Taking>(
  "Mark the rows that were decided on",
  "By their hashes. A fix may repeat the payload that it replaces.",
  ({ source, staging, plan, taken }) => sql`update ${stagingTable(staging)} marked
set stays_out = true, decision_id = found.decision_id, reason = found.reason
from (
  select line, problem.decision_id, problem.reason from ${stagingTable(staging)} staged
  cross join lateral (select * from ${decidedProblems(literal(source))} and hash = staged.hash${perRow(plan)}) problem
  where kind = 'valid' and line <> all (${intArray(taken)}) and case
    when fixes is null then true
    else (select kind from ${t.decisions} where id = problem.decision_id) <> 'fix' end) found
where marked.line = found.line`,
  { joinsByHash: true },
);

export const markDecidedLines = statement<Taking & { keepsWaiting: boolean }>(
  "Mark the lines that were decided on",
  "For a reload, or a batch that may hash them otherwise. By their place in the file, their hash under these settings, or their text.",
  ({ source, batch, staging, plan, together, taken, keepsWaiting }) => sql`with staged as not materialized (
  select * from ${stagingTable(staging)} where kind <> 'filtered' and stays_out is null and line <> all (${intArray(taken)})
), by_place as (
  select parts.line, max(decision_id) as decision_id, max(earlier.reason) as reason, max(earlier.message) as message,
    count(*) = max(row_count) as is_whole
  from (select line, row_count, ${eachLineOf("staged")} as part from staged) parts
  join (${stagedFiles(together?.batches ?? [batch])} cross join lateral (
    select * from quarantined_lines where file_id = (select file_id from ${t.batches} where id = file.batch_id) offset 0) earlier)
    on start + earlier.line = part
  where decision_id is not null or (waits and ${keepsWaiting})
  group by parts.line
), by_hash as (
  select staged.line, problem.decision_id, problem.reason, null, true from staged
  cross join lateral (
    select problem_id from ${t.rereadProblems}
    where hash = ${rowKey(batch)} and settings_md5 = (select md5(settings::text) from ${t.batches} where id = ${batch})${perRow(plan)}) reread
  cross join lateral (select * from ${t.problems} where id = reread.problem_id offset 0) problem
  where fixes is null and problem.source_id = ${literal(source)} and problem.decision_id is not null
  union all
  select staged.line, decided.decision_id, decided.reason, null, true
  from (
    select decision_id, reason, ${timelessDigestOf("held")} as key from (select * from ${decidedProblems(literal(source))}) problem
    join ${t.heldEvents} held on problem_id = problem.id
    where snapshot_at is not null and reason <> ${HOLDS.conflict.reason}) decided
  join staged on ${rowKey(batch)} = decided.key and fixes is null
  where (select snapshot_at from ${t.batches} where id = ${batch}) is not null
), by_text as (
  select texts.line, decision_id, earlier.reason, null, true
  from (
    select line, (select ${textKey(sql`key`)} from ${KEYS_OF_STAGED}) as text_key
    from staged where exists (select from quarantined_lines where decision_id is not null)) texts
  join (select distinct text_key, decision_id, reason from quarantined_lines where decision_id is not null) earlier using (text_key)
), found as (
  select distinct on (line) * from (select * from by_place union all select * from by_hash union all select * from by_text) ways
  where is_whole or decision_id is not null order by line, is_whole desc, decision_id desc nulls last
)
update ${stagingTable(staging)} marked set stays_out = true, decision_id = case when is_whole then found.decision_id end,
  reason = coalesce(marked.reason, case when is_whole then found.reason else ${HOLDS.partlyDecided.reason} end),
  message = coalesce(marked.message, case when is_whole then found.message else ${HOLDS.partlyDecided.message} end)
from found where marked.line = found.line`,
  { joinsByHash: true },
);

export const holdMarkedRows = statement<Load>(
  "Hold back the marked rows",
  "A marked row that has a rival for its id, in the ledger or in the file, loses to that as any other conflict does. The rest would count, so they are held.",
  ({ source, staging }) => sql`update ${stagingTable(staging)} marked
set kind = 'invalid', message = coalesce(message, ${KEPT_OUT_MESSAGE})
where stays_out and kind = 'valid' and (
  (select kind from ${t.decisions} where id = marked.decision_id) = 'fix'
  or (not exists (select from ${ledgerOf(source)} where event_id = marked.event_id offset 0)
    and event_id <> all (array(
      select event_id from ${stagingTable(staging)} where kind = 'valid' and stays_out is null
      intersect
      select event_id from ${stagingTable(staging)} where stays_out))))`,
);
