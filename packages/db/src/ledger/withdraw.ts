import { HOLDS } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { GROUP } from "../grain.ts";
import { intArray, literal } from "../query.ts";
import { standingLoads, undoneBy } from "../runs/standing.ts";
import * as t from "../schema/tables.ts";
import { stagingTable } from "../staging/tables.ts";
import { type RunScope, statement } from "../statement.ts";
import { EVENT_COLUMNS, erasedDigestOf, payloadOf } from "./events.ts";
import type { Taking } from "./identity.ts";
import { ledgerOf } from "./partitions.ts";

/** Two parts of a WITH: they move the ledger's rows that meet the condition to the audit table, and call them `gone`. */
function withdrawing({ run, source }: RunScope, condition: SQL): SQL {
  return sql`gone as (
  delete from ${ledgerOf(source)} where ${condition} returning *
), withdrawn as (
  insert into ${t.withdrawnEvents} (withdrawn_run_id, source_id, run_id, line, hash, details, ${EVENT_COLUMNS})
  select ${literal(run)}, source_id, run_id, line, hash, details, ${EVENT_COLUMNS} from gone
)`;
}

const COUNT_GONE = sql`select count(*)::int as withdrawn from gone`;

/**
 * Parts of a WITH that move events from the ledger to quarantine. It must define `displaced`, with their ids as
 * `displaced_id` and a `message` for each. Every line of a standing file that has such an event gets a record.
 */
export function displacing(scope: RunScope, reason: string): SQL {
  const standing = standingLoads(scope.source);
  return sql`${withdrawing(scope, sql`event_id = any (array(select displaced_id from displaced))`)}, lines as materialized (
  select gone.hash, by_run, (select batch_id from ${t.runs} where id = by_run), own_line
  from gone join (
    select run_id, line, run_id as by_run, line as own_line from gone where run_id in (${standing})
    union all
    select ledger_run_id, unnest(ledger_lines), run_id, unnest(lines) from ${t.runRows}
    where run_id in (${standing}) and ledger_run_id in (select run_id from gone)) having_it using (run_id, line)
), opened as (
  insert into ${t.problems} as known (source_id, hash, event_id, order_id, ${GROUP}, reason, erased_digest, batch_id, snapshot_at)
  select distinct on (hash) source_id, hash, event_id, order_id, ${GROUP}, ${reason}, ${erasedDigestOf("gone")}, batch_id,
    (select snapshot_at from ${t.batches} where id = batch_id)
  from gone join lines using (hash) order by hash, by_run
  on conflict (hash, source_id) do update set state = 'open', resolved_run_id = null
  returning id, hash
), held as (
  insert into ${t.heldEvents} (problem_id, source_id, details, ${EVENT_COLUMNS})
  select id, source_id, details, ${EVENT_COLUMNS} from gone join opened using (hash)
  on conflict do nothing
), recorded as (
  insert into ${t.records} (problem_id, batch_id, run_id, line, reason, message, original)
  select opened.id, batch_id, by_run, own_line, ${reason}, message, ${payloadOf("gone")}::text
  from gone join opened using (hash) join lines using (hash) join displaced on displaced_id = event_id
  order by by_run
  on conflict (batch_id, line) do nothing
)`;
}

export const withdrawReplaced = statement<Taking, { problem_id: bigint }>(
  "Withdraw the events that a settlement replaces",
  "Only when an operator takes a conflict's new payload. The old event waits in quarantine, and a revert of this file puts it back.",
  (load) => sql`with displaced as materialized (
  select event_id as displaced_id, format(${HOLDS.replaced.message}, ${literal(load.run)}) as message
  from ${stagingTable(load.staging)} taken
  where kind = 'valid' and line = any (${intArray(load.taken)})
    and hash <> (select hash from ${ledgerOf(load.source)} where event_id = taken.event_id)
), ${displacing(load, HOLDS.replaced.reason)}
select id as problem_id from opened`,
  { joinsByHash: true },
);

/** The lines of these runs that accepted an event, as new or as ignored, each with the event's own run and line. */
function acceptances(source: number, runs: SQL): SQL {
  return sql`select run_id as by_run, line as own_line, run_id, line from ${ledgerOf(source)} where run_id = any (array(${runs}))
    union all
    select run_id, unnest(lines), ledger_run_id, unnest(ledger_lines) from ${t.runRows} where outcome = 'ignored' and run_id in (${runs})`;
}

export const withdrawOrphanEvents = statement<RunScope, { withdrawn: number }>(
  "Withdraw the events that no standing line has",
  "Those of the reverted batch, and those of fixes that have lapsed, unless another standing batch accepted them too.",
  (scope) => {
    const { run, source } = scope;
    const standing = standingLoads(source);
    return sql`with fixes as materialized (
  select runs.id as by_run, line as own_line, event_id, lapsed from ${t.fixLines}
  join ${t.batches} using (source_id, file_id) join ${t.runs} on runs.batch_id = batches.id
  where fix_lines.source_id = ${literal(source)}
), doubted as materialized (
  select run_id, line from (${acceptances(source, undoneBy(run))}) accepted
  union
  select event.run_id, event.line from fixes
  cross join lateral (select run_id, line from ${ledgerOf(source)} where event_id = fixes.event_id offset 0) event
  where lapsed
), vouched as (
  select run_id, line from (
    select run_id as by_run, line as own_line, run_id, line, false as is_duplicate from doubted where run_id in (${standing})
    union all
    select run_id, unnest(lines), ledger_run_id, unnest(ledger_lines), outcome = 'duplicates' from ${t.runRows}
    where outcome in ('ignored', 'duplicates') and run_id in (${standing})
      and ledger_run_id = any (array(select distinct run_id from doubted))) accepted
  -- A duplicate shares the standing of the line that it repeats, unless it fixes a row of its own.
  where case when is_duplicate then (by_run, own_line) in (select by_run, own_line from fixes where not lapsed)
    else (by_run, own_line) not in (select by_run, own_line from fixes where lapsed and own_line is not null) end
), ${withdrawing(
      scope,
      sql`ctid = any (array(
    select (select ctid from ${ledgerOf(source)} where (run_id, line) = (orphan.run_id, orphan.line))
    from (select * from doubted except select * from vouched) orphan))`,
    )}
${COUNT_GONE}`;
  },
);

export const countKept = statement<RunScope, { kept: number }>(
  "Count the events that stay",
  "One that a settlement has since replaced is neither withdrawn now nor kept.",
  ({ run, source }) => sql`select count(*)::int as kept
from (select distinct run_id, line from (${acceptances(source, undoneBy(run))}) accepted) accepted
where exists (select from ${ledgerOf(source)} where (run_id, line) = (accepted.run_id, accepted.line) offset 0)`,
);

export const withdrawAllEvents = statement<RunScope, { withdrawn: number }>(
  "Withdraw all of a source's events",
  "For a reload.",
  (scope) => sql`with ${withdrawing(scope, sql`true`)}
${COUNT_GONE}`,
);
