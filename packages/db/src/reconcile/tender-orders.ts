// Matches what each order paid in one tender with the payments of the providers that settle it.

import type { TenderCheck } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Queryable, Transaction } from "../database.ts";
import { COUNTED, PAYS_BACK } from "../ledger/events.ts";
import { factsOf, ledgerOf } from "../ledger/partitions.ts";
import { intArray, isTrue, literal, query, queryOne } from "../query.ts";
import * as t from "../schema/tables.ts";
import { hinted, perRow } from "../statement.ts";
import { centsIn, unknownCentsIn } from "./accounts.ts";
import { isDescribed, toleranceOf } from "./orders.ts";
import {
  addReferences,
  bare,
  factsSpelling,
  factsToJudge,
  isJudged,
  type Judged,
  type Referring,
  withOwners,
} from "./references.ts";
import { IS_OF_ORDER } from "./store.ts";

export interface OrderTenderCheck extends TenderCheck {
  /** With `namesNoOrders`, its references are ids of its own, which the source does not have. */
  providers: readonly (Referring & { namesNoOrders: boolean })[];
}

/** A source of sales, and how much of its orders' lives its files show. */
export interface Shop extends Referring {
  isSnapshot: boolean;
  lastDay: string;
  /** How long after midnight in UTC its days begin. */
  dayStartsMs: number;
}

const dayOf = (time: SQL, { dayStartsMs }: Shop): SQL =>
  sql`((${time} - ${literal(dayStartsMs)} * interval '1 ms') at time zone 'UTC')::date`;

/** Each of these facts with each of its entries. An order that moved no money has one row of nothing. */
function entriesOf(source: number, facts: SQL, which: Judged): SQL {
  return sql`(
    select fact.*, coalesce(stored.kind, 'sale') as entry_kind, coalesce(stored.day, fact.day) as entry_day, undated_cents,
      case when has_refunds then coalesce(stored.amount_cents, 0) when status in ${COUNTED} then fact.amount_cents else 0 end as entry_cents,
      case when has_refunds then stored.components when status in ${COUNTED} then fact.components end as entry_components
    from ${facts} fact left join lateral (
      select * from ${t.storedEntries} where source_id = ${literal(source)} and order_id = fact.order_id and has_refunds${perRow(which === "all" ? "scan" : "lookups")}) stored on true
    where status <> 'posted')`;
}

const inTender = (tender: string): SQL => centsIn(tender, "entry_components");
const inUnknown = (tender: string): SQL => unknownCentsIn(tender, "entry_cents", "entry_components");

/** By order: its money, and how much of it may have moved after the statements end. */
function oursOf(shop: Shop, { tender, completeTo }: TenderCheck, orders: SQL, which: Judged): SQL {
  // A refund with no date was made by the time of the first statement that has it.
  const firstStated = sql`(select min(updated_at) - interval '1 ms' from (
    select updated_at from ${ledgerOf(shop.id)} where order_id = entry.order_id and ${PAYS_BACK} offset 0) event)`;
  return sql`
    select key as reference, currency, min(day) as day, min(channel) as channel, sum(cents) as cents, sum(unknown) as unknown,
      sum(greatest(cents + unknown, 0)) filter (where is_later) as added_later, sum(least(cents + unknown, 0)) filter (where is_later) as refunded_later,
      min(greatest(entry_day, ${completeTo}::date + 1)) filter (where is_later) as later_day
    from (
      select key, currency, day, channel, entry_day, ${inTender(tender)} as cents, ${inUnknown(tender)} as unknown,
        case when entry_kind = 'sale' then false when entry_day > ${completeTo} then true
          when undated_cents > 0 then coalesce(${dayOf(firstStated, shop)}, ${shop.lastDay}) > ${completeTo} end as is_later
      from ${entriesOf(shop.id, orders, which)} entry offset 0) entry
    group by key, currency`;
}

/** By order: its payments, and those of its refunds that the shop's files cannot have yet. */
function theirsOf(shop: Shop, { tender, providers }: OrderTenderCheck, orders: SQL, which: Judged): SQL {
  const payments = providers.map(
    (provider) => sql`
      select ${literal(provider.id)} as check_id, coalesce(reference, order_id) as reference, currency, entry_day as day,
        ${inTender(tender)} + ${inUnknown(tender)} as cents,
        ${provider.namesNoOrders}::boolean or (${provider.hasReferences}::boolean and reference is null) as is_unnamed,
        statement ->> 'charged_in' as charged_in
      from ${entriesOf(provider.id, factsToJudge(provider, which), which)} entry where entry_cents <> 0 offset 0`,
  );
  const stated = dayOf(sql`owner_updated_at`, shop);
  const isUnseen = sql`cents < 0 and ${shop.isSnapshot ? sql`day >= ${stated}` : sql`day > greatest(${stated}, ${shop.lastDay})`}`;
  return sql`
    select coalesce(owner, reference) as reference, coalesce(owner_currency, currency) as currency, min(check_id) as check_id,
      min(day) as day, max(day) as last_day, sum(cents) as cents, bool_or(cents > 0) as is_charged, bool_and(is_unnamed) as is_unnamed,
      bool_or(currency <> owner_currency or charged_in is not null) as is_converted,
      sum(cents) filter (where ${isUnseen}) as unseen_cents, min(day) filter (where ${isUnseen}) as unseen_day
    from ${withOwners(sql`(${sql.join(payments, sql`) union all (`)})`, orders, ["reference", "order_id"])} payment
    where cents <> 0 group by 1, 2`;
}

/** Adds to `found` the orders whose two sides differ, with the kinds that are never shown for those that may yet agree. */
export async function matchTender(
  tx: Transaction,
  shop: Shop,
  check: OrderTenderCheck,
  which: Judged,
): Promise<void> {
  const { id, tender, against, firstDay, lastDay, completeTo, salesFrom, salesTo } = check;
  const orders = sql`(select *, coalesce(reference, order_id) as key from ${factsToJudge(shop, which)} fact where status <> 'posted')`;
  const paid = sql`coalesce(theirs.cents, 0)`;
  const low = sql`ours.cents + least(unknown, 0) - ${toleranceOf([check])}`;
  const high = sql`ours.cents + greatest(unknown, 0) + ${toleranceOf([check])}`;
  const [lowest, highest] = [
    sql`${low} - coalesce(added_later, 0)`,
    sql`${high} - coalesce(refunded_later, 0)`,
  ];
  const ofNoOrder = sql`case
    when ${paid} = 0 then null
    when is_charged and theirs.day between ${salesFrom} and ${salesTo} then 'differs'
    when is_unnamed and theirs.day >= ${salesFrom}::date - ${literal(against.days_to_pay + 1)} then 'explained' end`;
  // An order after the statements' last day is awaited with its whole day, and needs no row of its own.
  const ofOrder = sql`case
    when is_converted or ${paid} between ${low} and ${high} then null
    when is_charged is not true and ours.day < ${firstDay} then null
    when check_id is null and (ours.day > ${lastDay} or not ${isDescribed([check])}) then null
    when is_charged is not true and ours.day > ${completeTo} then 'awaits_check'
    when ${paid} between ${lowest} and ${highest} then 'awaits_check'
    when ${paid} < ${low} and ${paid} - unseen_cents >= ${lowest} and ${paid} - unseen_cents <= ${highest} then 'awaits_sales'
    when check_id is null then 'unconfirmed' else 'differs' end`;
  const matched = sql`
    insert into found (check_id, kind, day, channel, currency, reference, account, ours_cents, theirs_cents, judged_on, is_unnamed)
    select case when kind = 'awaits_check' then ${literal(check.behind)} else coalesce(check_id, ${literal(id)}) end, kind,
      coalesce(case when kind = 'awaits_sales' then unseen_day when kind = 'awaits_check' and is_charged then later_day end, ours.day, theirs.day),
      channel, currency, reference, ${tender}, coalesce(ours.cents, 0), theirs.cents,
      least(greatest(ours.day, last_day) + ${literal(against.days_to_pay)}, '9999-12-30'), ours.day is null and is_unnamed
    from (${oursOf(shop, check, orders, which)}) ours full join (${theirsOf(shop, check, orders, which)}) theirs using (reference, currency)
    cross join lateral (select case when ours.day is null then ${ofNoOrder} else ${ofOrder} end as kind) verdict
    where kind is not null and ${isJudged(which)}`;
  await hinted(tx, { joinsByHash: true, groupsByHash: true }, () => query(tx, matched));
  await pairUnnamed(tx, check);
}

/** What an order lacks, or what a payment for no order has. */
const GAP = sql`case when channel is null then theirs_cents else ours_cents - coalesce(theirs_cents, 0) end`;

/** Each further day between an order and its payment costs a statement. */
const MOST_DAYS_PAIRED = 7;

/** A payment or refund that names no order explains one order that lacks just that amount. A payment must be of about its day. */
async function pairUnnamed(tx: Transaction, { providers, against }: OrderTenderCheck): Promise<void> {
  const isOwn = sql`check_id = any (${intArray(providers.map(({ id }) => id))}) and ${IS_OF_ORDER}`;
  if (!(await isTrue(tx, sql`exists (select from found where ${isOwn} and is_unnamed)`))) return;
  // The two sides' zones may put a payment on the day before its order.
  for (const lag of [...Array(Math.min(against.days_to_pay, MOST_DAYS_PAIRED) + 1).keys(), -1])
    await hinted(tx, { joinsByHash: true }, () =>
      query(
        tx,
        sql`
        with side as materialized (
          select *, row_number() over (partition by is_unnamed, currency, gap, paid_on order by day, reference collate "C") as position from (
            select ctid as place, is_unnamed, currency, day, reference, ${GAP} as gap,
              case when ${GAP} < 0 then 'epoch' when is_unnamed then day else day + ${literal(lag)} end as paid_on
            from found where ${isOwn} and (is_unnamed or channel is not null) and not is_paired) unpaired)
        update found set kind = 'explained', is_paired = true where ctid = any (array(
          select unnest(array[payment.place, lacking.place]) from side payment join side lacking using (currency, gap, paid_on, position)
          where payment.is_unnamed and not lacking.is_unnamed))`,
      ),
    );
}

const standing = (source: number): SQL =>
  sql`${t.storedFindings} where source_id = ${literal(source)} and cleared_at is null and account is not null and ${IS_OF_ORDER}`;

/**
 * Payments that name no order are paired by amount, so a change to one order may concern others that lack as much. It
 * adds those to `changed_references`, and returns whether there were any. What was found must then be found again.
 */
export async function noteEqualGaps(tx: Transaction, source: number): Promise<boolean> {
  const hasMore = await addReferences(
    tx,
    sql`
    with known as materialized (
      select reference, channel, ${GAP} as gap, ${isJudged("changed")} as is_changed from ${standing(source)}
      union all
      select reference, channel, ${GAP}, true from found where account is not null and ${IS_OF_ORDER})
    select reference from known
    where gap in (select gap from known group by gap having bool_or(is_changed) and bool_or(channel is null))`,
  );
  if (hasMore) await query(tx, sql`delete from found where ${IS_OF_ORDER}`);
  return hasMore;
}

/** Notes all that may be judged otherwise now that a side ends on another day: what differed, and what lies between the two ends. */
export async function noteMovedEnds(
  tx: Transaction,
  source: number,
  check: OrderTenderCheck,
  was: Pick<TenderCheck, "lastDay" | "salesTo">,
): Promise<void> {
  const between = (id: number, end: "lastDay" | "salesTo"): SQL => {
    const [from, to] = [was[end], check[end]].sort();
    return sql`select coalesce(reference, order_id) from ${factsOf(id)} where day > ${from} and day <= ${to}`;
  };
  const texts = [
    sql`select reference from ${standing(source)}`,
    between(source, "lastDay"),
    ...check.providers.map(({ id }) => between(id, "salesTo")),
  ];
  await addReferences(tx, sql.join(texts, sql` union all `));
}

const PAYMENTS_SAMPLED = 200;

export interface PaymentSample {
  payments: number;
  /** How many of them found their order. */
  matched: number;
  /** The most days by which one followed its order. */
  lag: number;
}

/** A provider's first payments in the week from a day, or its last in the week up to it. */
export function samplePayments(
  on: Queryable,
  shop: Referring,
  provider: number,
  end: "first" | "last",
  day: string,
): Promise<PaymentSample> {
  const [from, to, order] = end === "first" ? [0, 6, sql`day`] : [-6, 0, sql`day desc`];
  return queryOne<PaymentSample>(
    on,
    sql`
    select count(*)::int as payments, count(ordered_on)::int as matched, greatest(max(day - ordered_on), 0) as lag from (
      select day, ${bare("coalesce(reference, order_id)")} as text from ${factsOf(provider)}
      where day between ${day}::date + ${literal(from)} and ${day}::date + ${literal(to)} and status in ${COUNTED} and amount_cents > 0
      order by ${order}, order_id limit ${literal(PAYMENTS_SAMPLED)}) payment
    cross join lateral (select max(day) as ordered_on from ${factsSpelling(shop, "payment.text")} fact) owner`,
  );
}
