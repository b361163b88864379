// The record of the payouts' last review.

import { sql } from "drizzle-orm";
import type { Queryable, Transaction } from "../database.ts";
import { query, queryColumn, queryFirst } from "../query.ts";
import * as t from "../schema/tables.ts";

export type PayoutReview = typeof t.payoutReview.$inferSelect;

export function readPayoutReview(on: Queryable): Promise<PayoutReview | undefined> {
  return queryFirst<PayoutReview>(on, sql`select * from ${t.payoutReview}`);
}

/** The sources that have payouts, or had some at the last review. */
export function readPayingSources(on: Queryable): Promise<number[]> {
  return queryColumn<number>(
    on,
    sql`
    select id from ${t.sources}
    where coalesce(
      (select min(payout) from ${t.storedPayouts} where source_id = id),
      (select min(payout) from ${t.statementSums} where source_id = id and payout > '')) is not null`,
  );
}

export async function storePayoutReview(
  tx: Transaction,
  done: Omit<PayoutReview, "singleton" | "failed_at" | "failure">,
): Promise<void> {
  const review = { ...done, failed_at: null, failure: null };
  await tx
    .insert(t.payoutReview)
    .values(review)
    .onConflictDoUpdate({ target: t.payoutReview.singleton, set: review });
}

/** Returns false if that failure is recorded already. */
export async function recordPayoutFailure(on: Queryable, failure: string): Promise<boolean> {
  const { count } = await query(
    on,
    sql`
    insert into ${t.payoutReview} as old (commit_number, terms, coverage_mark, edges, failed_at, failure) values (0, '', '', '{}', now(), ${failure})
    on conflict (singleton) do update set failed_at = coalesce(old.failed_at, now()), failure = excluded.failure
    where old.failure is distinct from excluded.failure`,
  );
  return count > 0;
}
