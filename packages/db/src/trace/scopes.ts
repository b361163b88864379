// Whose history to read, for an order, a payout or a day.

import { addDays, GIFT_CARD_TENDER } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { allOf } from "../filters/filters.ts";
import { MOVES_TAX, PAYS_BACK, takesEdits } from "../ledger/events.ts";
import { NEAR_DAYS } from "../money/marketplace-tax.ts";
import { isInPayout } from "../payouts/joined.ts";
import { intArray, literal, textArray } from "../query.ts";
import * as t from "../schema/tables.ts";
import type { Source } from "../sources/sources.ts";
import type { HistoryScope } from "./history.ts";

export function scopeOfOrder(source: number, order: string): HistoryScope {
  return {
    sources: [source],
    orders: sql`select ${literal(source)} as source_id, ${order}::text as order_id`,
    entries: sql`order_id = ${order} and kind <> 'payout'`,
  };
}

/** The rows of these payouts, with the others of their days and channels. The facts have an index on those. */
function rowsOfPayouts(payouts: SQL): SQL {
  return sql`
    select fact.* from (select distinct source_id, day, channel from ${t.statementSums} where (source_id, payout) in (${payouts})) sum
    cross join lateral (select source_id, order_id from ${t.facts} where (source_id, day, channel) = (sum.source_id, sum.day, sum.channel) offset 0) fact`;
}

/** The payout itself, without the fees of its rows. */
export function scopeOfPayout({ id, name }: Source, payout: string, currency: string): HistoryScope {
  const isOwn = sql`source_id = ${literal(id)}`;
  const parts = sql`select source_id, payout from ${t.statementSums} where ${isOwn} and ${isInPayout(name, payout)}`;
  const isOwnRow = sql`exists (select from ${t.ledger} where ${isOwn} and order_id = entry.order_id and statement ->> 'payout' = ${payout})`;
  return {
    sources: [id],
    orders: sql`${rowsOfPayouts(parts)}
      union select source_id, order_id from ${t.withdrawnEvents} where ${isOwn} and statement ->> 'payout' = ${payout}`,
    entries: sql`currency = ${currency} and case when components ? 'payout' then (source_id, order_id) in (${parts}) or kind = 'provider' and ${isOwnRow} end`,
  };
}

export interface DayScope {
  sources: number[];
  day: string;
  channel: string | undefined;
  /** Each account that is wanted starts with one of these. */
  prefixes: string[];
  /** Also finds the orders that were on the day once and are not now. That scans the ledger. */
  findsLeavers: boolean;
}

/** Every order that may ever have had an entry on a day. */
function everOn({ sources, day }: DayScope): SQL {
  const events = sql`(${sql.join(
    [t.ledger, t.withdrawnEvents].map(
      (table) => sql`select source_id, order_id, day, status, amount_cents, updated_at, refunds, statement
        from ${table} where source_id = any (${intArray(sources)})`,
    ),
    sql` union all `,
  )})`;
  // Times are in UTC. A source's day may start up to 14 hours earlier, or with `day_ends` up to 36 later.
  const near = [-1, 0, 1, 2].map((days) => addDays(day, days));
  const editing = sql`array(select id from ${t.sources} where ${takesEdits(sql`sources.id`)})`;
  return sql`
    select source_id, order_id from ${events} event
    where day = ${day} or refunds ~ ${near.join("|")} or ${MOVES_TAX} and abs(day - ${day}::date) <= ${NEAR_DAYS}
      or (${PAYS_BACK} or source_id = any (${editing})) and (updated_at at time zone 'UTC')::date = any (${textArray(near)}::date[])
      or statement ->> 'payout' in (select statement ->> 'payout' from ${events} paid where statement ->> 'payout_day' = ${day})`;
}

export function scopeOfDay(scope: DayScope): HistoryScope {
  const { sources, day, channel, prefixes, findsLeavers } = scope;
  const ofSources = sql`source_id = any (${intArray(sources)})`;
  const onDay = allOf([ofSources, sql`day = ${day}`, channel !== undefined && sql`channel = ${channel}`]);
  const orders = [
    ...[t.facts, t.storedEntries, t.lateEntries].map(
      (table) => sql`select source_id, order_id from ${table} where ${onDay}`,
    ),
    rowsOfPayouts(
      sql`select source_id, payout from ${t.statementSums} where ${ofSources} and payout_day = ${day}`,
    ),
    ...(findsLeavers ? [everOn(scope)] : []),
  ];
  return {
    sources,
    orders: sql.join(orders, sql` union `),
    entries: onDay,
    debits: sql`(debit.account ^@ any (${textArray(prefixes)}) or debit.account = ${GIFT_CARD_TENDER})`,
  };
}
