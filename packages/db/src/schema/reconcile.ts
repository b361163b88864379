import { FINDING_KINDS, type Silence } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import { bigint, date, index, integer, jsonb, primaryKey, text, uniqueIndex } from "drizzle-orm/pg-core";
import { byteText, countonce, instant, summedCents } from "./columns.ts";

export const storedFindings = countonce.table(
  "stored_findings",
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    /** The source of sales, or of the payout. */
    source_id: integer().notNull(),
    check_id: integer(),
    /** What it is about, so that it keeps its number while its figures change. */
    subject: byteText().notNull(),
    kind: text({ enum: FINDING_KINDS }).notNull(),
    day: date().notNull(),
    /** Set for a silence, unless it was stored when each of its days had a finding. */
    last_day: date(),
    channel: byteText(),
    currency: byteText(),
    reference: byteText(),
    /** `tax` or a tender, if the figures are not the total. */
    account: byteText(),
    ours_cents: summedCents(),
    theirs_cents: summedCents(),
    orders: integer(),
    usual_orders: integer(),
    /** Nobody sees it before this: the end of its day in the source's zone, or of the days that a payment may take. */
    due_at: instant().notNull(),
    /** When it got these figures. */
    found_at: instant().notNull().defaultNow(),
    cleared_at: instant(),
    accepted_at: instant(),
    accepted_by: text(),
    note: text(),
  },
  (t) => [
    uniqueIndex("one_finding_per_subject").on(t.source_id, t.subject),
    index("standing_findings").on(t.source_id, t.day).where(sql`${t.cleared_at} is null`),
    index("unaccepted_findings")
      .on(t.source_id, t.day)
      .where(sql`${t.cleared_at} is null and ${t.accepted_at} is null`),
  ],
);

/** How far a source's findings are up to date. */
export const reviews = countonce.table("reviews", {
  source_id: integer().primaryKey(),
  commit_number: integer().notNull(),
  /** All else that every finding depends on, such as settings. When it changes, all days are judged again. */
  terms: text().notNull(),
  last_day: date(),
  /** The source's date at that review. */
  today: date(),
  /** The long silences, so that a review need not read back to where each began. */
  silences: jsonb().$type<Silence[]>().notNull().default([]),
  /** Since when its reviews have failed, and why the last one did. */
  failed_at: instant(),
  failure: text(),
});

/** See `NumberRange`. They spare reading a month's orders to find the number before a day's first. */
export const numberRanges = countonce.table(
  "number_ranges",
  {
    source_id: integer().notNull(),
    day: date().notNull(),
    channel: byteText().notNull(),
    series: byteText().notNull(),
    digits: integer().notNull(),
    first: bigint({ mode: "number" }).notNull(),
    last: bigint({ mode: "number" }).notNull(),
    starts_at: instant().notNull(),
    ends_at: instant().notNull(),
  },
  (t) => [
    primaryKey({
      name: "one_range_per_first_number",
      columns: [t.source_id, t.day, t.channel, t.series, t.first],
    }),
  ],
);
