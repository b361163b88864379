// A review takes the payouts from the earliest changed day out of `stored_payouts`, matches them again, and puts them back.
// Meanwhile they are in the table `open_payouts`.

import { type BankLine, type DatedAmount, LIMITS, type PayoutState } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { COUNTED } from "../ledger/events.ts";
import { HAS_NO_ID, PAYOUT_OF_EVENT, payoutsOf } from "../money/statements.ts";
import { intArray, literal, query, queryColumn, queryValue, textArray } from "../query.ts";
import { eventsOfChangedOrders } from "../reconcile/changes.ts";
import { IS_OF_PAYOUT } from "../reconcile/state.ts";
import { FOUND_COLUMNS } from "../reconcile/store.ts";
import * as t from "../schema/tables.ts";
import { hinted } from "../statement.ts";
import { hasPayoutsWithoutId, joinedPayouts } from "./joined.ts";
import { PAYOUT_KEY } from "./state.ts";

const EPOCH = sql`date '1970-01-01'`;
const FIGURES = sql`${PAYOUT_KEY}, day, amount_cents, fees_cents`;

export interface PayoutChanges {
  /** The sources in which any payout may have changed. */
  whole: number[];
  /** The runs that have changed each other source. */
  runs: Map<number, number[]>;
  /** The earliest day of a payout that a change to the banks may concern. */
  from: string | undefined;
  banks: number[];
  /** The longest `days_to_pay`. A line can be that of a payout up to so many days before it. */
  reach: number;
}

/** The line that the row `tie` names, if that still counts. */
export const lineOfTie = (banks: number[]): SQL => sql`lateral (
  select day as line_day, amount_cents as line_cents from ${t.facts} fact
  where (fact.source_id, order_id, fact.currency) = (tie.bank_id, tie.line, tie.currency) and status in ${COUNTED}
    and tie.bank_id = any (${intArray(banks)}) offset 0) fact`;

/** Fills `open_payouts`, and returns their first day. If nothing that matters has changed, there is none. */
export async function openPayouts(tx: Transaction, changes: PayoutChanges): Promise<string | null> {
  const [whole, reach] = [intArray(changes.whole), literal(changes.reach)];
  await query(
    tx,
    sql`drop table if exists pg_temp.changed_payouts, pg_temp.joined_payouts, pg_temp.fresh_payouts, pg_temp.open_payouts;
    create temp table changed_payouts (source_id int, payout text collate "C") on commit drop`,
  );
  const sources = intArray([...changes.whole, ...changes.runs.keys()]);
  await hinted(tx, { groupsByHash: true }, () =>
    query(
      tx,
      sql`create temp table joined_payouts on commit drop as ${joinedPayouts(sql`source_id = any (${sources})`)}`,
    ),
  );
  // Any payout of a changed day may gain or lose the rows that name only that day.
  for (const [source, runs] of changes.runs)
    await query(
      tx,
      sql`
      with stated as (
        select distinct ${PAYOUT_OF_EVENT} as payout, (statement ->> 'payout_day')::date as payout_day from ${eventsOfChangedOrders(source, runs)} event
      ), changed as (
        select payout from stated
        union select payout from ${t.statementSums} where source_id = ${literal(source)} and payout_day = any (array(select payout_day from stated))
          and (exists (select from stated where ${HAS_NO_ID}) or ${hasPayoutsWithoutId(sql`source_id = ${literal(source)}`)}))
      insert into changed_payouts
      select ${literal(source)}, payout from changed where payout <> ''
      union select source_id, day_name from joined_payouts where source_id = ${literal(source)} and whole in (select payout from changed)`,
    );
  const changedIn = (table: SQL): SQL => sql`(
    select * from ${table} where source_id = any (${whole})
    union all
    select own.* from changed_payouts changed
    cross join lateral (select * from ${table} where (source_id, payout) = (changed.source_id, changed.payout) offset 0) own)`;
  const sums = sql`(
    select source_id, coalesce(whole, payout) as payout, currency, payout_day, type, amount_cents, fee_cents, withheld_cents
    from ${changedIn(sql`${t.statementSums}`)} sum
    left join (select source_id, currency, day_name as payout, whole from joined_payouts) joined using (${PAYOUT_KEY}))`;
  await hinted(tx, { groupsByHash: true }, () =>
    query(
      tx,
      sql`create temp table fresh_payouts on commit drop as select ${FIGURES} from ${payoutsOf(sums)} payouts`,
    ),
  );
  // A tie that is made, moved or lost takes or frees a line, which an earlier payout may have or want.
  const from = await queryValue<string | null>(
    tx,
    sql`
    select least(${changes.from ?? null}::date, (select min(day) from fresh_payouts),
      (select min(least(day, case state when 'tied' then banked_on - ${reach} end)) from ${changedIn(sql`${t.storedPayouts}`)} stored),
      (select min(least(day, banked_on - ${reach}, line_day - ${reach}))
        from ${t.payoutTies} tie left join ${t.storedPayouts} stored using (${PAYOUT_KEY}) left join ${lineOfTie(changes.banks)} on true
        where (state, stored.bank_id, stored.line, banked_on, banked_cents) is distinct from ('tied', tie.bank_id, tie.line, line_day, line_cents)))`,
  );
  if (from === null) return null;
  await query(
    tx,
    sql`
    create temp table open_payouts on commit drop as
    with old as (delete from ${t.storedPayouts} where day >= ${from} returning ${FIGURES})
    select row_number() over (order by day, sources.name, payout, currency)::int as position, own.* from (
      select * from old where source_id <> all (${whole}) and (source_id, payout) not in (select * from changed_payouts)
      union all select * from fresh_payouts) own
    join ${t.sources} on sources.id = source_id`,
  );
  return from;
}

export interface LapsedTie {
  source_id: number;
  payout: string;
}

/** Stores the open payouts that are tied. It ends and returns the ties whose payout or line has gone. */
export async function settleTies(tx: Transaction, banks: number[]): Promise<LapsedTie[]> {
  await query(
    tx,
    sql`
    with tied as (
      delete from open_payouts own using ${t.payoutTies} tie cross join ${lineOfTie(banks)}
      where (own.source_id, own.payout, own.currency) = (tie.source_id, tie.payout, tie.currency)
      returning own.*, bank_id, line, line_day, line_cents)
    insert into ${t.storedPayouts} (${FIGURES}, state, bank_id, line, banked_on, banked_cents)
    select ${FIGURES}, 'tied', bank_id, line, line_day, line_cents from tied`,
  );
  return query<LapsedTie>(
    tx,
    sql`
    delete from ${t.payoutTies} tie
    where not exists (select from ${t.storedPayouts} where (${PAYOUT_KEY}) = (tie.source_id, tie.payout, tie.currency) offset 0)
    returning source_id, payout`,
  );
}

/** As one JSON text, which is quicker to take in than a year of rows. */
async function readAsArrays<Row>(tx: Transaction, values: SQL, order: SQL, rows: SQL): Promise<Row[]> {
  return (
    (await queryValue<Row[] | null>(
      tx,
      sql`select json_agg(json_build_array(${values}) order by ${order}) from ${rows}`,
    )) ?? []
  );
}

const SUM = sql`day - ${EPOCH}, currency, amount_cents::text`;
type SumValues = [day: number, currency: string, cents: string];

export interface OpenPayout extends DatedAmount {
  position: number;
  source: number;
}

/** In the order in which they choose their lines. It depends on names and not on ids, so not on what came first. */
export async function readOpenPayouts(tx: Transaction): Promise<OpenPayout[]> {
  const rows = await readAsArrays<[...SumValues, number, number]>(
    tx,
    sql`${SUM}, position, source_id`,
    sql`position`,
    sql`open_payouts`,
  );
  return rows.map(([day, currency, cents, position, source]) => ({ day, currency, cents, position, source }));
}

export interface FreeLine extends BankLine {
  id: string;
}

/** The lines that have the amount of an open payout, and that no tie or earlier payout has, by day. */
export async function readFreeLines(
  tx: Transaction,
  { banks, reach }: PayoutChanges,
  from: string,
): Promise<FreeLine[]> {
  const rows = await hinted(tx, { joinsByHash: true }, () =>
    readAsArrays<[...SumValues, number, string]>(
      tx,
      sql`${SUM}, source_id, order_id`,
      sql`day, order_id`,
      sql`${t.facts} fact where source_id in (${sql.join(banks.map(literal), sql`, `)}) and day >= ${from} and status in ${COUNTED}
        and amount_cents in (select amount_cents::bigint from open_payouts where abs(amount_cents) <= ${literal(Number(LIMITS.amountCents))})
        and not exists (
          select from (
            select bank_id, line from ${t.payoutTies}
            union all select bank_id, line from ${t.storedPayouts} where day >= ${from}::date - ${literal(reach)}) taken
          where (bank_id, line) = (fact.source_id, order_id))`,
    ),
  );
  return rows.map(([day, currency, cents, bank, id]) => ({ day, currency, cents, bank, id }));
}

export interface Match {
  position: number;
  state: PayoutState;
  /** How many days it may take, if it is awaited or unbanked. */
  window?: number;
  line?: FreeLine;
}

export async function storeMatches(tx: Transaction, matches: Match[]): Promise<void> {
  const ints = (of: (match: Match) => number | undefined): SQL =>
    sql`unnest(${`{${matches.map((match) => of(match) ?? "null")}}`}::text::int[])`;
  await hinted(tx, { joinsByHash: true }, () =>
    query(
      tx,
      sql`
      insert into ${t.storedPayouts} (${FIGURES}, state, expected_by, bank_id, line, banked_on, banked_cents)
      select ${FIGURES}, state, day + days, bank_id, nullif(line, ''), ${EPOCH} + line_day, case state when 'banked' then amount_cents end
      from open_payouts join (
        select ${ints(({ position }) => position)} as position, unnest(${textArray(matches.map(({ state }) => state))}) as state,
          ${ints(({ window }) => window)} as days, ${ints(({ line }) => line?.bank)} as bank_id,
          unnest(${textArray(matches.map(({ line }) => line?.id ?? ""))}) as line, ${ints(({ line }) => line?.day)} as line_day) matched using (position)`,
    ),
  );
}

/** The sources that have unbanked payouts from this day on, or findings that say so. */
export function readSourcesUnbanked(tx: Transaction, from: string): Promise<number[]> {
  return queryColumn<number>(
    tx,
    sql`
    select source_id from ${t.storedPayouts} where day >= ${from} and state = 'unbanked'
    union
    select id from ${t.sources} where exists (
      select from ${t.storedFindings} where source_id = sources.id and day >= ${from} and cleared_at is null and ${IS_OF_PAYOUT} offset 0)`,
  );
}

export async function addUnbanked(
  tx: Transaction,
  source: number,
  bank: number | null,
  from: string,
): Promise<void> {
  await query(
    tx,
    sql`
    insert into found (${FOUND_COLUMNS}, judged_on)
    select ${bank}::int, 'unbanked', day, null, currency, payout, null, amount_cents, null, null, null, expected_by
    from ${t.storedPayouts} where source_id = ${source} and day >= ${from} and state = 'unbanked'`,
  );
}

/** The findings that a review of payouts from this day on has judged. */
export const unbankedFrom = (from: string): SQL => sql`(${IS_OF_PAYOUT} and day >= ${from})`;
