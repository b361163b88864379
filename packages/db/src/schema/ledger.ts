import { EVENT_STATUSES, LIMITS } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import { bigint, boolean, check, date, integer, jsonb, text } from "drizzle-orm/pg-core";
import { bytea, byteText, components, countonce, instant } from "./columns.ts";

/** An enum sorts in the order of its values, which is their rank. */
export const orderStatus = countonce.enum("order_status", EVENT_STATUSES);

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
  components: components(),
  refunds: byteText(),
  dimensions: byteText(),
  parts: byteText(),
  reference: byteText(),
  sequence: byteText(),
  statement: jsonb(),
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
  /** One of the order's events pays something back, edits its amount or moves tax, so its entries are stored. Any other counted fact is its own sale. */
  has_refunds: boolean().notNull().default(false),
});
