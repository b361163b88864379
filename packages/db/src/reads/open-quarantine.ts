import type { Reason } from "@countonce/pipeline-core";
import type { Database } from "../database.ts";

export interface OpenQuarantine {
  source: string;
  is_sample: boolean;
  reason: Reason;
  /** A bad row that several files repeat counts once. */
  problems: number;
}

export async function readOpenQuarantine({ $client: sql }: Database): Promise<OpenQuarantine[]> {
  return await sql<OpenQuarantine[]>`
    select sources.name as source, sources.is_sample, open.reason, open.problems
    from (
      select source_id, reason, count(*)::int as problems from countonce.quarantine_problems
      where state = 'open' group by source_id, reason) open
    join countonce.sources on sources.id = open.source_id
    order by source, problems desc, reason`;
}
