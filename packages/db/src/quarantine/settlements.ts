import type { Decision } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Queryable, Transaction } from "../database.ts";
import { EVENT_COLUMNS, payloadOf } from "../ledger/events.ts";
import type { Taking } from "../ledger/identity.ts";
import { ledgerOf } from "../ledger/partitions.ts";
import { intArray, literal, query, queryColumn } from "../query.ts";
import { batchStands } from "../runs/standing.ts";
import * as t from "../schema/tables.ts";
import { stagingTable } from "../staging/tables.ts";
import { IS_QUARANTINED, judgedRows } from "../staging/work-tables.ts";
import { type Load, type RunScope, statement } from "../statement.ts";
import { decisionWhere } from "./decisions.ts";

export interface ConflictState {
  line: number;
  event_id: string;
  valid: boolean;
  /** What has become of the delivered line: it `counts`, it is `kept_out` by a decision, or it is still `open`. */
  outcome: "open" | "kept_out" | "counts";
  /** The payload that it differed from no longer stands. */
  stale: boolean;
  /** The latest about its event id. */
  decision: Decision | null;
}

/** Where a run's conflicts stand today, by line. Without `lines`, all of them. */
export function readConflictStates(on: Queryable, runId: number, lines?: number[]): Promise<ConflictState[]> {
  return query<ConflictState>(
    on,
    sql`
    with own as materialized (
      select batches.*, array(select id from ${t.runs} where batch_id = batches.id) as runs, ${batchStands(sql`batches.id`)} as stands
      from ${t.batches} where id = (select batch_id from ${t.runs} where id = ${runId}))
    select conflict.line, conflict.event_id, valid,
      case when not own.stands then 'open' else coalesce((
        select case state when 'dismissed' then 'kept_out' else 'open' end from ${t.problems}
        where id = (select problem_id from ${t.records} where batch_id = own.id and line = conflict.line)), 'counts') end as outcome,
      case when event.run_id is null then standing_run_id is not null
        when (event.run_id, event.line) = (standing_run_id, standing_line) or event.run_id = any (own.runs) then false
        else ${payloadOf("event")}::jsonb <> standing_payload::jsonb end as stale,
      ${decisionWhere(sql`event_id = conflict.event_id and source_id + 0 = own.source_id`)} as decision
    from own cross join ${t.conflicts} conflict
    left join lateral (
      select * from ${t.ledger} where event_id = conflict.event_id and source_id = own.source_id offset 0) event on true
    where conflict.run_id = ${runId} ${lines ? sql`and conflict.line = any (${intArray(lines)})` : sql``}
    order by conflict.line`,
  );
}

export async function readFirstLineOfEachId(
  tx: Transaction,
  staging: string,
  lines: number[],
): Promise<number[]> {
  return queryColumn<number>(
    tx,
    sql`
    select min(line) as line from ${stagingTable(staging)} where kind = 'valid' and line = any (${intArray(lines)}) group by event_id`,
  );
}

function problemsOf(load: Load, rows: SQL, condition: SQL): SQL {
  return sql`select distinct problem.id as problem_id from ${rows}
cross join lateral (select * from ${t.problems} where hash = staged.hash and source_id = ${literal(load.source)} offset 0) problem
where ${condition}`;
}

export const findTakenProblems = statement<Taking, { problem_id: bigint }>(
  "Find the problems of the payloads that are taken",
  "Whatever was decided about them before ends.",
  (load) =>
    problemsOf(
      load,
      sql`${stagingTable(load.staging)} staged`,
      sql`kind = 'valid' and line = any (${intArray(load.taken)})`,
    ),
);

export const findLosers = statement<Taking & { settled: number[] }, { problem_id: bigint }>(
  "Find the payloads that lost a settlement",
  "Each becomes a dismissed problem, so the next file that repeats it is not rejected.",
  (load) => {
    const stagedAt = (lines: number[]): SQL =>
      sql`${stagingTable(load.staging)} where line = any (${intArray(lines)})`;
    return problemsOf(
      load,
      judgedRows(load),
      sql`${IS_QUARANTINED} and problem.decision_id is null
  and (state = 'open' or problem.reason = 'payload_conflict')
  and (staged.hash in (select hash from ${stagedAt(load.settled)}) or staged.event_id in (select event_id from ${stagedAt(load.taken)}))`,
    );
  },
);

export interface Replaced {
  batch_id: string;
  problems: number[];
}

/** The lines of standing files, fixes that have lapsed aside, that have a problem. */
const STANDING_LINES = sql`${t.records} record join ${t.batches} on batches.id = record.batch_id
  where problem_id = problem.id and not is_attempt and not exists (
    select from ${t.fixLines} where (file_id, line, source_id) = (batches.file_id, record.line, batches.source_id) and lapsed)`;

export const findReplaced = statement<RunScope, Replaced>(
  "Find the payloads that the withdrawn events had replaced",
  "For each event id that is free again, the one that the latest take put out, with every standing batch that has it.",
  ({ run, source }) => sql`with replaced as (
  select distinct on (problem.event_id) problem.id
  from ${t.decisions} decision
  cross join lateral (select * from ${t.problems} where decision_id = decision.id offset 0) problem
  where decision.source_id = ${literal(source)} and kind = 'take'
    and exists (select from ${t.withdrawnEvents} where event_id = problem.event_id and withdrawn_run_id = ${literal(run)} offset 0)
    and exists (select from ${t.heldEvents} where problem_id = problem.id) and exists (select from ${STANDING_LINES})
  order by problem.event_id, decision.id desc, problem.id desc
)
select batch_id, json_agg(distinct problem.id) as problems from replaced problem
cross join lateral (select record.batch_id, record.run_id from ${STANDING_LINES}) lines
group by batch_id order by min(run_id)`,
);

export const findUnopposed = statement<RunScope, { problem_id: bigint }>(
  "Find the payloads that lost a settlement to an event that has gone",
  "A keep or a take chose between two payloads. With neither in the ledger, the order would be in no total.",
  ({ run, source }) => sql`select problem.id as problem_id from ${t.decisions} decision
cross join lateral (select * from ${t.problems} where decision_id = decision.id offset 0) problem
where decision.source_id = ${literal(source)} and kind in ('keep', 'take')
  and exists (select from ${t.withdrawnEvents} where event_id = problem.event_id and withdrawn_run_id = ${literal(run)} offset 0)
  and not exists (select from ${ledgerOf(source)} where event_id = problem.event_id offset 0)`,
);

export const stageHeldEvents = statement<
  Pick<Load, "batch" | "staging"> & { problems: number[] },
  { row_count: number }
>(
  "Stage a batch's held events",
  "As validating its lines did. The file is not needed, and may have been pruned.",
  ({ batch, staging, problems }) => sql`insert into ${stagingTable(staging)}
  (line, row_count, kind, hash, details, merged_lines, duplicate_lines, lines, original, ${EVENT_COLUMNS})
select numbers[1], cardinality(numbers), 'valid', (select hash from ${t.problems} where id = problem_id), details,
  case when settings ? 'lines' then numbers[2:] end, case when not settings ? 'lines' then numbers[2:] end, texts, original,
  
  ${EVENT_COLUMNS}
from (
  select problem_id, array_agg(line order by line) as numbers, min(original) as original,
    json_agg(json_build_object('line', line, 'original', original, 'text_key', encode(text_key, 'hex')))::text as texts
  from ${t.records} where batch_id = ${batch} and problem_id = any (${intArray(problems)}) and not is_attempt group by problem_id) lines
join ${t.heldEvents} using (problem_id)
cross join (select settings from ${t.batches} where id = ${batch}) batch
returning row_count`,
);

export const findNewConflicts = statement<Pick<Load, "run" | "batch">, { event_id: string; line: number }>(
  "Find conflicts that new settings have made",
  "For a reload: those on lines that were not in quarantine before it.",
  ({
    run,
    batch,
  }) => sql`select event_id, line from ${t.conflicts} where run_id = ${literal(run)} and line not in (
  select line from quarantined_lines where file_id = (select file_id from ${t.batches} where id = ${batch}))
order by line limit 3`,
);
