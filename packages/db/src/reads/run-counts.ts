import type { RunStatus } from "@countonce/pipeline-core";
import type { Database } from "../database.ts";
import { type FilterValues, parseFilters } from "../lists/list.ts";
import { runIsPicked, runsList } from "../lists/runs.ts";

/** How many runs the runs list has in each state, under these filters. */
export async function readRunCounts(db: Database, values: FilterValues): Promise<Map<RunStatus, number>> {
  const sql = db.$client;
  const filters = await parseFilters(db, runsList.filters, values);
  const counts = await sql<{ status: RunStatus; runs: number }[]>`
    select status, count(*)::int as runs from countonce.runs where ${runIsPicked(sql, filters)} group by status`;
  return new Map(counts.map(({ status, runs }) => [status, runs]));
}
