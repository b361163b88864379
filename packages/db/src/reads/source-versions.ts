import type { SourceSettings } from "@countonce/pipeline-core";
import type { Database } from "../database.ts";

export interface SourceVersion {
  source_id: number;
  version: number;
  applied_at: string;
  settings: SourceSettings;
  yaml: string;
  /** How many batches were received under it. */
  batches: number;
}

/** Every version of every source, newest first. */
export async function readSourceVersions({ $client: sql }: Database): Promise<SourceVersion[]> {
  return await sql<SourceVersion[]>`
    select source_id, version, applied_at, settings, yaml, coalesce(batches, 0)::int as batches
    from countonce.source_versions
    left join (
      select source_id, source_version as version, count(*) as batches from countonce.batches group by 1, 2
    ) received using (source_id, version)
    order by source_id, version desc`;
}
