import type { EntriesOf } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { isSource } from "../filters/filters.ts";
import { DEBITS_OF_POSTING, POSTINGS_OF_ENTRY } from "../money/accounts.ts";
import { reportedEntries } from "../money/entries.ts";
import { query } from "../query.ts";
import { readUncompiled } from "../transaction.ts";
import type { EntryRow } from "./entries.ts";

export interface OrderPosting extends Pick<EntryRow, "day" | "kind" | "corrects_day" | "currency"> {
  /** Numbers the order's entries from 1, oldest first. */
  place: number;
  /** Gift cards that were spent are `tender:gift_card`, apart from those that were sold. */
  account: string;
  /** A debit is above zero. Those of one entry come to zero. */
  amount_cents: bigint;
}

/** The postings of an order's first entries. */
export function readOrderPostings(
  db: Database,
  source: string,
  order: string,
  entries: number,
  of: EntriesOf,
): Promise<OrderPosting[]> {
  const pick = (all: SQL): SQL =>
    sql`select * from ${all} entry where ${isSource(source)} and order_id = ${order} and kind <> 'payout'`;
  const select = sql`
    select place, day, kind, corrects_day, currency, debit.account, sum(debit.amount_cents)::bigint as amount_cents
    from (select row_number() over (order by day, id, is_of_provider, is_refund)::int as place, * from ${reportedEntries(pick, of)} own order by 1 limit ${entries}) entry
    cross join ${POSTINGS_OF_ENTRY} cross join ${DEBITS_OF_POSTING}
    group by place, day, kind, corrects_day, currency, debit.account having sum(debit.amount_cents) <> 0
    order by place, sum(debit.amount_cents) < 0, abs(sum(debit.amount_cents)) desc, debit.account`;
  return readUncompiled(db, (tx) => query<OrderPosting>(tx, select));
}
