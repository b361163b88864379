import type { Who } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Queryable } from "../database.ts";
import { query } from "../query.ts";
import * as t from "../schema/tables.ts";

export interface Action {
  actor: Who;
  sourceId?: number | null;
  description: string;
  /** The run that did it, and why it was done. */
  run?: number;
  note?: string | null;
}

/** Postgres refuses JSON with half of a surrogate pair, which a name that was cut short may have. */
const wellFormed = (_key: string, value: unknown): unknown =>
  typeof value === "string" ? value.toWellFormed() : value;

/** Adds one action or many to the audit trail. Call it in the transaction that does them. */
export async function recordAction(db: Queryable, actions: Action | Action[]): Promise<void> {
  const rows = [actions].flat().map(({ actor, sourceId, description, run, note }) => ({
    ...actor,
    sourceId,
    description: run ? `${description} (run ${run})` : description,
    note,
  }));
  await query(
    db,
    sql`insert into ${t.actions} (actor, asked_from, source_id, description, note)
      select * from json_to_recordset(${JSON.stringify(rows, wellFormed)}::json)
        as (name text, "from" text, "sourceId" int, description text, note text)`,
  );
}
