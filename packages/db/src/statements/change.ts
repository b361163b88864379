import { LINES_PER_PAGE } from "../schema/runs.ts";
import { COUNTED, contentOf, EVENT_COLUMNS, winnersOf } from "./fragments.ts";
import { inTwoPlans, type Statement } from "./statement.ts";

export const APPEND_LEDGER: Statement = {
  name: "Append to the ledger",
  purpose:
    "Adds the new events. There is no ON CONFLICT: a reused id that got this far would roll the run back.",
  text: `insert into countonce.ledger (source_id, run_id, line, hash, details,
  ${EVENT_COLUMNS})
select :source, :run, line, hash, details,
  ${EVENT_COLUMNS}
from judged where outcome = 'new'`,
};

export const FIND_WINNERS: Statement = {
  name: "Find each order's winning event",
  purpose:
    "Ranks all the ledger's events of each order that gained or lost one, so the order of arrival never matters.",
  ...inTwoPlans(
    (perRow) => `with events as (
  select touched.order_id, :source as source_id, event.*
  from (
    select order_id from judged where outcome = 'new'
    union
    select order_id from countonce.withdrawn_events where withdrawn_run_id = :run${perRow("order by order_id")}) touched
  left join lateral (
    select ${EVENT_COLUMNS.replace("order_id, ", "")}
    from countonce.ledger where order_id = touched.order_id and source_id = :source${perRow("offset 0")}) event on true
), winners as (
  ${winnersOf("events")}
)
insert into moves
select winners.*, was.day, was.channel, was.currency, was.status, was.amount_cents
from winners
left join lateral (
  select * from countonce.facts where order_id = winners.order_id and source_id = :source${perRow("limit 1")}) was on true
where (winners.event_id, winners.version, winners.updated_at, winners.tied)
    is distinct from (was.event_id, was.version, was.updated_at, was.tied)
  or ${contentOf("winners")}
  <> ${contentOf("was")}`,
  ),
};

export const WRITE_FACTS: Statement = {
  name: "Write order facts",
  purpose: "One row for each order that has an event: the winner.",
  text: `with gone as (
  delete from countonce.facts
  where source_id = :source and order_id = any (array(select order_id from moves where event_id is null))
), added as (
  insert into countonce.facts (source_id, tied, ${EVENT_COLUMNS})
  select source_id, tied, ${EVENT_COLUMNS} from moves where old_day is null order by order_id
)
insert into countonce.facts (source_id, tied, ${EVENT_COLUMNS})
select source_id, tied, ${EVENT_COLUMNS} from moves where event_id is not null and old_day is not null order by order_id
on conflict (order_id, source_id) do update set
  event_id = excluded.event_id, ordered_at = excluded.ordered_at, day = excluded.day,
  updated_at = excluded.updated_at, version = excluded.version, channel = excluded.channel,
  status = excluded.status, amount_cents = excluded.amount_cents, currency = excluded.currency, tied = excluded.tied`,
};

export const CHANGE_GROUPS: Statement = {
  name: "Change daily groups",
  purpose:
    "Takes each moved order out of its old group and into its new one, and records every group's before and after. A group left with no orders disappears.",
  text: `with net as (
  select day, channel, currency, sum(orders) as orders, sum(amount_cents) as amount_cents
  from (
    select day, channel, currency, 1 as orders, amount_cents from moves where status in ${COUNTED}
    union all
    select old_day, old_channel, old_currency, -1, -old_amount_cents from moves where old_status in ${COUNTED}
  ) movements
  group by day, channel, currency
  having sum(orders) <> 0 or sum(amount_cents) <> 0
), changes as (
  insert into countonce.group_changes
    (run_id, source_id, day, channel, currency, orders_before, orders_after, amount_cents_before, amount_cents_after)
  select :run, :source, net.day, net.channel, net.currency,
    coalesce(was.orders, 0), coalesce(was.orders, 0) + net.orders,
    coalesce(was.amount_cents, 0), coalesce(was.amount_cents, 0) + net.amount_cents
  from net
  left join lateral (
    select orders, amount_cents from countonce.groups
    where (day, channel, currency, source_id) = (net.day, net.channel, net.currency, :source) limit 1) was on true
  returning *
), emptied as (
  delete from countonce.groups
  where (day, channel, currency, source_id) in (
    select day, channel, currency, source_id from changes where orders_after = 0)
), written as (
  insert into countonce.groups (source_id, day, channel, currency, orders, amount_cents)
  select source_id, day, channel, currency, orders_after, amount_cents_after from changes where orders_after > 0
  on conflict (day, channel, currency, source_id) do update
    set orders = excluded.orders, amount_cents = excluded.amount_cents
)
select count(*)::int as groups_changed from changes`,
};

export const RECORD_ROWS: Statement = {
  name: "Record the other lines",
  purpose:
    "Notes which ledger event each ignored, duplicate or merged line belongs to, and which lines were filtered.",
  text: `with kept as (
  select outcome, line, merged_lines, duplicate_lines,
    case when outcome <> 'filtered' then coalesce(ledger_run_id, :run) end as ledger_run_id,
    case when outcome <> 'filtered' then coalesce(ledger_line, first_line) end as ledger_line
  from judged
  where outcome in ('ignored', 'duplicate', 'filtered') or (outcome = 'new' and row_count > 1)
)
insert into countonce.run_rows (run_id, outcome, page, ledger_run_id, lines, ledger_lines)
select :run, outcome, line / ${LINES_PER_PAGE}, ledger_run_id, array_agg(line), array_agg(ledger_line)
from (
  select case outcome when 'duplicate' then 'duplicates' else outcome end as outcome, line, ledger_run_id, ledger_line
  from kept where outcome <> 'new'
  union all
  select case outcome when 'filtered' then outcome else 'merged_lines' end, unnest(merged_lines), ledger_run_id, ledger_line
  from kept where merged_lines is not null
  union all
  select 'duplicates', unnest(duplicate_lines), ledger_run_id, ledger_line
  from kept where duplicate_lines is not null
) lines
group by outcome, line / ${LINES_PER_PAGE}, ledger_run_id`,
};
