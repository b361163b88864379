import { type Database, onlyRow } from "../database.ts";

export interface Sizes {
  runs: number;
  running: number;
  events: number;
}

/** From the runs' summaries, so that it costs the same on any ledger. */
export async function readSizes({ $client: sql }: Database): Promise<Sizes> {
  return onlyRow(
    await sql<Sizes[]>`
      select count(*)::int as runs, count(*) filter (where status = 'running')::int as running,
        coalesce(sum("new" - withdrawn), 0)::float8 as events
      from countonce.runs`,
  );
}
