import type { Database } from "@countonce/db";
import {
  entryFilters,
  type FilterValues,
  moment,
  oneOf,
  parseFilters,
  WrongFilters,
} from "@countonce/db/lists";
import { type ReportQuery, readDimensionNames, requireSummable } from "@countonce/db/reads";
import { BUILT_IN_SPLITS, currencyCode, PERIOD_KINDS, quote } from "@countonce/pipeline-core";
import { z } from "zod";

export const reportFilters = z.object({
  by: oneOf(PERIOD_KINDS).optional().describe("day, week, month (default), quarter or year"),
  per: z
    .string()
    .transform((names) =>
      [...new Set(names.split(",").map((name) => name.trim().toLowerCase()))].filter(Boolean),
    )
    .optional()
    .describe("split by channel, source or dimensions, as channel,store"),
  ...entryFilters,
  in: currencyCode.optional().describe("convert all figures into this currency, at each day's rate"),
  as_of: moment.optional().describe("as it read after this run, or at this date or time"),
  year_starts: z
    .string()
    .regex(/^(?:0?[1-9]|1[0-2])$/, "must be a month, from 1 to 12")
    .transform(Number)
    .optional()
    .describe("the month in which the financial year starts (default: 1)"),
});

export async function parseReportQuery(db: Database, values: FilterValues): Promise<ReportQuery> {
  const {
    by = "month",
    per = [],
    where = {},
    year_starts = 1,
    as_of,
    match_case: _resolved,
    ...picked
  } = await parseFilters(db, reportFilters, values);
  if (picked.from && picked.to && picked.from > picked.to)
    throw new WrongFilters("usage", {
      to: `The first day, ${picked.from}, is after the last, ${picked.to}.`,
    });
  await requireSummable(db, picked.source);
  const dimensions = await readDimensionNames(db, picked.source);
  for (const [filter, names, known] of [
    ["per", per, [...BUILT_IN_SPLITS, ...dimensions]],
    ["where", Object.keys(where), dimensions],
  ] as [string, string[], string[]][]) {
    const unknown = names.find((name) => !known.includes(name));
    if (unknown === undefined) continue;
    throw new WrongFilters("usage", {
      [filter]: `${picked.source ? `Source ${quote(picked.source)} has no` : "No source has a"} dimension ${quote(unknown)}. ${known.length > 0 ? `Choose from ${known.join(", ")}; or map` : "Map"} it under \`dimensions\` in the source.`,
    });
  }
  return {
    ...picked,
    by,
    per,
    where,
    yearStarts: year_starts,
    asOf: as_of === undefined ? undefined : Number(as_of),
  };
}
