import { sql } from "drizzle-orm";
import { check, date, index, integer } from "drizzle-orm/pg-core";
import { byteText, countonce } from "./columns.ts";

/** The days that the bank statements in a run's file cover. A row counts while its run stands. */
export const statementPeriods = countonce.table(
  "statement_periods",
  {
    run_id: integer().notNull(),
    currency: byteText().notNull(),
    first_day: date().notNull(),
    last_day: date().notNull(),
    /** See `StatedPeriod`. */
    opening_key: byteText(),
    closing_key: byteText(),
  },
  (t) => [
    index("periods_by_run").on(t.run_id),
    check("period_has_days", sql`${t.first_day} <= ${t.last_day}`),
  ],
);
