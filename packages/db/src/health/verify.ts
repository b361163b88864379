import { type Days, type Mismatches, type Payload, ZONE_RULES } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { payloadOf, winnersOf } from "../ledger/events.ts";
import { query, queryInChunks } from "../query.ts";
import * as t from "../schema/tables.ts";
import { EXPORT_COMPARISON } from "./exports.ts";
import { RUN_COUNT_COMPARISON } from "./run-counts.ts";
import { crossChecks, SUM_COMPARISONS } from "./sums.ts";

export interface StoredEvent {
  source_id: number;
  /** Null while it is in the ledger. */
  withdrawn_run_id: number | null;
  day: string;
  /** Its day was worked out under another release of the zone rules. */
  has_other_zone_rules: boolean;
  hash: string;
  payload: Payload;
}

export const MAX_EXAMPLES = 10;

const OTHER_ZONE_RULES = sql`select id from ${t.runs} where provenance #>> '{runtime,tzdata}' <> ${ZONE_RULES}`;
const STORED_EVENT = sql`source_id, day, run_id in (${OTHER_ZONE_RULES}) as has_other_zone_rules, encode(hash, 'hex') as hash, ${payloadOf("event")} as payload`;

// Each gives one row for everything it compares: its source, and a `difference` that is null where all is well.
const COMPARISONS = {
  facts: sql`
    select source_id, case when to_jsonb(stored) is distinct from to_jsonb(computed) then
      format('order %s: %s', order_id, case
        when stored.event_id is null then 'it has ledger events but no fact'
        when computed.event_id is null then 'it has a fact but no ledger event'
        else (select string_agg(format('%s is %s, but the ledger gives %s', key, value, to_jsonb(computed) -> key), '; ')
              from jsonb_each(to_jsonb(stored)) where value <> to_jsonb(computed) -> key) end) end as difference
    from (select * from ${t.facts}) stored
    full join (
      select sources.id as source_id, winners.* from ${t.sources}
      cross join lateral (${winnersOf(sql`(select * from ${t.ledger} where source_id = sources.id)`, sql`sources.id`)}) winners) computed using (order_id, source_id)`,
  ...SUM_COMPARISONS,

  runs: sql`
    select source_id, case when coalesce(runs."new", 0) <> coalesce(events, 0) then
      format('run %s added %s events, but the ledger has %s from it', id, coalesce(runs."new", 0), coalesce(events, 0))
      when runs.ignored <> coalesce(repeats, 0) then
      format('run %s ignored %s events, but %s are recorded', id, runs.ignored, coalesce(repeats, 0)) end as difference
    from ${t.runs}
    left join (select run_id as id, sum(cardinality(ledger_lines)) as repeats
      from ${t.runRows} where outcome = 'ignored' group by 1) repeated using (id)
    full join (select run_id as id, source_id, count(*) as events
      from (select run_id, source_id from ${t.ledger} union all select run_id, source_id from ${t.withdrawnEvents}) ever
      group by 1, 2) added using (id, source_id)`,
  counts: RUN_COUNT_COMPARISON,
  exports: EXPORT_COMPARISON,
  quarantine: sql`
    select coalesce(problem.source_id, 0) as source_id, case
      when problem.id is null then format('%s records belong to problem %s, which is missing', records, problem_id)
      when records is null then format('problem %s has no record', problem.id) end as difference
    from ${t.problems} problem
    full join (select problem_id, count(*) as records from ${t.records} group by 1) found on problem_id = problem.id
    union all
    select source_id, case when coalesce(records, 0) + coalesce(released, 0) < quarantined then
      format('run %s quarantined %s rows, but its batch has %s records', id, quarantined, coalesce(records, 0)) end
    from ${t.runs}
    left join (select batch_id, count(*) as records from ${t.records} group by 1) found using (batch_id)
    left join (
      select id, sum(records) as released from ${t.runs}
      join (select batch_id, withdrawn_run_id, count(*) as records from ${t.withdrawnRecords} group by 1, 2) gone using (batch_id)
      where withdrawn_run_id > id or withdrawn_run_id = part_of group by id) since using (id)
    where quarantined > 0 and undone_by is null`,
};

async function compare(tx: Transaction, comparison: SQL): Promise<Mismatches> {
  const rows = await query<Omit<Mismatches, "examples"> & { example: string | null }>(
    tx,
    sql`
    with compared as materialized (${comparison})
    select checked, differing, example
    from (select count(*)::int as checked, count(difference)::int as differing from compared) totals
    left join (
      select concat_ws(', ', 'source ' || coalesce(sources.name, source_id::text), difference) as example
      from compared left join ${t.sources} on sources.id = source_id
      where difference is not null order by 1 limit ${MAX_EXAMPLES}) examples on true`,
  );
  return {
    checked: rows[0]?.checked ?? 0,
    differing: rows[0]?.differing ?? 0,
    examples: rows.flatMap((row) => row.example ?? []),
  };
}

/** Every event that is in the ledger or was withdrawn from it. */
export function readStoredEvents(tx: Transaction): AsyncIterable<StoredEvent[]> {
  return queryInChunks<StoredEvent>(
    tx,
    sql`
    select null::int as withdrawn_run_id, ${STORED_EVENT} from ${t.ledger} event
    union all select withdrawn_run_id, ${STORED_EVENT} from ${t.withdrawnEvents} event`,
    500,
  );
}

/** Compares the sums of these whole months by day and by month, and the report with the totals. */
export function readReportMismatches(tx: Transaction, months: Days): Promise<Mismatches> {
  return compare(tx, crossChecks(months));
}

/** Recomputes all that follows from the ledger. */
export async function readMismatches(tx: Transaction): Promise<Record<keyof typeof COMPARISONS, Mismatches>> {
  const found: Record<string, Mismatches> = {};
  for (const [name, comparison] of Object.entries(COMPARISONS)) found[name] = await compare(tx, comparison);
  return found;
}
