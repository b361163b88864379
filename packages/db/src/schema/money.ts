import { ENTRY_KINDS } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import { bigint, boolean, check, date, index, integer, primaryKey, text, unique } from "drizzle-orm/pg-core";
import { byteText, components, countonce, instant, summedCents } from "./columns.ts";
import { runId } from "./runs.ts";

const groupColumns = () => ({
  source_id: integer().notNull(),
  day: date().notNull(),
  channel: byteText().notNull(),
  currency: byteText().notNull(),
});

const entryColumns = () => ({
  ...groupColumns(),
  order_id: byteText().notNull(),
  kind: text({ enum: ENTRY_KINDS }).notNull(),
  amount_cents: bigint({ mode: "bigint" }).notNull(),
  components: components(),
  dimensions: byteText(),
  parts: byteText(),
});

/** The entries of the orders that have refunds or edits. Their `kind` may also be `addition` or `disputed_tax`: see `Entry`. */
export const storedEntries = countonce.table(
  "stored_entries",
  {
    ...entryColumns(),
    undated_cents: bigint({ mode: "bigint" }).notNull().default(sql`0`),
    shared_tax_cents: bigint({ mode: "bigint" }).notNull().default(sql`0`),
  },
  (t) => [index("entries_by_order").on(t.order_id), index("entries_by_day").on(t.day)],
);

/** Closes are a stack: only the latest that is in force can be reopened. The sample has a stack of its own. */
export const closes = countonce.table(
  "closes",
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    of_sample: boolean().notNull(),
    /** The last day that it closes. */
    through: date().notNull(),
    commit_number: integer().notNull(),
    actor: text().notNull(),
    at: instant().notNull(),
    note: text(),
    /** In words, the doubts that its note accepted. Some are not raised again for closed days. */
    doubts: text().array().notNull().default(sql`'{}'`),
    /** What the closed days came to, for `verify`. */
    figures: text().notNull(),
    reopened_commit_number: integer(),
    reopened_by: text(),
    reopened_at: instant(),
    reopened_note: text(),
  },
  (t) => [
    check(
      "reopening_is_whole",
      sql`num_nulls(${t.reopened_commit_number}, ${t.reopened_by}, ${t.reopened_at}, ${t.reopened_note}) in (0, 4)`,
    ),
  ],
);

/** The latest close at the time of a change, if that had closed its day. Otherwise 0. */
const closeId = () => integer().notNull();

/** What each run changed on days that were closed, order by order. `times` is 1 for a new entry, -1 for one that went, else 0. */
export const lateEntries = countonce.table(
  "late_entries",
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    run_id: integer().notNull(),
    close_id: closeId(),
    times: integer().notNull(),
    ...entryColumns(),
  },
  (t) => [
    index("late_entries_by_order").on(t.order_id),
    index("late_entries_by_day").on(t.day),
    index("late_entries_by_close").on(t.close_id),
  ],
);

const sumColumns = () => ({
  close_id: closeId(),
  /**
   * A `sale` or `refund` is on its entry's day, and makes the report. A `tender` is how those were paid, and an
   * `estimate` is a share of them. A `total` is what orders are worth now, on their own day. A `provider` is a fee, a
   * dispute or a payout, or what those took from a tender.
   */
  kind: byteText().notNull(),
  account: byteText().notNull(),
  orders: integer().notNull(),
  /** Signed as it adds to its entry's amount. */
  amount_cents: summedCents().notNull(),
  // The arrays split the row by dimensions, with an item for each set of values: a row for each would cost as much as
  // the ledger. Whatever the items leave of the row has no dimensions.
  part_dimensions: text().array(),
  part_differs_in: text().array(),
  part_orders: integer().array(),
  part_amounts: summedCents().array(),
});

/** What each commit added to each account of each group. Every figure, of any moment, is a sum of these. */
export const movements = countonce.table(
  "movements",
  {
    run_id: runId(),
    commit_number: integer().notNull(),
    ...groupColumns(),
    ...sumColumns(),
    /** Of a `total`: the run changed an order that counted on this day, in this currency. */
    revised: boolean().notNull().default(false),
  },
  (t) => [
    primaryKey({
      name: "one_movement_per_run_and_account",
      columns: [t.run_id, t.kind, t.day, t.channel, t.currency, t.account, t.close_id],
    }),
    index("movements_by_group").on(t.day, t.channel, t.currency, t.commit_number),
    index("movements_by_commit").on(t.commit_number),
    index("movements_by_day")
      .on(t.close_id, t.day, t.commit_number)
      .where(sql`${t.kind} in ('sale', 'refund', 'tender', 'provider')`),
    index("revisions").on(t.day, t.currency, t.source_id).where(sql`${t.revised}`),
  ],
);

/** The roll-up: what all the movements come to now, by day and by month. A row that comes to nothing is removed. */
export const sums = countonce.table(
  "sums",
  {
    /** Empty in a day's row. In a month's row it is `channel`, or a dimension's name. See `monthsOf`. */
    split: byteText().notNull(),
    source_id: integer().notNull(),
    day: date().notNull(),
    /** The channel. Under a dimension, it only tells the rows apart. */
    value: byteText().notNull(),
    currency: byteText().notNull(),
    ...sumColumns(),
  },
  (t) => [
    primaryKey({
      name: "one_sum_per_account",
      columns: [t.split, t.kind, t.day, t.value, t.currency, t.source_id, t.account, t.close_id],
    }),
    index("days_of_source")
      .on(t.source_id, t.day, t.value)
      .where(sql`${t.split} = '' and ${t.kind} in ('sale', 'refund', 'tender')`),
    index("late_sums").on(t.split).where(sql`${t.close_id} > 0`),
    check("group_has_orders", sql`${t.kind} <> 'total' or ${t.orders} > 0`),
  ],
);

/** What the facts of providers' statements come to. Payouts are made from this. A row that comes to nothing is removed. */
export const statementSums = countonce.table(
  "statement_sums",
  {
    ...groupColumns(),
    /** Empty while the rows are pending. */
    payout: byteText().notNull(),
    payout_day: date(),
    type: byteText().notNull(),
    /** Empty unless the source does not map the rows' type. */
    unknown_type: byteText().notNull(),
    tender: byteText().notNull(),
    rows: integer().notNull(),
    /** In that tender, signed as it changes the provider's balance. */
    amount_cents: summedCents().notNull(),
    fee_cents: summedCents().notNull(),
    withheld_cents: summedCents().notNull(),
  },
  (t) => [
    unique("one_sum_per_type")
      .on(t.source_id, t.payout, t.currency, t.day, t.channel, t.type, t.unknown_type, t.tender, t.payout_day)
      .nullsNotDistinct(),
    index("unknown_types").on(t.source_id).where(sql`${t.unknown_type} <> ''`),
    check("sum_has_rows", sql`${t.rows} > 0`),
  ],
);

export const groups = countonce
  .view("groups", { ...groupColumns(), orders: integer(), amount_cents: summedCents() })
  .as(
    sql`select source_id, day, value as channel, currency, orders, amount_cents from countonce.sums where split = '' and kind = 'total'`,
  );
