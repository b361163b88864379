import type { RunStatus } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { allOf } from "../filters/filters.ts";
import { query } from "../query.ts";
import { RUN_COUNTS, RUNS_AS_COUNTS } from "../sources/counts.ts";
import { type FilterValues, parseFilters } from "./list.ts";
import { runIsPicked, runsList } from "./runs.ts";

/** How many runs the runs list has in each state, under these filters. */
export async function readRunCounts(db: Database, values: FilterValues): Promise<Map<RunStatus, number>> {
  const filters = await parseFilters(db, runsList.filters, values);
  const { source, real, status, routine, ...others } = filters;
  const isCounted = allOf([
    runIsPicked({ source, real, status }),
    routine && sql`is_routine = ${routine === "only"}`,
  ]);
  // `run_counts` can answer these four filters. Any other picks few runs, through an index.
  const picked = Object.values(others).some((value) => value !== undefined && value !== false)
    ? sql`(${RUNS_AS_COUNTS} where ${runIsPicked(filters)}) counts`
    : sql`${RUN_COUNTS} where ${isCounted}`;
  const counts = await query<{ status: RunStatus; runs: number }>(
    db,
    sql`select status, sum(runs)::int as runs from ${picked} group by status having sum(runs) > 0`,
  );
  return new Map(counts.map(({ status, runs }) => [status, runs]));
}
