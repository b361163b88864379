import type { Database } from "../database.ts";
import { countsInTotals, sourceName } from "../lists/filters.ts";
import type { DayChange } from "./day-history.ts";

const COMMITS_SEARCHED = 100;

/** Recent changes to days that their source had already loaded, the latest commit first. */
export async function readRevisions(
  { $client: sql }: Database,
  source: string | undefined,
  limit: number,
): Promise<DayChange[]> {
  return await sql<DayChange[]>`
    select recent.id as run_id, ${sourceName(sql)} as source, file_name, finished_at as committed_at, changes.*
    from (
      select id, source_id, file_name, finished_at, commit_number from countonce.runs
      where commit_number is not null and groups_changed > 0 and ${countsInTotals(sql, source)}
      order by commit_number desc limit ${COMMITS_SEARCHED}) recent
    cross join lateral (
      select day, currency, sum(orders_after - orders_before)::int as orders_change,
        sum(amount_cents_after - amount_cents_before) as amount_cents_change
      from countonce.group_changes where run_id = recent.id group by day, currency) changes
    where exists (
      select from countonce.group_changes earlier
      where earlier.day = changes.day and earlier.source_id = recent.source_id and earlier.run_id <> recent.id
        and (select commit_number from countonce.runs where id = earlier.run_id) < recent.commit_number
      offset 0)
    order by commit_number desc, day desc, currency
    limit ${limit}`;
}
