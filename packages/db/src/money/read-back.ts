import type { ReadBack } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { GROUP, groupOf } from "../grain.ts";
import { COUNTED, contentOf, rankOf } from "../ledger/events.ts";
import { factsOf, ledgerOf } from "../ledger/partitions.ts";
import { columnList, literal } from "../query.ts";
import { isAdded, stagedRecords } from "../staging/together.ts";
import { eachLineOf, IS_QUARANTINED, judgedOf, stagedWithOutcome } from "../staging/work-tables.ts";
import { type Load, perRow, statement } from "../statement.ts";
import { storedGroup } from "./changes.ts";

/** Equal for two sets of events only if they hold the same, short of a 64-bit collision. It spares joining them. */
function fingerprintOf(row: string): SQL {
  return sql`sum(hash_record_extended(row(${columnList(["event_id", "hash", "amount_cents"], (name) => `${row}.${name}`)}), 0))`;
}

function acceptedWithFacts(load: Load): SQL {
  return sql`${stagedWithOutcome(load, sql`'new', 'ignored'`)} staged
  left join lateral (select * from ${factsOf(load.source)} where order_id = staged.order_id${perRow(load.plan)}) fact on true`;
}

// It compares each event with its order's fact, where the commit sorts: a check that shared that SQL would share its mistakes.
export const readBack = statement<Load, ReadBack & { tied_revisions: number }>(
  "Check the result",
  "Reads the batch back from the ledger, facts, groups and quarantine. A failed check rolls everything back.",
  (load) => {
    const [run, ledger] = [literal(load.run), ledgerOf(load.source)];
    return sql`with accepted as materialized (
  select ${groupOf("staged")}, bool_or(fact.tied) as any_tied,
    ${fingerprintOf("staged")} as fingerprint,
    count(*) filter (where ${rankOf("fact")}
      >= ${rankOf("staged")}) as have_winner,
    count(*) filter (where fact.event_id = staged.event_id and staged.status in ${COUNTED}) as counted
  from ${acceptedWithFacts(load)}
  group by ${groupOf("staged")}
), in_ledger as (
  select count(*) as events, ${fingerprintOf("added")} as fingerprint from ${ledger} added where ${isAdded(load, "added")}
  union all
  select count(*), ${fingerprintOf("met")} from ${judgedOf(load)} judged
  cross join lateral (
    select * from ${ledger} where run_id = judged.ledger_run_id and line = judged.ledger_line${perRow(load.plan)}) met
  where judged.outcome = 'ignored'
), tied as materialized (
  select staged.order_id, staged.version, staged.updated_at from ${acceptedWithFacts(load)}
  where fact.tied and exists (select from accepted where any_tied)
), tied_revisions as (
  select * from tied
  intersect
  select revision.* from (select distinct order_id from tied) tied
  cross join lateral (
    select order_id, version, updated_at from ${ledger} ledger where order_id = tied.order_id
    group by order_id, version, updated_at
    having count(distinct ${contentOf("ledger")}) > 1) revision
), expected_groups as (
  select ${GROUP}, counted as least_orders, null::int as orders, null::numeric as amount_cents from accepted
  union all
  select ${GROUP}, 0, orders_after, amount_cents_after from changes where run_id = ${run} and kind = 'total'
)
select
  (select case when sum(fingerprint) = (select sum(fingerprint) from accepted) then sum(events) else 0 end
   from in_ledger)::int as events_in_ledger,
  (select coalesce(sum(have_winner), 0) from accepted)::int as orders_have_winner,
  (select count(distinct order_id) from tied_revisions)::int as tied_revisions,
  (select count(*) from (
     select ${eachLineOf("judged")} from ${judgedOf(load)} judged where ${IS_QUARANTINED}
     intersect
     select line from ${stagedRecords(load)}) recorded)::int as quarantine_recorded,
  (select count(distinct (${groupOf("expected")}))
   from expected_groups expected left join lateral ${storedGroup("expected", load.source)} stored on true
   where coalesce(stored.orders, 0) < expected.least_orders
     or coalesce(stored.orders, 0) <> expected.orders or coalesce(stored.amount_cents, 0) <> expected.amount_cents)::int as groups_out_of_step`;
  },
  { joinsByHash: true },
);
