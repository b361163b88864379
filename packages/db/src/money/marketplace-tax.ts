// A row of withheld tax that has `tax_of` gets a stored entry, which depends on the fact of another order. This finds that
// fact, and notes the rows whose entries must be worked out again when it changes.

import { type SQL, sql } from "drizzle-orm";
import { COUNTED, MOVES_TAX } from "../ledger/events.ts";
import { factsOf, ledgerOf } from "../ledger/partitions.ts";
import { literal } from "../query.ts";
import * as t from "../schema/tables.ts";
import { isAdded } from "../staging/together.ts";
import { type Change, statement } from "../statement.ts";

/** The two rows usually have one time, but a payment that was pending may be dated some days later. */
export const NEAR_DAYS = literal(7);

/** A reversal and its tax are written together. A wider search would take the tax of a sale that is not loaded yet. */
const REVERSAL_DAYS = literal(1);

const SECONDS_APART = sql`abs(extract(epoch from ordered_at - event.ordered_at))`;
const IS_DISPUTE = sql`(status = 'posted' and statement ->> 'type' = 'dispute')`;
const IS_NAMED_SALE = sql`order_id = event.statement ->> 'tax_of' and status in ${COUNTED}`;
const IS_PAID_BACK = sql`(status in ${COUNTED} or ${IS_DISPUTE})`;

/** A fact is near enough in days, moves money the other way than the row `event`, and moves at least as much. */
const within = (days: SQL, isWanted: SQL): SQL =>
  sql`${isWanted} and day between event.day - ${days} and event.day + ${days}
      and currency = event.currency and amount_cents / nullif(-event.amount_cents, 0) >= 1`;

/**
 * Where the row `event` looks for the fact whose tax it is. The first search that finds any decides, and takes the nearest in time.
 * A debit belongs to the sale that it names, or to the reversal of a chargeback, which may name that same sale again.
 * A credit belongs to a refund or a chargeback.
 */
const SEARCHES = {
  debit: [
    within(NEAR_DAYS, sql`${IS_NAMED_SALE} and day >= event.day`),
    within(sql`0`, sql`${IS_DISPUTE} and ${SECONDS_APART} <= 60`),
    within(NEAR_DAYS, IS_NAMED_SALE),
    within(REVERSAL_DAYS, IS_DISPUTE),
  ],
  credit: [within(sql`0`, IS_PAID_BACK), within(NEAR_DAYS, IS_PAID_BACK)],
};

const TAXED = sql`json_build_object('day', day, 'channel', channel, 'dimensions', dimensions, 'components', components, 'is_dispute', status = 'posted')`;

const bySign = (search: (conditions: SQL[]) => SQL): SQL =>
  sql`case when not ${MOVES_TAX} then null when amount_cents < 0 then ${search(SEARCHES.debit)} else ${search(SEARCHES.credit)} end`;

/** `EntryEvent.taxed` of the ledger's row `event`. */
export function taxedBy(facts: SQL): SQL {
  const nearest = (isFound: SQL): SQL => sql`(
    select ${TAXED} from ${facts} fact where ${isFound} order by ${SECONDS_APART}, order_id limit 1)`;
  return bySign((conditions) => sql`coalesce(${sql.join(conditions.map(nearest), sql`, `)})`);
}

/** All that the searches find, the best first, as a JSON array. Each has `taxed`, and the facts' column `life`. */
export function mayBeTaxedBy(facts: SQL): SQL {
  return bySign((conditions) => {
    const ranks = conditions.map((isFound, rank) => sql`when ${isFound} then ${literal(rank)}`);
    return sql`(
      select json_agg(json_build_object('taxed', ${TAXED}, 'life', life) order by rank, ${SECONDS_APART}, order_id)
      from (select *, case ${sql.join(ranks, sql` `)} end as rank from ${facts} fact) fact where rank is not null)`;
  });
}

/** Rules out the facts that no row of `events` can find. */
export function mayBeFoundFrom(events: SQL): SQL {
  return sql`(amount_cents < 0 or ${IS_DISPUTE} or order_id in (select statement ->> 'tax_of' from ${events} event))`;
}

export const noteTaxRows = statement<Change>(
  "Note the withheld tax of the orders that change",
  "A row of withheld tax may have come in another file than its sale, refund or chargeback.",
  // The planner takes an array's items for few, so it hashes the changed orders once.
  ({ run, source, together }) => sql`insert into refunded_orders
select order_id, false from (
  select order_id from (
    select day + days as day, currency, bool_or(type in ('refund', 'dispute')) as pays_back,
      bool_or(type = 'dispute' and abs(days) <= ${REVERSAL_DAYS}) as may_reverse
    from (select distinct day, currency, type from moved_statements) moved, generate_series(-${NEAR_DAYS}, ${NEAR_DAYS}) days group by 1, 2) near
  cross join lateral (
    select order_id, amount_cents, statement from ${factsOf(source)}
    where (day, currency) = (near.day, near.currency) and status = 'posted' and has_refunds offset 0) fact
  where case when amount_cents > 0 then pays_back else may_reverse or statement ->> 'tax_of' in (select unnest(array(
    select order_id from ${ledgerOf(source)} added where ${isAdded({ run, together }, "added")}
    union all select order_id from ${t.withdrawnEvents} where withdrawn_run_id = ${literal(run)}))) end
  except select order_id from refunded_orders where not is_unchanged) noted`,
);
