import { type Actor, messageFor } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { query } from "../query.ts";
import * as t from "../schema/tables.ts";
import { needsAttention, type RunRow } from "./runs.ts";

/** A file that never loaded and needs attention, as its latest run tells it. */
export interface UnloadedFile
  extends Pick<RunRow, "run_id" | "source" | "file_name" | "status" | "conflicts" | "message"> {
  is_sample: boolean;
}

/** The latest unsettled run of each file, as rows of `runs`. */
export function latestRunsNeedingAttention(): SQL {
  return sql`(
    select distinct on (source_id, file_id, snapshot_at) runs.*
    from (select * from ${t.runs} where ${needsAttention()}) runs
    cross join lateral (select file_id, snapshot_at from ${t.batches} where id = batch_id limit 1) batch
    order by source_id, file_id, snapshot_at, id desc)`;
}

/** Newest first. */
export async function readUnloadedFiles(db: Database, reader?: Actor): Promise<UnloadedFile[]> {
  const files = await query<UnloadedFile>(
    db,
    sql`
    select runs.id as run_id, sources.name as source, is_sample, file_name, status, conflicts, error ->> 'message' as message
    from ${latestRunsNeedingAttention()} runs join ${t.sources} on sources.id = source_id
    order by runs.id desc`,
  );
  return files.map((file) => ({ ...file, message: messageFor(reader, file.message) }));
}
