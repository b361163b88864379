import type { Counts } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { intArray, literal } from "../query.ts";
import * as t from "../schema/tables.ts";
import { stagingTable } from "../staging/tables.ts";
import { lineInFile, runOfLine } from "../staging/together.ts";
import { IS_QUARANTINED, judgedOf, judgedRows } from "../staging/work-tables.ts";
import { type Load, perRow, statement } from "../statement.ts";
import { payloadOf, sharingHash } from "./events.ts";
import { ledgerOf } from "./partitions.ts";

/**
 * Staged rows, each with what the ledger has under its id. A row is `known` if quarantine has it already, or if it
 * is an attempt to fix a row that is there.
 */
function withLedger({ source, plan }: Load, rows: SQL): SQL {
  return sql`select staged.*, ledger.hash as ledger_hash, ledger.run_id as ledger_run_id, ledger.line as ledger_line,
      stays_out is true or (kind = 'invalid' and fixes is not null) or exists (
        select from ${t.problems} where hash = staged.hash and source_id = ${literal(source)} offset 0) as known
    from ${rows} staged
    left join lateral (
      select hash, run_id, line from ${ledgerOf(source)} where event_id = staged.event_id${perRow(plan)}) ledger on true`;
}

/**
 * Adds to each staged row the line of the first row with its id, in this order of preference, and whether it `differs`
 * from the payload that stands. Only the rows whose id repeats are ranked, which spares sorting the batch.
 * If no id repeats, the rows that are simply new are left out early, where parallel workers can do it.
 */
function withFirstOfId(load: Load, preference: SQL): SQL {
  const staging = stagingTable(load.staging);
  return sql`with firsts as materialized (
    select distinct on (event_id) event_id, line, hash
    from (${withLedger(load, sharingHash(sql`hashtextextended(event_id, 0)`, staging))}) probed
    order by event_id, ${preference})
  select probed.*, coalesce(firsts.line, probed.line) as first_line,
    probed.hash <> coalesce(ledger_hash, firsts.hash, probed.hash) as differs
  from (${withLedger(load, staging)}
    where kind <> 'valid' or ledger.hash is not null or row_count > 1 or fixes is not null or exists (select from firsts)
    offset 0) probed
  left join firsts using (event_id)`;
}

/** `rows` gives each conflicting row's line, event_id, ledger_run_id, ledger_line and first_line. */
function insertConflicts(load: Load, rows: SQL): SQL {
  const { source, staging } = load;
  const payload = (row: string): SQL => sql`coalesce(${sql.raw(row)}.payload::json, ${payloadOf(row)})`;
  return sql`with losers as materialized (
  select line, event_id, ledger_run_id, ledger_line, first_line from ${rows}
), recorded as (
  insert into ${t.conflicts} (run_id, line, event_id, valid, payload, standing_run_id, standing_line, standing_payload)
  select ${runOfLine(load, sql`losers.line`)}, ${lineInFile(load, sql`losers.line`)}, losers.event_id, delivered.payload is null,
    ${payload("delivered")},
    losers.ledger_run_id, coalesce(losers.ledger_line, ${lineInFile(load, sql`losers.first_line`)}),
    case when losers.ledger_run_id is null then ${payload("earlier")} else (
      select ${payloadOf("ledger")} from ${ledgerOf(source)} ledger where event_id = losers.event_id) end
  from losers
  join ${stagingTable(staging)} delivered on delivered.line = losers.line
  join ${stagingTable(staging)} earlier on earlier.line = losers.first_line
  returning event_id
)
select count(distinct event_id)::int as conflicts from recorded`;
}

export const gateOnIdentity = statement<Load, { conflicts: number }>(
  "Gate on identity",
  "Under reject-batch, finds each event id with two payloads, in the file or against the ledger. Rows that a committed run has already quarantined are left out.",
  (load) =>
    insertConflicts(
      load,
      sql`(${withFirstOfId(load, sql`known, line`)}) compared where differs and not known`,
    ),
  { joinsByHash: true },
);

/** The lines whose payloads a settlement takes. */
export type Taking = Load & { taken: number[] };

export const judgeRows = statement<Taking>(
  "Judge every row",
  "Gives each row one outcome. The ledger's payload stands, or else the first valid row's; rows already in quarantine come last. A row that is simply new is not written down.",
  (
    load,
  ) => sql`${load.plan === "lookups" ? sql`insert into judged` : sql`create unlogged table ${judgedOf(load)} as`}
select * from (
  select line, row_count, ledger_run_id, ledger_line, first_line, differs,
    case
      when kind <> 'valid' then kind
      when differs then 'conflict'
      when line <> first_line then 'duplicate'
      when ledger_hash is not null then 'ignored'
      else 'new'
    end as outcome,
    fixes, merged_lines, duplicate_lines
  from (
  ${withFirstOfId(load, sql`kind <> 'valid', hash <> ledger_hash, line <> all (${intArray(load.taken)}), stays_out is true, known, line`)}) compared
) outcomes
where outcome <> 'new' or row_count > 1 or fixes is not null`,
  { joinsByHash: true },
);

export type Outcomes = Pick<
  Counts,
  "filtered" | "quarantined" | "merged_lines" | "duplicates" | "ignored"
> & {
  /** Staged rows, of which one may be an order of several lines. */
  not_new: number;
  conflicting: number;
  differing: number;
  fixes: number;
};

export const countOutcomes = statement<Load, Outcomes>(
  "Count the outcomes",
  "These become the run's summary. If any payload differs under reject-batch, the gate runs again, now under the lock.",
  (load) => sql`select
  coalesce(sum(row_count) filter (where outcome = 'filtered'), 0)::int as filtered,
  coalesce(sum(row_count) filter (where ${IS_QUARANTINED}), 0)::int as quarantined,
  coalesce(sum(cardinality(merged_lines)) filter (where outcome in ('new', 'ignored')), 0)::int as merged_lines,
  (coalesce(sum(cardinality(duplicate_lines)) filter (where outcome in ('new', 'ignored')), 0)
    + coalesce(sum(row_count) filter (where outcome = 'duplicate'), 0))::int as duplicates,
  count(*) filter (where outcome <> 'new')::int as not_new,
  count(*) filter (where outcome = 'ignored')::int as ignored,
  count(*) filter (where outcome = 'conflict')::int as conflicting,
  count(*) filter (where differs)::int as differing,
  count(fixes)::int as fixes
from ${judgedOf(load)} judged`,
);

export const recordConflicts = statement<Load, { conflicts: number }>(
  "Record quarantined conflicts",
  "Keeps both payloads of each conflict, so that it can be shown field by field.",
  (load) => insertConflicts(load, sql`${judgedRows(load)} where outcome = 'conflict'`),
);
