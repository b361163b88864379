import { PAYOUT_STATES } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import { bigint, boolean, check, date, index, integer, jsonb, primaryKey, text } from "drizzle-orm/pg-core";
import { byteText, countonce, instant, summedCents } from "./columns.ts";

const payoutKey = () => ({
  source_id: integer().notNull(),
  payout: byteText().notNull(),
  currency: byteText().notNull(),
});

/** Each payout with its bank line, as of the last review. All of it follows from the facts and the ties. */
export const storedPayouts = countonce.table(
  "stored_payouts",
  {
    ...payoutKey(),
    day: date().notNull(),
    amount_cents: summedCents().notNull(),
    fees_cents: summedCents().notNull(),
    /** Never `accepted`, which only its finding knows. */
    state: text({ enum: PAYOUT_STATES }).notNull(),
    /** The last day of its window, while it is awaited or unbanked. */
    expected_by: date(),
    bank_id: integer(),
    /** The line's order id in that source. */
    line: byteText(),
    banked_on: date(),
    banked_cents: bigint({ mode: "bigint" }),
  },
  (t) => [
    primaryKey({ name: "one_row_per_payout", columns: [t.source_id, t.payout, t.currency] }),
    index("payouts_by_day").on(t.day),
  ],
);

/** A payout that an operator has tied to a bank line. Several may share a line. */
export const payoutTies = countonce.table(
  "payout_ties",
  {
    ...payoutKey(),
    bank_id: integer().notNull(),
    line: byteText().notNull(),
    tied_by: text().notNull(),
    tied_at: instant().notNull().defaultNow(),
    note: text().notNull(),
  },
  (t) => [
    primaryKey({ name: "one_tie_per_payout", columns: [t.source_id, t.payout, t.currency] }),
    index("ties_by_line").on(t.bank_id, t.line),
  ],
);

/** How far the stored payouts are up to date. One review is of all sources, since they compete for the same lines. */
export const payoutReview = countonce.table(
  "payout_review",
  {
    singleton: boolean().primaryKey().default(true),
    commit_number: integer().notNull(),
    /** All else that every match depends on, such as settings. When it changes, all payouts are matched again. */
    terms: text().notNull(),
    /** What `readCoverageMark` gave then, and where the banks' statements started and ended. */
    coverage_mark: text().notNull(),
    edges: jsonb().$type<Record<string, string>>().notNull(),
    /** Since when it has failed, and why it last did. */
    failed_at: instant(),
    failure: text(),
  },
  (t) => [check("has_one_review", sql`${t.singleton}`)],
);
