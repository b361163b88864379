import type { Who } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Queryable } from "../database.ts";
import { query } from "../query.ts";
import * as t from "../schema/tables.ts";

export interface Action {
  actor: Who;
  sourceId: number | null;
  description: string;
  /** The run that did it, and why it was done. */
  run?: number;
  note?: string | null;
}

/** Adds to the audit trail. Call it in the transaction that does the thing. */
export async function recordAction(
  db: Queryable,
  { actor, sourceId, description, run, note }: Action,
): Promise<void> {
  await query(
    db,
    sql`insert into ${t.actions} (actor, asked_from, source_id, description, note)
      values (${actor.name}, ${actor.from}, ${sourceId}, ${run ? `${description} (run ${run})` : description}, ${note ?? null})`,
  );
}

/** As `recordAction`, for many things that one actor does with one note, each to a source of this name. */
export async function recordActions(
  db: Queryable,
  actor: Who,
  note: string | null,
  actions: { source: string; description: string }[],
): Promise<void> {
  await query(
    db,
    sql`insert into ${t.actions} (actor, asked_from, source_id, description, note)
      select ${actor.name}, ${actor.from}, (select id from ${t.sources} where name = source), description, ${note}
      from json_to_recordset(${JSON.stringify(actions)}::json) as (source text, description text)`,
  );
}
