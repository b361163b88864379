import { COUNTED, contentOf } from "./fragments.ts";
import { inTwoPlans, type Statement } from "./statement.ts";

const rankOf = (row: string): string =>
  `(${row}.version, coalesce(${row}.updated_at, '-infinity'), ${row}.status, ${row}.event_id)`;

export const READ_BACK: Statement = {
  name: "Check the result",
  purpose:
    "Reads the batch back from the ledger, facts, groups and quarantine. A failed check rolls everything back.",
  ...inTwoPlans(
    (perRow) => `with accepted as materialized (
  select judged.order_id, judged.version, judged.updated_at, judged.day, judged.channel, judged.currency,
    stored.hash = judged.hash and stored.amount_cents = judged.amount_cents as in_ledger,
    ${rankOf("fact")}
      >= ${rankOf("judged")} as has_winner,
    fact.event_id = judged.event_id and judged.status in ${COUNTED} as counts,
    fact.tied
  from judged
  left join lateral (
    select hash, amount_cents from countonce.ledger
    where event_id = judged.event_id and source_id = :source${perRow("limit 1")}) stored on true
  left join lateral (
    select * from countonce.facts where order_id = judged.order_id and source_id = :source${perRow("limit 1")}) fact on true
  where judged.outcome in ('new', 'ignored')
), tied_revisions as (
  select order_id, version, updated_at from accepted where tied
  intersect
  select revision.* from (select distinct order_id from accepted where tied) tied
  cross join lateral (
    select order_id, version, updated_at from countonce.ledger
    where order_id = tied.order_id and source_id = :source
    group by order_id, version, updated_at
    having count(distinct ${contentOf("ledger")}) > 1) revision
), expected_groups as (
  select day, channel, currency, count(*) as least_orders, null::int as orders, null::numeric as amount_cents
  from accepted where counts group by day, channel, currency
  union all
  select day, channel, currency, 0, orders_after, amount_cents_after from countonce.group_changes where run_id = :run
)
select
  (select count(*) from accepted where in_ledger)::int as events_in_ledger,
  (select count(*) from accepted where has_winner)::int as orders_have_winner,
  (select count(distinct order_id) from tied_revisions)::int as tied_revisions,
  (select count(*) from countonce.quarantine_records where batch_id = :batch)::int as quarantine_recorded,
  (select count(distinct (expected.day, expected.channel, expected.currency))
   from expected_groups expected
   left join lateral (
     select orders, amount_cents from countonce.groups
     where (day, channel, currency, source_id) = (expected.day, expected.channel, expected.currency, :source)
     limit 1) stored on true
   where coalesce(stored.orders, 0) < expected.least_orders or coalesce(stored.orders, 0) <> expected.orders
     or coalesce(stored.amount_cents, 0) <> expected.amount_cents)::int as groups_out_of_step`,
  ),
};
