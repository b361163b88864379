import { sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { query } from "../query.ts";
import { STANDS } from "../runs/standing.ts";
import { IS_LOAD_OF_FILE } from "../schema/runs.ts";
import * as t from "../schema/tables.ts";
import type { Batch } from "./batches.ts";

export interface SmallerFile {
  run_id: number;
  batch_id: string;
  file_name: string;
  sha256: string;
  size: number;
}

const RUNS_SEARCHED = 500;

/** Of a source's latest standing files, those that are smaller than a batch's, smallest first. */
export async function readSmallerFiles(db: Database, { sourceId, fileSize }: Batch): Promise<SmallerFile[]> {
  return await query<SmallerFile>(
    db,
    sql`
    select recent.id as run_id, batch_id, recent.file_name, sha256, size::float8
    from (select * from ${t.runs} where source_id = ${sourceId} and ${IS_LOAD_OF_FILE} order by id desc limit ${RUNS_SEARCHED}) recent
    cross join lateral (
      select sha256, size from ${t.files} where id = (select file_id from ${t.batches} where id = batch_id) offset 0) files
    where ${STANDS} and size < ${fileSize}
    order by files.size, recent.id`,
  );
}
