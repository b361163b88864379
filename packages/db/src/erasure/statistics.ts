import { sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { query } from "../query.ts";

/**
 * The values that Postgres has sampled for its planner. It samples no column that an erasure rewrites, but an earlier
 * release's samples stay if someone's own view reads that column.
 */
export function searchStatistics(tx: Transaction): Promise<{ name: string; text: string }[]> {
  return query(
    tx,
    sql`
    select tablename || '.' || attname as name, concat_ws(' ', most_common_vals, histogram_bounds) as text
    from pg_stats where schemaname = 'countonce' and not starts_with(tablename, 'staging_')`,
  );
}
