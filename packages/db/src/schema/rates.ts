import { sql } from "drizzle-orm";
import { check, date, integer, numeric, primaryKey, text } from "drizzle-orm/pg-core";
import { byteText, countonce, instant } from "./columns.ts";

export const rateLoads = countonce.table("rate_loads", {
  commit_number: integer().primaryKey(),
  file_name: text().notNull(),
  actor: text().notNull(),
  at: instant().notNull(),
});

/** One `base` buys `rate` of `quote`. Rows are only added, since a closed day keeps the rate that it had. */
export const rates = countonce.table(
  "rates",
  {
    day: date().notNull(),
    base: byteText().notNull(),
    quote: byteText().notNull(),
    /** Of its load. */
    commit_number: integer().notNull(),
    rate: numeric().notNull(),
  },
  (t) => [
    primaryKey({ name: "one_rate_per_load", columns: [t.day, t.base, t.quote, t.commit_number] }),
    check("rate_is_positive", sql`${t.rate} > 0 and ${t.base} <> ${t.quote}`),
  ],
);
