// A reload or a revert loads standing files again, each as an inner run. There may be millions, so they are written many at a time.

import type { ConflictPolicy, Provenance, Who } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { query } from "../query.ts";
import * as t from "../schema/tables.ts";
import type { RunScope } from "../statement.ts";
import type { RunEnd } from "./finish.ts";

export interface OuterRun extends RunScope {
  actor: Who;
  provenance: Provenance;
}

export interface InnerRun {
  /** Only in a preview, which must use up no number. */
  id?: number;
  batch_id: string;
  file_name: string;
  file_sha256: string;
  on_conflict: ConflictPolicy;
}

export type InnerEnd = RunEnd & { id: number };

/** Returns their ids, in the order given. */
export async function insertInnerRuns(
  tx: Transaction,
  { run, source, actor, provenance }: OuterRun,
  runs: InnerRun[],
): Promise<number[]> {
  const id = sql.raw(runs[0]?.id ? "id," : "");
  const inserted = await query<{ id: number; batch_id: string }>(
    tx,
    sql`
    insert into ${t.runs} (${id} batch_id, file_name, on_conflict, provenance, part_of, source_id, actor, asked_from, kind, executor, replay)
    select ${id} batch_id, file_name, on_conflict, ${JSON.stringify(provenance)}::jsonb || jsonb_build_object('file_sha256', file_sha256),
      ${run}::int, ${source}::int, ${actor.name}::text, ${actor.from ?? null}::text, 'load', 'direct', true
    from json_to_recordset(${JSON.stringify(runs)}::json) given (id int, batch_id text, file_name text, file_sha256 text, on_conflict text)
    returning id, batch_id`,
  );
  const ids = new Map(inserted.map(({ id, batch_id }) => [batch_id, id]));
  return runs.map(({ batch_id }) => ids.get(batch_id) as number);
}

const ENDED_COLUMNS = sql`status, input_rows, filtered, merged_lines, quarantined, duplicates, accepted, "new", ignored,
  conflicts, tied_revisions, withdrawn, reasons, checks`;

/** Sets their summaries aside. They stay open until `finishInnerRuns`. */
export async function noteInnerEnds(tx: Transaction, ends: InnerEnd[]): Promise<void> {
  await query(
    tx,
    sql`create temp table if not exists inner_ends on commit drop as select id, ${ENDED_COLUMNS} from ${t.runs} with no data`,
  );
  await query(
    tx,
    sql`insert into inner_ends select * from json_populate_recordset(null::inner_ends, ${JSON.stringify(ends)}::json)`,
  );
}

/** Call it before the outer run takes its commit number: other sources wait from then on, and millions of runs take minutes. */
export async function finishInnerRuns(tx: Transaction): Promise<void> {
  await query(
    tx,
    sql`
    update ${t.runs} set (${ENDED_COLUMNS}) = (select ${ENDED_COLUMNS} from (select ended.*) own),
      commit_number = (select last_commit_number from ${t.installation}), finished_at = clock_timestamp()
    from inner_ends ended where runs.id = ended.id`,
  );
}
