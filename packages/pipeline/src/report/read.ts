import { deserialize, serialize } from "node:v8";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Database } from "@countonce/db";
import {
  entryFilters,
  type FilterValues,
  moment,
  oneOf,
  parseFilters,
  WrongFilters,
} from "@countonce/db/lists";
import {
  type Estimates,
  findUncountable,
  type ReportQuery,
  type ReportSum,
  readClosedThrough,
  readDimensionNames,
  readEstimates,
  readReportSums,
  readSources,
  readUnknownTax,
  requireSummable,
  type UnknownTax,
} from "@countonce/db/reads";
import { inSnapshot, type Transaction } from "@countonce/db/writes";
import {
  BUILT_IN_SPLITS,
  CountonceError,
  type Days,
  LIMITS,
  overlapOf,
  PERIOD_KINDS,
  periodAround,
  periodName,
  quote,
  type ReportSums,
} from "@countonce/pipeline-core";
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
  as_of: moment.optional().describe("as it read after this run, or at this date or time"),
  year_starts: z
    .string()
    .regex(/^(?:0?[1-9]|1[0-2])$/, "must be a month, from 1 to 12")
    .transform(Number)
    .optional()
    .describe("the month in which the financial year starts (default: 1)"),
});

export interface ReportRow extends ReportSums, Days {
  period: string;
  currency: string;
  /** Every one of its days is closed. */
  closed: boolean;
  /** For each name in `per`. Null where a dimension has no value. */
  keys: (string | null)[];
}

/** Its rows are held compressed, so that the largest takes a few megabytes, and no connection waits on its reader. */
export interface Report {
  query: ReportQuery;
  rowCount: number;
  /** Unpacks the rows a thousand at a time. */
  chunks(): Generator<ReportRow[]>;
  /** All of them at once, for a report that is known to be small. */
  readonly rows: ReportRow[];
  closedThrough: string | null;
  /** Why a row's tax is null. */
  unknownTax: UnknownTax[];
  estimates: Estimates[];
}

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
  for (const [names, known] of [
    [per, [...BUILT_IN_SPLITS, ...dimensions]],
    [Object.keys(where), dimensions],
  ] as [string[], string[]][]) {
    const unknown = names.find((name) => !known.includes(name));
    if (unknown === undefined) continue;
    throw new CountonceError(
      "usage",
      `${picked.source ? `Source ${quote(picked.source)} has no` : "No source has a"} dimension ${quote(unknown)}. ${known.length > 0 ? `Choose from ${known.join(", ")}; or map` : "Map"} it under \`dimensions\` in the source.`,
    );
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

export async function readReportIn(tx: Transaction, query: ReportQuery, withNotices = true): Promise<Report> {
  const { by, yearStarts, source, from = "0001-01-01", to = "9999-12-31" } = query;
  const uncountable = await findUncountable(tx, query);
  if (uncountable)
    throw new CountonceError(
      "usage",
      `Some orders have more than one ${uncountable}, so as of a past moment the orders of several values cannot be counted together. Split the report by ${uncountable}, or pick one value and match its case.`,
    );
  const ofSample =
    source !== undefined &&
    (await readSources(tx)).some(({ name, is_sample }) => name === source && is_sample);
  const closedThrough = await readClosedThrough(tx, ofSample, query.asOf);
  const periods = new Map<string | null, Pick<ReportRow, "period" | "from" | "to" | "closed">>();
  const periodAt = (start: string | null): Pick<ReportRow, "period" | "from" | "to" | "closed"> => {
    const whole = start && by ? periodAround(start, by, yearStarts) : { from, to };
    const days = overlapOf(whole, { from, to });
    return {
      period: start && by ? periodName(start, by, yearStarts) : "",
      ...days,
      closed: days.to <= (closedThrough ?? ""),
    };
  };
  const toRow = ({ start, keys, ...figures }: ReportSum): ReportRow => {
    const period = periods.get(start) ?? periodAt(start);
    periods.set(start, period);
    return { ...period, ...figures, keys: keys.map((key) => key || null) };
  };
  const packed: Buffer[] = [];
  let [rowCount, lacksTax] = [0, false];
  await readReportSums(tx, query, (sums) => {
    rowCount += sums.length;
    lacksTax ||= sums.some((sum) => sum.tax_cents === null);
    packed.push(deflateRawSync(serialize([...sums]), { level: 1 }));
  });
  if (rowCount > LIMITS.reportRows)
    throw new CountonceError(
      "usage",
      `The report would have more than ${LIMITS.reportRows.toLocaleString("en")} rows. Ask for fewer days, longer periods or fewer splits.`,
    );
  function* chunks(): Generator<ReportRow[]> {
    for (const chunk of packed) yield (deserialize(inflateRawSync(chunk)) as ReportSum[]).map(toRow);
  }
  return {
    query,
    rowCount,
    chunks,
    get rows() {
      return [...chunks()].flat();
    },
    closedThrough,
    unknownTax: withNotices && lacksTax ? await readUnknownTax(tx, query) : [],
    estimates: withNotices ? await readEstimates(tx, query) : [],
  };
}

/** Several reports, all of the state between two commits. Only the first has what its notices need. */
export function readReports<const Queries extends readonly ReportQuery[]>(
  db: Database,
  queries: Queries,
): Promise<{ [Key in keyof Queries]: Report }> {
  return inSnapshot(db, async (tx) => {
    const reports: Report[] = [];
    for (const query of queries) reports.push(await readReportIn(tx, query, reports.length === 0));
    return reports as { [Key in keyof Queries]: Report };
  });
}

export async function readReport(db: Database, values: FilterValues): Promise<Report> {
  const [report] = await readReports(db, [await parseReportQuery(db, values)]);
  return report;
}
