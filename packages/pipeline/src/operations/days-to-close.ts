// Which days a close takes in, and what they hold. A close and the list of a month end both read them here.

import type { Database } from "@countonce/db";
import { type FindingRow, LISTS, readRowsIn } from "@countonce/db/lists";
import { readClosedThrough, readSourcesInSum } from "@countonce/db/reads";
import type { Transaction } from "@countonce/db/writes";
import {
  addDays,
  CountonceError,
  dayZoneOf,
  describeDayZone,
  nameOfClose,
  periodAround,
  quote,
  sourceIfSample,
} from "@countonce/pipeline-core";
import { BY_MONTH } from "../report/changes.ts";
import { type ReportRow, readReportIn } from "../report/read.ts";

export interface DaysToClose {
  /** Null for the first close, which takes in every earlier day. */
  from: string | null;
  through: string;
  ofSample: boolean;
}

type Filters = Partial<Record<"from" | "to" | "source", string | undefined>>;

export function lastDayOf(period: string): string {
  const day = /^\d{4}-\d\d$/.test(period) ? `${period}-01` : period;
  const isReal =
    /^[1-9]\d{3}-\d\d-\d\d$/.test(day) && !Number.isNaN(Date.parse(day)) && addDays(day, 0) === day;
  if (!isReal)
    throw new CountonceError(
      "usage",
      `${quote(period)} is not a month such as 2026-03, or a day such as 2026-03-31.`,
    );
  return day === period ? day : periodAround(day, "month").to;
}

/** Null once that day has ended in every source's zone. */
export async function whyNotEnded(db: Database, through: string, ofSample: boolean): Promise<string | null> {
  const used = ofSample ? [] : (await readSourcesInSum(db)).filter(({ is_used }) => is_used);
  const open = (used.length > 0 ? used.map(({ settings }) => settings.reading) : [{}]).find(
    (reading) => dayZoneOf(reading).dateAt(Date.now()) <= through,
  );
  return open
    ? `${nameOfClose(through)} has not ended yet in ${describeDayZone(open)}, so it cannot be closed.`
    : null;
}

/** All that are still open up to `through`. If that day is closed already, they are the days of its month. */
export async function readDaysToClose(
  tx: Transaction,
  through: string,
  ofSample: boolean,
): Promise<DaysToClose> {
  const closed = await readClosedThrough(tx, ofSample);
  const from = closed && (closed < through ? addDays(closed, 1) : periodAround(through, "month").from);
  return { from, through, ofSample };
}

export function filtersOf({ from, through, ofSample }: DaysToClose): Filters {
  return { from: from ?? undefined, to: through, source: sourceIfSample(ofSample) };
}

export async function readMonths(tx: Transaction, filters: Filters): Promise<ReportRow[]> {
  return (await readReportIn(tx, { ...BY_MONTH, ...filters })).rows;
}

export async function readFindingsOfClose(
  tx: Transaction,
  days: DaysToClose,
  state: "open" | "accepted",
): Promise<FindingRow[]> {
  const { from, source } = filtersOf(days);
  // A payout may turn out to be missing after its own month was closed.
  const earlier =
    from && state === "open"
      ? await readRowsIn(tx, LISTS.findings, { source, to: addDays(from, -1), kind: "unbanked" }, null)
      : [];
  return [...earlier, ...(await readRowsIn(tx, LISTS.findings, { ...filtersOf(days), state }, null))];
}
