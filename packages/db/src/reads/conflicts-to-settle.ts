import type { Database } from "../database.ts";

export interface ConflictToSettle {
  line: number;
  event_id: string;
  valid: boolean;
  /** The ledger now holds another event under this id than the one that the run met. */
  stale: boolean;
}

export async function readConflictsToSettle(
  { $client: sql }: Database,
  runId: number,
): Promise<ConflictToSettle[]> {
  return await sql<ConflictToSettle[]>`
    select conflicts.line, event_id, valid, coalesce((
      select (ledger.run_id, ledger.line) is distinct from (standing_run_id, standing_line)
        and (select batch_id from countonce.runs where id = ledger.run_id) <> runs.batch_id
      from countonce.ledger where event_id = conflicts.event_id and source_id = runs.source_id), false) as stale
    from countonce.conflicts join countonce.runs on runs.id = conflicts.run_id
    where runs.id = ${runId} order by conflicts.line`;
}
