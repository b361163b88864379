import { type Books, JOURNAL_FORMAT_NAMES } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import { boolean, check, date, integer, json, primaryKey, text, unique } from "drizzle-orm/pg-core";
import { byteText, countonce, instant, summedCents } from "./columns.ts";

/** Each version of the map of accounts. The latest is in force. */
export const books = countonce.table("books", {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  of_sample: boolean().notNull(),
  settings: json().$type<Books>().notNull(),
  actor: text().notNull(),
  at: instant().notNull(),
});

export const journalExports = countonce.table(
  "exports",
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    of_sample: boolean().notNull(),
    number: integer().notNull(),
    /** The last day that it covers. */
    through: date().notNull(),
    books_id: integer()
      .notNull()
      .references(() => books.id),
    /** The last commit that it saw. */
    commit_number: integer().notNull(),
    /** The ids of the sources whose orders were in the accounts then, and of those whose fees and payouts were. */
    counted: integer().array().notNull(),
    posting: integer().array().notNull(),
    /** The system that it was first written for, if any. */
    format: text({ enum: JOURNAL_FORMAT_NAMES }),
    lines: integer().notNull(),
    /** Of its postings, for `verify`. */
    digest: text().notNull(),
    actor: text().notNull(),
    at: instant().notNull(),
    voided_by: text(),
    voided_at: instant(),
    voided_note: text(),
  },
  (t) => [
    unique("one_export_per_number").on(t.of_sample, t.number),
    check("voiding_is_whole", sql`num_nulls(${t.voided_by}, ${t.voided_at}, ${t.voided_note}) in (0, 3)`),
  ],
);

/** What each export moved. No row names a source, so the rows outlive a source that is removed. */
export const exportPostings = countonce.table(
  "export_postings",
  {
    export_id: integer().notNull(),
    day: date().notNull(),
    /** The name of the track, such as `channel`, and its value. Each is empty where there is none. */
    tracked_by: byteText().notNull(),
    track: byteText().notNull(),
    /** Our account, and the one in the books that it went to. */
    account: byteText().notNull(),
    book_account: byteText().notNull(),
    /** A debit is above zero. */
    amount_cents: summedCents().notNull(),
  },
  (t) => [
    primaryKey({
      name: "one_posting_per_account",
      columns: [t.export_id, t.day, t.tracked_by, t.track, t.account, t.book_account],
    }),
  ],
);
