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

/**
 * `EntryEvent.taxed` of the ledger's row `event`. A debit names its sale. A credit belongs to the refund or chargeback
 * that is nearest in time, on its own day if it can, and a chargeback has no entry to take it from.
 */
export function taxedBy(facts: SQL): SQL {
  const nearest = (isWanted: SQL, days: SQL): SQL => sql`(
    select case status when 'posted' then 'null'
      else json_build_object('day', day, 'channel', channel, 'dimensions', dimensions, 'components', components) end
    from ${facts} fact
    where ${isWanted} and day between event.day - ${days} and event.day + ${days}
      and currency = event.currency and amount_cents / nullif(-event.amount_cents, 0) >= 1
    order by abs(extract(epoch from ordered_at - event.ordered_at)), order_id limit 1)`;
  const isSale = sql`order_id = event.statement ->> 'tax_of' and status in ${COUNTED}`;
  const isPaidBack = sql`(status in ${COUNTED} or (status = 'posted' and statement ->> 'type' = 'dispute'))`;
  return sql`case when not ${MOVES_TAX} then null when amount_cents < 0 then ${nearest(isSale, NEAR_DAYS)}
    else coalesce(${nearest(isPaidBack, sql`0`)}, ${nearest(isPaidBack, NEAR_DAYS)}) end`;
}

export const noteTaxRows = statement<Change>(
  "Note the withheld tax of the orders that change",
  "A row that shows an order's tax to be a marketplace's may have come in another file than the order.",
  // The planner takes an array's items for few, so it hashes the changed orders once.
  ({ run, source, together }) => sql`insert into refunded_orders
select order_id, false from (
  select order_id from (
    select day + days as day, currency, bool_or(type in ('refund', 'dispute')) as pays_back
    from (select distinct day, currency, type from moved_statements) moved, generate_series(-${NEAR_DAYS}, ${NEAR_DAYS}) days group by 1, 2) near
  cross join lateral (
    select order_id, amount_cents, statement from ${factsOf(source)}
    where (day, currency) = (near.day, near.currency) and status = 'posted' and has_refunds offset 0) fact
  where case when amount_cents > 0 then pays_back else statement ->> 'tax_of' in (select unnest(array(
    select order_id from ${ledgerOf(source)} added where ${isAdded({ run, together }, "added")}
    union all select order_id from ${t.withdrawnEvents} where withdrawn_run_id = ${literal(run)}))) end
  except select order_id from refunded_orders where not is_unchanged) noted`,
);
