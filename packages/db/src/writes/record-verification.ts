import type { Verification } from "@countonce/pipeline-core";
import type { Database } from "../database.ts";

/** Keeps the result, and raises an alert if anything differs. */
export async function recordVerification(
  { $client: sql }: Database,
  results: Verification[],
  origin: string,
): Promise<void> {
  const failed_checks = results.filter((result) => result.differing > 0).map((result) => result.check);
  await sql`
    with recorded as (
      insert into countonce.verifications (origin, results) values (${origin}, ${JSON.stringify(results)}) returning id)
    insert into countonce.alerts (subject, kind, details)
    select 'verification ' || id, 'verify', ${JSON.stringify({ failed_checks })} from recorded where ${failed_checks.length > 0}`;
}
