import type { RunStatus } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { query } from "../query.ts";
import * as t from "../schema/tables.ts";
import { type FilterValues, parseFilters } from "./list.ts";
import { runIsPicked, runsList } from "./runs.ts";

/** How many runs the runs list has in each state, under these filters. */
export async function readRunCounts(db: Database, values: FilterValues): Promise<Map<RunStatus, number>> {
  const filters = await parseFilters(db, runsList.filters, values);
  const counts = await query<{ status: RunStatus; runs: number }>(
    db,
    sql`
    select status, count(*)::int as runs from ${t.runs} where ${runIsPicked(filters)} group by status`,
  );
  return new Map(counts.map(({ status, runs }) => [status, runs]));
}
