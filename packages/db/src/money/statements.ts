// From the facts of a provider's statement to its sums, its payouts and its entries. Tables are named in full here,
// because the public views are made from it.

import { type Days, POSTED_TYPES, UNKNOWN_TENDER } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { GROUP } from "../grain.ts";
import { columnList } from "../query.ts";

export const STATEMENT_KEY = sql`source_id, payout, currency, day, channel, type, unknown_type, tender, payout_day`;
const FIGURES = ["rows", "amount_cents", "fee_cents", "withheld_cents"];
export const STATEMENT_COLUMNS = sql`${STATEMENT_KEY}, ${columnList(FIGURES)}`;

/** Empty while it is pending. A payout's own row that names no payout is known by its order id. */
export const PAYOUT_OF_EVENT = sql`coalesce(statement ->> 'payout', case statement ->> 'type' when 'payout' then order_id else '' end) collate "C"`;

/** Each fact of a statement as a row of `statement_sums`, with its `order_id`. */
export function statementRowsOf(facts: SQL): SQL {
  return sql`(select source_id, order_id, ${GROUP},
      ${PAYOUT_OF_EVENT} as payout,
      coalesce(statement ->> 'type', case when amount_cents < 0 then 'refund' else 'sale' end) collate "C" as type,
      coalesce(statement ->> 'unknown_type', '') collate "C" as unknown_type, (statement ->> 'tender') collate "C" as tender,
      (statement ->> 'payout_day')::date as payout_day, 1 as rows, coalesce((statement ->> 'settled_cents')::bigint, amount_cents) as amount_cents,
      coalesce((statement ->> 'fee_cents')::bigint, 0) as fee_cents, coalesce((statement ->> 'withheld_cents')::bigint, 0) as withheld_cents
    from ${facts} fact where statement is not null and status <> 'cancelled')`;
}

/** Adds up rows of `statement_sums`, and leaves out what comes to nothing. With a sign of -1 it gives their opposite. */
export function summedStatements(rows: SQL, sign: 1 | -1 = 1): SQL {
  return sql`select ${STATEMENT_KEY}, ${columnList(FIGURES, (name) => `${sign} * sum(${name}) as ${name}`)}
    from ${rows} own group by ${STATEMENT_KEY} having ${columnList(FIGURES, (name) => `sum(${name}) <> 0`, " or ")}`;
}

/** What a row adds to its provider's balance. */
export const NET_CENTS = sql`(amount_cents - fee_cents - withheld_cents)`;

/**
 * The payouts that rows of `statement_sums` make. One that has rows of its own, of type `payout`, is what those say. Any
 * other is `rows_cents`, the net of its rows, on the latest day that they give. Until they give one it is not paid.
 */
export function payoutsOf(sums: SQL): SQL {
  const [own, others] = [sql`filter (where type = 'payout')`, sql`filter (where type <> 'payout')`];
  return sql`(select source_id, payout, currency, coalesce(min(payout_day) ${own}, max(payout_day)) as day,
      coalesce(-sum(amount_cents) ${own}, sum(${NET_CENTS})) as amount_cents,
      sum(fee_cents - case type when 'fee' then amount_cents else 0 end) as fees_cents,
      bool_or(type = 'payout') as has_own_row, sum(${NET_CENTS}) ${others} as rows_cents
    from ${sums} sum where payout <> '' group by source_id, payout, currency having max(payout_day) is not null)`;
}

/**
 * A provider's money as entries whose components explain all of their amount. A fee of 3 is an entry of -3, with -3 of `fee`
 * and -3 of the tender. `cents` has each account's share.
 */
function entriesWith(kind: string, orderId: SQL, cents: Record<string, SQL>, rows: SQL): SQL {
  const shares = Object.entries(cents);
  const amount = sql.join(Object.values(cents), sql` + `);
  const members = shares.map(([account, own]) => sql`${sql.raw(`'${account}'`)}, nullif(${own}, 0)::text`);
  const anyShare = shares.map(([, own]) => sql`${own} <> 0`);
  return sql`(select source_id, ${orderId} as order_id, ${sql.raw(`'${kind}'`)}::text as kind, ${GROUP},
      null::text collate "C" as dimensions, null::text collate "C" as parts, (${amount})::bigint as amount_cents,
      jsonb_strip_nulls(jsonb_build_object('tax', '0', ${sql.join(members, sql`, `)},
        tender, case when tender <> ${sql.raw(`'${UNKNOWN_TENDER}'`)} then nullif(${amount}, 0)::text end)) as components
    from ${rows} own where ${sql.join(anyShare, sql` or `)})`;
}

const KEPT_FOR: Record<string, string> = { fee: " - fee_cents", marketplace_tax: " - withheld_cents" };

const SHARES_OF_ROW = Object.fromEntries(
  Object.values(POSTED_TYPES).map((account) => {
    const types = Object.entries(POSTED_TYPES).flatMap(([type, own]) => (own === account ? `'${type}'` : []));
    const amount = `case when type in (${types.join(", ")}) then amount_cents else 0 end`;
    return [account, sql.raw(`(${amount}${KEPT_FOR[account] ?? ""})`)];
  }),
);

/** What rows post on their own days: their fees, and all of a row that is no order. Sums of rows have no `orderId`. */
export function entriesOfRows(rows: SQL, orderId = sql`order_id`): SQL {
  return entriesWith("provider", orderId, SHARES_OF_ROW, rows);
}

/** Rows that give a payout's day and no id are summed under that day, as their payout's name. */
export const HAS_NO_ID = sql`payout = payout_day::text`;

/**
 * What the payouts take that have no row of their own, by channel and tender. Rows that give only a day take nothing if the
 * one id of that day has a row of its own, since that row pays them out. The sums must be those of whole payouts, and with
 * such rows, of all the payouts of their day.
 */
export function sharesOfPayouts(sums: SQL): SQL {
  const paidByOwnRow = sql`select source_id, currency, payout_day from (
      select source_id, currency, payout_day, bool_or(bool_or(type = 'payout')) over (partition by source_id, payout, currency) as has_own_row
      from ${sums} sum where payout <> '' and not ${HAS_NO_ID} group by source_id, currency, payout_day, payout) named
    group by source_id, currency, payout_day having count(*) = 1 and bool_or(has_own_row)`;
  return sql`(select * from (
      select source_id, payout, currency, channel, tender, sum(${NET_CENTS}) as cents,
        max(max(payout_day)) over whole as day, bool_or(bool_or(type = 'payout')) over whole as has_own_row
      from ${sums} sum where payout <> '' group by source_id, payout, currency, channel, tender
      window whole as (partition by source_id, payout, currency)) shares
    where day is not null and not has_own_row and (payout <> day::text or (source_id, currency, day) not in (${paidByOwnRow})))`;
}

export function entriesOfPayouts(sums: SQL): SQL {
  return entriesWith("payout", sql`payout`, { payout: sql`-cents` }, sharesOfPayouts(sums));
}

/** Of an entry. Its postings are summed under the kind `provider`, and it is in no report. */
export const IS_OF_PROVIDER = sql`kind in ('provider', 'payout', 'disputed_tax')`;

/** Every provider's entries. Payouts that cannot fall on these days may be left out, which saves working them out. */
export function providerEntries({ from, to }: Partial<Days>): SQL[] {
  const sums =
    from && to
      ? sql`(select sum.* from (select distinct source_id, payout, currency from countonce.statement_sums where payout_day between ${from} and ${to}) paid
        join countonce.statement_sums sum using (source_id, payout, currency))`
      : sql`countonce.statement_sums`;
  return [
    entriesOfRows(statementRowsOf(sql`countonce.facts`)),
    entriesOfPayouts(sums),
    sql`(select * from countonce.stored_entries where ${IS_OF_PROVIDER})`,
  ];
}
