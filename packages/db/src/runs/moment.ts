import { CountonceError, quote } from "@countonce/pipeline-core";
import { ADVICE, plainMoment } from "@countonce/pipeline-core/display";
import { sql } from "drizzle-orm";
import type { Database, Queryable } from "../database.ts";
import { query, queryValue } from "../query.ts";
import { COMMIT_OF_RUN } from "../schema/runs.ts";
import * as t from "../schema/tables.ts";

const TIME = /^(?!0|9999)\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z| ?[+-]\d\d(?::?\d\d)?)?)?$/;

/**
 * The last commit number at a moment: just after a run, at a time (UTC unless it has an offset), or at the
 * end of a UTC date. 0 is before any commit.
 */
export async function commitNumberAt(db: Database, given: string): Promise<number> {
  const moment = plainMoment(given);
  let time = sql`${moment.length === 10 ? `${moment} 23:59:59.999999` : moment}::timestamptz`;
  if (/^\d{1,9}$/.test(moment)) {
    const [run] = await query<{ commit_number: number | null; finished_at: string | null }>(
      db,
      sql`select ${COMMIT_OF_RUN} as commit_number, finished_at from ${t.runs} where id = ${moment}`,
    );
    if (!run) throw new CountonceError("not_found", `There is no run ${moment}. ${ADVICE.listRuns}`);
    if (run.commit_number !== null) return run.commit_number;
    if (!run.finished_at)
      throw new CountonceError("usage", `Run ${moment} is still running, so it has no "after" yet.`);
    time = sql`${run.finished_at}::timestamptz`;
  } else if (!TIME.test(moment) || !(await query(db, sql`select ${time}`).then(Boolean, () => false))) {
    throw new CountonceError(
      "usage",
      `${quote(given)} is not a run number, a date, or a time such as 2026-03-01T08:00:00+11:00.`,
    );
  }
  return queryValue(
    db,
    sql`select coalesce(greatest(
      (select max(commit_number) from ${t.runs} where finished_at <= ${time}),
      (select max(commit_number) from ${t.rateLoads} where at <= ${time}),
      (select max(commit_number) from ${t.closes} where at <= ${time}),
      (select max(reopened_commit_number) from ${t.closes} where reopened_at <= ${time})), 0) as number`,
  );
}

export async function lastCommitNumber(db: Queryable): Promise<number> {
  return queryValue<number>(db, sql`select last_commit_number as number from ${t.installation}`);
}
