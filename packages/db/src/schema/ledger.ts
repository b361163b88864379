import { LIMITS, STATUSES } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import { bigint, boolean, check, date, index, integer, primaryKey, text } from "drizzle-orm/pg-core";
import { bytea, byteText, countonce, instant, summedCents } from "./columns.ts";
import { runId } from "./runs.ts";

/** An enum sorts in the order of its values, which is their rank. */
export const orderStatus = countonce.enum("order_status", STATUSES);

// These tables have no foreign keys, which would cost a look-up for every row; `verify` checks the links.
// The migrations partition them by source, which Drizzle cannot say. The indexes are each partition's own:
// see ledger/partitions.ts.
export const eventColumns = () => ({
  ordered_at: instant().notNull(),
  updated_at: instant(),
  version: bigint({ mode: "bigint" }).notNull(),
  amount_cents: bigint({ mode: "bigint" }).notNull(),
  source_id: integer().notNull(),
  day: date().notNull(),
  status: orderStatus().notNull(),
  event_id: byteText().notNull(),
  order_id: byteText().notNull(),
  channel: byteText().notNull(),
  currency: byteText().notNull(),
  // The optional fields. See OPTIONAL_FIELDS.
  tax_cents: bigint({ mode: "bigint" }),
  refunds: byteText(),
  dimensions: byteText(),
  parts: byteText(),
  reference: byteText(),
  sequence: byteText(),
});

export const ledgerColumns = () => ({
  run_id: integer().notNull(),
  line: integer().notNull(),
  ...eventColumns(),
  hash: bytea().notNull(),
  /** The rest of the payload, as canonical JSON. */
  details: text(),
});

export const ledger = countonce.table("ledger", ledgerColumns(), (t) => [
  check("amount_is_within_limit", sql`abs(${t.amount_cents}) <= ${sql.raw(String(LIMITS.amountCents))}`),
  check("version_is_not_negative", sql`${t.version} >= 0`),
]);

/** Each order's winning event. */
export const facts = countonce.table("facts", {
  ...eventColumns(),
  /** The order has a tied revision. */
  tied: boolean().notNull(),
  /** One of the order's events pays something back or edits its amount, so its entries are stored. Any other counted fact is its own sale. */
  has_refunds: boolean().notNull().default(false),
});

export const groupColumns = () => ({
  source_id: integer().notNull(),
  day: date().notNull(),
  channel: byteText().notNull(),
  currency: byteText().notNull(),
});

const sumColumns = () => ({
  orders: integer().notNull(),
  amount_cents: summedCents().notNull(),
});

export const groups = countonce.table("groups", { ...groupColumns(), ...sumColumns() }, (t) => [
  primaryKey({ name: "one_row_per_group", columns: [t.day, t.channel, t.currency, t.source_id] }),
  check("group_has_orders", sql`${t.orders} > 0`),
]);

/** What each commit added to each group. Up to any commit number, they add up to the groups of that moment. */
export const movements = countonce.table(
  "movements",
  {
    run_id: runId(),
    commit_number: integer().notNull(),
    ...groupColumns(),
    ...sumColumns(),
    /** The run changed an order that counted on this day, in this currency. */
    revised: boolean().notNull().default(false),
  },
  (t) => [
    primaryKey({ name: "one_movement_per_run_and_group", columns: [t.run_id, t.day, t.channel, t.currency] }),
    index("movements_by_group").on(t.day, t.channel, t.currency, t.source_id, t.commit_number),
  ],
);
