import type { RunNote } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Queryable } from "../database.ts";
import { query } from "../query.ts";
import * as t from "../schema/tables.ts";
import { type Load, statement } from "../statement.ts";
import { stagingTable } from "./tables.ts";

/** Adds notes to a run that is still open. Adding the same again, as a retry does, changes nothing. */
export async function addRunNotes(db: Queryable, runId: number, notes: readonly RunNote[]): Promise<void> {
  if (notes.length === 0) return;
  const added = sql`${JSON.stringify(notes)}::jsonb`;
  await query(
    db,
    sql`
    update ${t.runs} set notes = notes || ${added} where id = ${runId} and status = 'running' and not notes @> ${added}`,
  );
}

export const readFilteredNotes = statement<Load, { message: string; is_fix: boolean }>(
  "Read why rows were left out",
  "The run says what its rows of totals showed, and which fixes no longer apply. Of many, only the last few are kept.",
  ({ staging }) => sql`select message, is_fix from (
  select line, message, fixes is not null as is_fix from ${stagingTable(staging)}
  where kind = 'filtered' and message is not null order by line desc limit 3) last
order by line`,
);
