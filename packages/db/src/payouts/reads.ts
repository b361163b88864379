// What a payout is made of, the bank lines that it may be, and what providers owe.

import type { PayoutPart } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Queryable } from "../database.ts";
import { isSource, sourceName } from "../filters/filters.ts";
import { COUNTED } from "../ledger/events.ts";
import { NET_CENTS, sharesOfPayouts } from "../money/statements.ts";
import { intArray, literal, query } from "../query.ts";
import * as t from "../schema/tables.ts";
import { COVERED_DAYS } from "./coverage.ts";
import { isInPayout } from "./joined.ts";
import { PAYOUT_KEY, PAYOUT_STATE, type PayoutKey } from "./state.ts";

export function readCoveredDays(
  on: Queryable,
): Promise<{ source_id: number; currency: string; first_day: string; last_day: string }[]> {
  return query(on, sql`select * from ${COVERED_DAYS} covered`);
}

/** What its rows come to, without the part `unexplained`. */
export function readPayoutParts(
  on: Queryable,
  { source, payout, currency }: PayoutKey,
): Promise<{ part: PayoutPart; rows: number; amount_cents: bigint }[]> {
  return query(
    on,
    sql`
    select part, sum(count)::int as rows, sum(cents) as amount_cents from ${t.statementSums}
    cross join lateral (values (type, rows, amount_cents), ('fee', 0, -fee_cents), ('withheld_tax', 0, -withheld_cents)) own (part, count, cents)
    where ${isSource(source)} and ${isInPayout(source, payout)} and currency = ${currency} and part <> 'payout'
    group by part having sum(count) > 0 or sum(cents) <> 0`,
  );
}

export interface BankLineRow {
  bank: string;
  /** Its order id in the bank's source. */
  line: string;
  day: string;
  /** The bank account. */
  channel: string;
  currency: string;
  amount_cents: bigint;
  /** What the payouts come to that are tied to it by hand. */
  tied_cents: bigint;
}

const LINE_COLUMNS = sql`bank, line, day, channel, currency, amount_cents, tied_cents`;

const linesOf = (banks: number[]): SQL => sql`(
  select ${sourceName()} as bank, source_id as bank_id, order_id as line, day, channel, currency, amount_cents,
    (select coalesce(sum(stored.amount_cents), 0) from ${t.payoutTies} tie join ${t.storedPayouts} stored using (${PAYOUT_KEY})
      where (tie.bank_id, tie.line) = (fact.source_id, order_id)) as tied_cents
  from ${t.facts} fact where source_id = any (${intArray(banks)}) and status in ${COUNTED}) own`;

export function readBankLines(on: Queryable, banks: number[], line: string): Promise<BankLineRow[]> {
  return query<BankLineRow>(
    on,
    sql`select ${LINE_COLUMNS} from ${linesOf(banks)} where line = ${line} order by bank`,
  );
}

const NEAR_LINES = 10;
/** A bank may date a deposit before its provider does, and a late one is usually a few days late. */
const [DAYS_BEFORE, DAYS_LATE] = [3, 30];

/**
 * The lines around a payout's day that have money left for it, the nearest in amount first. A line of 100 that is tied
 * to a payout of 60 has 40 left. `reach` is the longest `days_to_pay`.
 */
export function readNearLines(
  on: Queryable,
  { day, currency, amount_cents }: { day: string; currency: string; amount_cents: bigint },
  banks: number[],
  reach: number,
): Promise<BankLineRow[]> {
  const [first, last] = [
    sql`${day}::date - ${literal(DAYS_BEFORE)}`,
    sql`${day}::date + ${literal(reach + DAYS_LATE)}`,
  ];
  const wanted = sql`${String(amount_cents)}::numeric`;
  return query<BankLineRow>(
    on,
    sql`
    select ${LINE_COLUMNS} from ${linesOf(banks)}
    where day between ${first} and ${last} and currency = ${currency} and sign(amount_cents - tied_cents) = sign(${wanted})
      and (bank_id, line) not in (
        select bank_id, line from ${t.storedPayouts} where day between ${first} - ${literal(reach)} and ${last} and state = 'banked')
    order by abs(amount_cents - tied_cents - ${wanted}), abs(day - ${day}::date), bank, line limit ${literal(NEAR_LINES)}`,
  );
}

export interface StatedBalance {
  source: string;
  tender: string;
  currency: string;
  amount_cents: bigint;
}

/** What each source's own rows leave unpaid at the end of a day. A payout with no row of its own takes its rows away on its day. */
export function readStatedBalances(on: Queryable, sources: number[], day: string): Promise<StatedBalance[]> {
  return query<StatedBalance>(
    on,
    sql`
    with sums as not materialized (select * from ${t.statementSums} where source_id = any (${intArray(sources)}))
    select ${sourceName()} as source, tender, currency, coalesce(sum(cents) filter (where day <= ${day}), 0) as amount_cents
    from (
      select source_id, tender, currency, day, ${NET_CENTS} as cents from sums
      union all select source_id, tender, currency, day, -cents from ${sharesOfPayouts(sql`sums`)} share) moved
    group by source_id, tender, currency order by tender, currency, source`,
  );
}

export interface AwaitedPayouts {
  source_id: number;
  currency: string;
  count: number;
  amount_cents: bigint;
  from: string;
  to: string;
}

export function readAwaitedPayouts(on: Queryable, through: string): Promise<AwaitedPayouts[]> {
  return query<AwaitedPayouts>(
    on,
    sql`
    select source_id, currency, count(*)::int, sum(amount_cents) as amount_cents, min(day) as "from", max(day) as "to"
    from ${t.storedPayouts} stored where day <= ${through} and ${PAYOUT_STATE} = 'awaited' group by 1, 2 order by 1, 2`,
  );
}
