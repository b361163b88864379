import type { Database } from "../database.ts";
import { type FilterValues, parseFilters } from "../lists/list.ts";
import { quarantineList, recordIsPicked } from "../lists/quarantine.ts";

export interface ProblemToFix {
  id: number;
  source: string;
  hash: string;
  event_id: string | null;
  order_id: string | null;
  batch_id: string;
  snapshot_at: string | null;
  /** All of its lines in that batch, whichever of them the filters picked. */
  records: { line: number; message: string; original: string }[];
}

/** The open problems that the filters pick, newest first. */
export async function readProblemsToFix(
  db: Database,
  values: FilterValues,
  limit: number,
): Promise<ProblemToFix[]> {
  const sql = db.$client;
  const filters = await parseFilters(db, quarantineList.filters, { ...values, state: "open" });
  return await sql<ProblemToFix[]>`
    select id::float8, (select name from countonce.sources where id = source_id) as source, encode(hash, 'hex') as hash,
      event_id, order_id, batch_id, snapshot_at,
      (select json_agg(lines) from (
        select line, message, original from countonce.quarantine_records
        where problem_id = picked.id and batch_id = picked.batch_id order by line) lines) as records
    from countonce.quarantine_problems picked
    where id = any (array(
      select problem.id from countonce.quarantine_records record
      cross join lateral (select * from countonce.quarantine_problems where id = record.problem_id limit 1) problem
      where ${recordIsPicked(sql, filters)}))
    order by snapshot_at desc nulls last, id desc limit ${limit}`;
}
