import { boolean, integer, text } from "drizzle-orm/pg-core";
import { countonce, instant } from "./columns.ts";

/** See `ErasedValue`. Every delivery is searched for these. */
export const erasedValues = countonce.table("erased_values", {
  hmac: text().primaryKey(),
  length: integer().notNull(),
  hint: integer().notNull(),
  erased_at: instant().notNull().defaultNow(),
  /** False until all that is stored has been searched for it as it is read now. See `completeErasures`. */
  is_complete: boolean().notNull().default(false),
});
