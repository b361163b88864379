import { sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { countsInTotals, sourceName } from "../filters/filters.ts";
import { query } from "../query.ts";
import { HAS_CHANGES } from "../schema/runs.ts";
import * as t from "../schema/tables.ts";
import { type DayChange, SUMMED_CHANGES } from "./day-history.ts";

const COMMITS_SEARCHED = 100;

/** Recent changes to orders that counted already, by day, the latest commit first. */
export async function readRevisions(
  db: Database,
  source: string | undefined,
  limit: number,
): Promise<DayChange[]> {
  return await query<DayChange>(
    db,
    sql`
    select recent.id as run_id, ${sourceName()} as source, file_name, finished_at as committed_at, changes.*
    from (
      select * from (select id as source_id from ${t.sources}) picked cross join lateral (
        select id, file_name, finished_at, commit_number from ${t.runs}
        where source_id = picked.source_id and ${HAS_CHANGES} and groups_changed > 0
        order by commit_number desc limit ${COMMITS_SEARCHED}) run
      where ${countsInTotals(source)}
      order by commit_number desc limit ${COMMITS_SEARCHED}) recent
    cross join lateral (
      select day, currency, ${SUMMED_CHANGES} from ${t.movements} where run_id = recent.id and revised group by day, currency) changes
    order by commit_number desc, day desc, currency
    limit ${limit}`,
  );
}
