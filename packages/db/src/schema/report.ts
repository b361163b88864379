import { ENTRY_KINDS } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import { bigint, boolean, check, date, index, integer, primaryKey, text } from "drizzle-orm/pg-core";
import { byteText, countonce, instant, summedCents } from "./columns.ts";
import { groupColumns } from "./ledger.ts";
import { runId } from "./runs.ts";

const kind = () => text({ enum: ENTRY_KINDS }).notNull();

const entryColumns = () => ({
  ...groupColumns(),
  order_id: byteText().notNull(),
  kind: kind(),
  amount_cents: bigint({ mode: "bigint" }).notNull(),
  tax_cents: bigint({ mode: "bigint" }),
  dimensions: byteText(),
  parts: byteText(),
});

/** The entries of the orders that have refunds or edits. Their `kind` may also be `addition`: see `Entry`. */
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
    /** What the closed days came to, for `verify`. */
    seal: text().notNull(),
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

/**
 * What each run added to the entries of each group. Sums with a known tax and with none are kept apart. The arrays
 * split a row by dimensions, with one item for each set of values: a row for each would cost as much as the ledger.
 */
export const entryMovements = countonce.table(
  "entry_movements",
  {
    run_id: runId(),
    position: integer().notNull(),
    close_id: closeId(),
    ...groupColumns(),
    kind: kind(),
    orders: integer().notNull(),
    amount_cents: summedCents().notNull(),
    tax_cents: summedCents(),
    part_dimensions: text().array(),
    part_differs_in: text().array(),
    part_orders: integer().array(),
    part_amounts: summedCents().array(),
    part_taxes: summedCents().array(),
  },
  (t) => [
    primaryKey({ name: "one_entry_movement_per_position", columns: [t.run_id, t.position] }),
    index("entry_movements_by_day").on(t.day),
    index("late_entry_movements").on(t.close_id).where(sql`${t.close_id} > 0`),
  ],
);

/**
 * The sum of all entry movements for each month and each value of one dimension, which is what keeps a year's report
 * quick. A month's row for the empty value is less all that the dimension covers, so that it can be added to the
 * month's whole movements. `day` is the month's first, or the first after a close that ended within it.
 */
export const monthlySplits = countonce.table(
  "monthly_splits",
  {
    source_id: integer().notNull(),
    close_id: closeId(),
    day: date().notNull(),
    orders: integer().notNull(),
    has_tax: boolean().notNull(),
    dimension: byteText().notNull(),
    value: byteText().notNull(),
    currency: byteText().notNull(),
    sales_cents: summedCents().notNull(),
    refunds_cents: summedCents().notNull(),
    tax_cents: summedCents().notNull(),
  },
  (t) => [
    primaryKey({
      name: "one_split_per_value",
      columns: [t.dimension, t.day, t.value, t.source_id, t.currency, t.close_id, t.has_tax],
    }),
  ],
);
