import { type SQL, sql } from "drizzle-orm";
import { GROUP, groupOf } from "../grain.ts";
import {
  COUNTED,
  contentOf,
  EVENT_COLUMNS,
  editedOrders,
  rankOf,
  revisionOf,
  takesEdits,
  winnersOf,
} from "../ledger/events.ts";
import { factsOf, ledgerOf } from "../ledger/partitions.ts";
import { literal } from "../query.ts";
import * as t from "../schema/tables.ts";
import { isAdded, isEarlier } from "../staging/together.ts";
import { type Change, perRow, statement } from "../statement.ts";
import { noteMoved } from "./postings.ts";

/** What an order adds to the daily groups. */
const effectOf = (row: string): SQL =>
  sql`(${groupOf(row)}, ${sql.raw(row)}.amount_cents, ${sql.raw(row)}.status in ${COUNTED})`;

const saleOf = (row: string): SQL =>
  sql`(${sql.raw(row)}.amount_cents, ${sql.raw(row)}.components, ${sql.raw(row)}.status in ${COUNTED})`;

const MOVED_COLUMNS = sql`source_id, ${GROUP}, status, amount_cents, has_refunds, components, order_id, dimensions, parts, statement`;

/** With `hasNewRules`, the source's settings give its events other entries, so those of every order that may differ are worked out again. */
export const removeFacts = statement<Change & { hasNewRules?: boolean }>(
  "Take out the orders that change",
  "Each order that gained or lost an event leaves the order facts, and its group. A later revision simply wins; any other order is noted, to be ranked from all its events. One with refunds or an edit is noted too, unless it is only stated again.",
  ({ run, source, plan, together, hasNewRules }) => sql`with touched as materialized (
  select added.order_id, fact.ctid as place, has_refunds, fact.day, fact.currency, fact.channel as corrected_channel,
    fact.status in ${COUNTED} and ${rankOf("added")} > ${rankOf("fact")} and ${effectOf("added")} <> ${effectOf("fact")} as revises,
    fact.tied or ${revisionOf("added")} <= ${revisionOf("fact")}
      or (has_refunds and ${contentOf("added")} is distinct from ${contentOf("fact")})
      or (${takesEdits(literal(source))} and ${saleOf("added")} is distinct from ${saleOf("fact")}) as needs_ranking
  from ${ledgerOf(source)} added
  cross join lateral (select ctid, * from ${factsOf(source)} where order_id = added.order_id${perRow(plan)}) fact
  where ${isAdded({ run, together }, "added")}
  union all
  select gone.order_id, fact.ctid, has_refunds, fact.day, fact.currency, null, fact.status in ${COUNTED} and fact.event_id = gone.event_id, true from ${t.withdrawnEvents} gone
  cross join lateral (select ctid, * from ${factsOf(source)} where order_id = gone.order_id${perRow(plan)}) fact
  where withdrawn_run_id = ${literal(run)}${
    hasNewRules
      ? sql`
  union all
  select order_id, ctid, has_refunds, day, currency, null, false, true from ${factsOf(source)}
  where has_refunds or order_id in (${editedOrders(ledgerOf(source))})`
      : sql``
  }
), revised as (
  insert into revised_days select distinct day, currency, corrected_channel from touched where revises
), noted as (
  insert into orders_to_rank select distinct order_id from touched where needs_ranking
), refunded as (
  insert into refunded_orders select order_id, not bool_or(needs_ranking) from touched where has_refunds group by order_id
), moved as (
  delete from ${factsOf(source)} where ctid = any (array(select place from touched)) returning ${MOVED_COLUMNS}
), ${noteMoved("facts", source, -1)}`,
  { joinsByHash: true, groupsByHash: true },
);

export const writeFacts = statement<Change>(
  "Write each order's winning event",
  "Ranks the run's own events, and the earlier ones of each order that was noted, so the order of arrival never matters.",
  ({ run, source, plan, together }) => sql`with earlier as materialized (
  select event.* from orders_to_rank
  cross join lateral (
    select ${EVENT_COLUMNS} from ${ledgerOf(source)} other
    where order_id = orders_to_rank.order_id and ${isEarlier({ run, together }, "other")}${perRow(plan)}) event
), events as not materialized (
  select ${EVENT_COLUMNS} from ${ledgerOf(source)} added where ${isAdded({ run, together }, "added")}${
    plan === "first"
      ? sql``
      : sql`
  union all
  select * from earlier`
  }
), moved as (
  insert into ${factsOf(source)} (source_id, ${EVENT_COLUMNS}, tied, has_refunds)
  select ${literal(source)}, * from (${winnersOf(sql`events`, literal(source), sql`array(select order_id from refunded_orders where is_unchanged)`)}) winners
  returning ${MOVED_COLUMNS}
), refunded as (
  insert into refunded_orders
  select order_id, false from (select order_id from moved where has_refunds except select order_id from refunded_orders) added
), ${noteMoved("facts", source, 1)}`,
  { joinsByHash: true, groupsByHash: true },
);
