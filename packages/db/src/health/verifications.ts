import type { Verification } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { query } from "../query.ts";
import * as t from "../schema/tables.ts";

/** Keeps the result, and raises an alert if anything differs. Its time is when it began, since it saw no later load. */
export async function recordVerification(
  db: Database,
  results: Verification[],
  actor: string,
  tookMs = 0,
): Promise<void> {
  const failed_checks = results.filter((result) => result.differing > 0).map((result) => result.check);
  await query(
    db,
    sql`
    with recorded as (
      insert into ${t.verifications} (at, actor, results)
      values (now() - ${tookMs} * interval '1 millisecond', ${actor}, ${JSON.stringify(results)}) returning id)
    insert into ${t.alerts} (subject, kind, details)
    select 'verification ' || id, 'verify', ${JSON.stringify({ failed_checks })} from recorded where ${failed_checks.length > 0}`,
  );
}
