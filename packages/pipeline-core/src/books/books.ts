// The map of accounts: where each of ours goes in the shop's own books.

import { z } from "zod";
import { currencyCode } from "../report/conversion.ts";

const LONGEST_NAME = 200;

/** A name or a code in the accounting system. */
const bookName = z
  .string()
  .trim()
  .normalize("NFC")
  .min(1, "is empty")
  .max(LONGEST_NAME, `may have at most ${LONGEST_NAME} characters`)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, "must be one line of plain text");

const NOT_A_DAY = "must be a date such as 2026-01-01";

export const booksSchema = z.strictObject({
  currency: currencyCode.describe("The currency of the books. The first export fixes it."),
  track: z
    .string()
    .trim()
    .toLowerCase()
    .optional()
    .describe("Splits each day by channel, source or a dimension."),
  starts: z.iso
    .date(NOT_A_DAY)
    .refine((day) => !day.startsWith("0"), NOT_A_DAY)
    .optional()
    .describe("The first day to export. Earlier days are in the books already."),
  accounts: z
    .record(z.string(), bookName)
    .describe(
      "For each of our accounts, its name or code in the books. A key may end in *, as tender:* does.",
    ),
  tax_rates: z
    .record(z.string(), bookName)
    .optional()
    .describe(
      "For Xero: the name of a tax rate of 0% for an account in the books, or under * for all others. The default is Xero's rate of no tax.",
    ),
  tracking_category: bookName
    .optional()
    .describe("For Xero: the name of the tracking category, if it is not the same as the track's."),
});

export type Books = z.output<typeof booksSchema>;
