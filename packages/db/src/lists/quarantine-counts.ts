import type { QuarantineState, Reason } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { query } from "../query.ts";
import * as t from "../schema/tables.ts";
import { type FilterValues, parseFilters } from "./list.ts";
import { quarantineList, recordIsPicked } from "./quarantine.ts";

export interface QuarantineCount {
  source: string;
  state: QuarantineState;
  reason: Reason;
  rows: number;
}

/** How many rows the quarantine list has for each source, state and reason, under these filters. */
export async function readQuarantineCounts(db: Database, values: FilterValues): Promise<QuarantineCount[]> {
  const filters = await parseFilters(db, quarantineList.filters, values);
  return await query<QuarantineCount>(
    db,
    sql`
    select (select name from ${t.sources} where id = source_id) as source, state, record.reason,
      count(*)::int as rows
    from ${t.records} record
    join ${t.problems} problem on problem.id = record.problem_id
    where ${recordIsPicked(filters)}
    group by source_id, state, record.reason
    order by rows desc, record.reason`,
  );
}
