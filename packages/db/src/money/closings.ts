import { type SQL, sql } from "drizzle-orm";

/** For the row `close`: now, or as of a commit number. */
export function inForce(close: string, asOf?: SQL): SQL {
  const row = sql.raw(close);
  return asOf
    ? sql`${row}.commit_number <= ${asOf} and (${row}.reopened_commit_number <= ${asOf}) is not true`
    : sql`${row}.reopened_commit_number is null`;
}

/**
 * For each `close_id`, the last day that is still closed of those that were then. A change to a day up to that is an
 * adjustment on the day after it.
 */
export function closings(asOf?: SQL): SQL {
  return sql`(select id as close_id, (
      select max(through) from countonce.closes standing
      where standing.id <= closes.id and standing.of_sample = closes.of_sample and ${inForce("standing", asOf)}) as through
    from countonce.closes)`;
}
