import { z } from "zod";
import { day, flag, text } from "../filters/filters.ts";

const NOT_A_NUMBER = "must be an export's number";

/** What names one line of the journal. */
export const journalLineName = z.object({
  export: z
    .string(NOT_A_NUMBER)
    .regex(/^\d{1,9}$/, NOT_A_NUMBER)
    .transform(Number)
    .describe("the export's number"),
  day: day.describe("the line's day, as YYYY-MM-DD"),
  account: z
    .string("must be an account of the books")
    .pipe(text.normalize("NFC"))
    .describe("its account in the books"),
  track: text.normalize("NFC").optional().describe("its track's value, if it has one"),
  tracked_by: text.optional().describe("the track's name, if the export has that value under two"),
  sample: flag.optional().describe("the sample's own books"),
});
