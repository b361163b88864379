// How a transaction's changes reach the roll-up and the movements. They wait in `moved_entries`, and then in `changes`.

import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { GROUP, groupOf } from "../grain.ts";
import { literal, query } from "../query.ts";
import * as t from "../schema/tables.ts";
import { hinted, type RunScope, statement } from "../statement.ts";
import { SHAPE, SUMMED_COMPONENTS } from "./components.ts";
import { ENTRY_KEY } from "./entries.ts";
import { expectedPostings, lackedBy, rowsOf } from "./expected.ts";
import { postingsOf } from "./postings.ts";
import { ROLL_UP } from "./roll-up.ts";
import { added, DAY_SUMS, packed, SUM_COLUMNS, unpacked } from "./sums.ts";

/** A source's stored sums for the group of the row `of`. */
export function storedGroup(of: string, source: number): SQL {
  return sql`(select orders, amount_cents from ${t.groups} where (${GROUP}, source_id) = (${groupOf(of)}, ${literal(source)}) offset 0)`;
}

/** The end of a WITH. It notes with each daily group what that should now come to, for the read-back. */
function post({ run, source }: RunScope, postings: SQL): SQL {
  return sql`days as (
  insert into changes select net.*, ${literal(run)},
    case kind when 'total' then net.orders + coalesce(was.orders, 0) end, net.amount_cents + coalesce(was.amount_cents, 0)
  from (${packed(postings)}) net
  left join lateral (select * from ${storedGroup("net", source)} own where kind = 'total' offset 0) was on true
  returning *
), ${ROLL_UP}`;
}

export const postChanges = statement<RunScope>(
  "Add the changes to the sums",
  "Turns the orders and entries that moved into amounts by account, and adds those to the sums by day and by month. A sum that comes to nothing disappears.",
  (scope) => sql`with ${post(scope, postingsOf(sql`moved_entries`))}`,
  { groupsByHash: true },
);

/** Posts what a source's sums lack, for a change that no order fact or entry shows. */
export async function postLacking(tx: Transaction, scope: RunScope): Promise<void> {
  const lacking = lackedBy(rowsOf(DAY_SUMS, scope.source), expectedPostings(scope.source));
  await hinted(tx, { groupsByHash: true }, () => query(tx, sql`with ${post(scope, lacking)}`));
}

export async function clearMoved(tx: Transaction): Promise<void> {
  await query(tx, sql`truncate orders_to_rank, refunded_orders, moved_entries, moved_statements`);
}

/** A repair takes events out and puts them in again, step by step. Its movements are what the steps come to. */
export async function netChanges(tx: Transaction): Promise<void> {
  await hinted(tx, { groupsByHash: true }, () =>
    query(
      tx,
      // A reload brings every correction again, which revises nothing.
      sql`with steps as (delete from changes returning *), again as (update revised_days set corrected_channel = null)
      insert into changes ${packed(added(unpacked(sql`steps`)))}`,
    ),
  );
}

export const keepLateEntries = statement<RunScope>(
  "Keep the changes to closed days",
  "Order by order, since each is reported as an adjustment.",
  ({ run }) => sql`with late as (
  delete from late_changes returning *
)
insert into ${t.lateEntries} (run_id, source_id, close_id, order_id, ${ENTRY_KEY}, times, amount_cents, components)
select * from (
  select ${literal(run)}, source_id, close_id, order_id, ${ENTRY_KEY}, sum(sign) as times, sum(sign * amount_cents) as amount_cents, ${SUMMED_COMPONENTS} as components
  from (
    -- Most are taken out and put back as they were.
    select source_id, close_id, order_id, ${ENTRY_KEY}, amount_cents, components, sum(sign) as sign from late
    group by source_id, close_id, order_id, ${ENTRY_KEY}, amount_cents, components having sum(sign) <> 0) changed
  group by source_id, close_id, order_id, ${ENTRY_KEY}, ${SHAPE} offset 0) net
where times <> 0 or amount_cents <> 0 or components <> '{"tax": "0"}'
order by times`,
  { groupsByHash: true },
);

export const appendMovements = statement<RunScope & { commit: number }, { groups_changed: number }>(
  "Append the movements",
  "What the transaction changed in each account of each group, under its commit number. The figures as of any run follow from these. Corrections that cancel out leave a movement of zero, which marks their day as revised.",
  ({ run, source, commit }) => sql`with pending as (
  delete from changes returning *
), revisions as (
  delete from revised_days returning *
), appended as (
  insert into ${t.movements} (run_id, commit_number, ${SUM_COLUMNS}, revised)
  select ${literal(run)}, ${literal(commit)}, ${SUM_COLUMNS}, kind = 'total' and (day, currency) in (select day, currency from revisions) from pending
  returning kind
), cancelled_out as (
  insert into ${t.movements} (run_id, commit_number, source_id, close_id, kind, account, day, channel, currency, orders, amount_cents, revised)
  select ${literal(run)}, ${literal(commit)}, ${literal(source)}, 0, 'total', 'total', day, min(corrected_channel), currency, 0, 0, true from revisions
  where corrected_channel is not null and (day, currency) not in (select day, currency from pending where kind = 'total')
  group by day, currency
)
select count(*)::int as groups_changed from appended where kind = 'total'`,
);
