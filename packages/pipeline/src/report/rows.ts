// The rows of the report or of the accounts.

import { deserialize, serialize } from "node:v8";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { type ReportQuery, readClosedThrough, readSources } from "@countonce/db/reads";
import type { Transaction } from "@countonce/db/writes";
import {
  CountonceError,
  type Days,
  LIMITS,
  NO_DAY_YET,
  NO_LAST_DAY,
  overlapOf,
  periodAround,
  periodName,
} from "@countonce/pipeline-core";

export interface PeriodRow extends Days {
  period: string;
  currency: string;
  /** Every one of its days is closed. */
  closed: boolean;
  /** For each name in `per`. Null where a dimension has no value. */
  keys: (string | null)[];
}

/** They are held compressed, so that the most there can be take a few megabytes, and no connection waits on their reader. */
export interface PeriodRows<Row> {
  query: ReportQuery;
  rowCount: number;
  /** Unpacks the rows a thousand at a time. */
  chunks(): Generator<Row[]>;
  /** All of them at once, where they are known to be few. */
  readonly rows: Row[];
  closedThrough: string | null;
  /** The currencies that were converted into the query's one. */
  converted: string[];
}

type Sum = { from: string | null; keys: string[]; currency: string };
type RowOf<Of extends Sum> = Omit<Of, "from" | "keys"> & PeriodRow;

/** `read` hands over the sums in chunks, and gives the currencies that it converted. */
export async function gatherRows<Of extends Sum>(
  tx: Transaction,
  query: ReportQuery,
  read: (take: (sums: Of[]) => void) => Promise<string[]>,
): Promise<PeriodRows<RowOf<Of>>> {
  const { by, yearStarts, source, from = NO_DAY_YET, to = NO_LAST_DAY } = query;
  const ofSample =
    source !== undefined &&
    (await readSources(tx)).some(({ name, is_sample }) => name === source && is_sample);
  const closedThrough = await readClosedThrough(tx, ofSample, query.asOf);
  const periods = new Map<string | null, Omit<PeriodRow, "currency" | "keys">>();
  const periodAt = (start: string | null): Omit<PeriodRow, "currency" | "keys"> => {
    const whole = start && by ? periodAround(start, by, yearStarts) : { from, to };
    const days = overlapOf(whole, { from, to });
    return {
      period: start && by ? periodName(start, by, yearStarts) : "",
      ...days,
      closed: days.to <= (closedThrough ?? ""),
    };
  };
  // Each unpacking makes new sums, so they can become the rows. Copying them is the costliest part of a long report.
  const toRow = (sum: Of): RowOf<Of> => {
    const period = periods.get(sum.from) ?? periodAt(sum.from);
    periods.set(sum.from, period);
    return Object.assign(sum, period, { keys: sum.keys.map((key) => key || null) });
  };
  const packed: Buffer[] = [];
  let rowCount = 0;
  const converted = await read((sums) => {
    rowCount += sums.length;
    packed.push(deflateRawSync(serialize(sums), { level: 1 }));
  });
  if (rowCount > LIMITS.reportRows)
    throw new CountonceError(
      "usage",
      `The report would have more than ${LIMITS.reportRows.toLocaleString("en")} rows. Ask for fewer days, longer periods or fewer splits.`,
    );
  function* chunks(): Generator<RowOf<Of>[]> {
    for (const chunk of packed) yield (deserialize(inflateRawSync(chunk)) as Of[]).map(toRow);
  }
  return {
    query,
    rowCount,
    chunks,
    get rows() {
      return [...chunks()].flat();
    },
    closedThrough,
    converted,
  };
}
