import { LINES_PER_PAGE } from "../schema/runs.ts";
import { COUNTED, EVENT_COLUMNS, NEW_ROWS, winnersOf } from "./fragments.ts";
import { inTwoPlans, type Statement } from "./statement.ts";

export const APPEND_LEDGER: Statement = {
  name: "Append to the ledger",
  purpose:
    "Adds the new events. There is no ON CONFLICT: a reused id that got this far would roll the run back.",
  text: `insert into :ledger (source_id, run_id, line, hash, details,
  ${EVENT_COLUMNS})
select :source, :run, line, hash, details,
  ${EVENT_COLUMNS}
from ${NEW_ROWS} staged`,
};

const TOUCHED_ORDERS = `select order_id from :ledger where run_id = :run
    union
    select order_id from countonce.withdrawn_events where withdrawn_run_id = :run`;

/** Notes what these facts add to their groups, with this sign. */
function recordMovements(sign: "+" | "-", facts: string): string {
  return `insert into movements
select day, channel, currency, status, ${sign}count(*), ${sign}sum(amount_cents) from ${facts} group by 1, 2, 3, 4`;
}

function moveFacts(sign: "+" | "-", change: string): string {
  return `moved as (
  ${change}
  returning day, channel, currency, status, amount_cents
)
${recordMovements(sign, "moved")}`;
}

function insertWinners(events: string): string {
  return `insert into :facts (source_id, ${EVENT_COLUMNS}, tied)
  select :source, * from (${winnersOf(events)}) winners`;
}

export const REMOVE_FACTS: Statement = {
  name: "Take out the orders that change",
  purpose: "Each order that gained or lost an event leaves the order facts, and its group.",
  ...inTwoPlans(
    (perRow) =>
      `with ${moveFacts(
        "-",
        `delete from :facts where ctid = any (array(
    select fact.ctid from (${TOUCHED_ORDERS}) touched
    cross join lateral (select ctid from :facts where order_id = touched.order_id${perRow(" limit 1")}) fact))`,
      )}`,
  ),
};

export const WRITE_FACTS: Statement = {
  name: "Write each order's winning event",
  purpose: "Ranks all the ledger's events of each of those orders, so the order of arrival never matters.",
  ...inTwoPlans(
    (perRow) => `with events as materialized (
  select event.* from (${TOUCHED_ORDERS}) touched
  cross join lateral (
    select ${EVENT_COLUMNS}
    from :ledger where order_id = touched.order_id${perRow(" offset 0")}) event
), ${moveFacts("+", insertWinners("events"))}`,
  ),
};

export const WRITE_FIRST_FACTS: Statement = {
  name: "Write a first load's winning events",
  purpose: "The batch is all that the source has, so no order needs to be looked up or taken out.",
  ...inTwoPlans(() => insertWinners(":ledger")),
};

export const SUM_FIRST_FACTS: Statement = {
  name: "Sum a first load's orders",
  purpose: "All of them are new to their groups.",
  text: recordMovements("+", ":facts"),
};

export const CHANGE_GROUPS: Statement = {
  name: "Change daily groups",
  purpose:
    "Applies those movements, and records every group's before and after. A group left with no orders disappears.",
  text: `with net as (
  select day, channel, currency, sum(orders) as orders, sum(amount_cents) as amount_cents from movements
  where status in ${COUNTED}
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
  text: `with kept as not materialized (
  select outcome, line, merged_lines, duplicate_lines,
    case when outcome <> 'filtered' then coalesce(ledger_run_id, :run) end as ledger_run_id,
    case when outcome <> 'filtered' then coalesce(ledger_line, first_line) end as ledger_line
  from :judged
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
