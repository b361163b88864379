import type { QuarantineState, Reason } from "@countonce/pipeline-core";
import type { Database } from "../database.ts";
import { type FilterValues, parseFilters } from "../lists/list.ts";
import { quarantineList, recordIsPicked } from "../lists/quarantine.ts";

export interface QuarantineCount {
  source: string;
  state: QuarantineState;
  reason: Reason;
  rows: number;
}

/** How many rows the quarantine list has for each source, state and reason, under these filters. */
export async function readQuarantineCounts(db: Database, values: FilterValues): Promise<QuarantineCount[]> {
  const sql = db.$client;
  const filters = await parseFilters(db, quarantineList.filters, values);
  return await sql<QuarantineCount[]>`
    select (select name from countonce.sources where id = source_id) as source, state, record.reason,
      count(*)::int as rows
    from countonce.quarantine_records record
    join countonce.quarantine_problems problem on problem.id = record.problem_id
    where ${recordIsPicked(sql, filters)}
    group by source_id, state, record.reason
    order by rows desc, record.reason`;
}
