// Files that were loaded under earlier rules. `verify` reads each once under today's, and records whether its events differ.

import { READING_RULES } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { query, type RowOf } from "../query.ts";
import { STANDS_BY_EARLIER_RULES } from "../runs/standing.ts";
import * as t from "../schema/tables.ts";

export type Rereading = RowOf<typeof t.rereadings, "batch_id" | "difference">;

export async function recordRereadings(db: Database, found: Rereading[]): Promise<void> {
  if (found.length === 0) return;
  await db
    .insert(t.rereadings)
    .values(found.map((one) => ({ ...one, rules: READING_RULES })))
    .onConflictDoUpdate({
      target: t.rereadings.batch_id,
      set: { rules: READING_RULES, difference: sql`excluded.difference` },
    });
}

/** For each source, how many standing files today's rules read otherwise, and how the first differs. */
export function readMisreadFiles(
  db: Database,
): Promise<{ source_id: number; files: number; difference: string }[]> {
  return query(
    db,
    sql`
    select source_id, count(*)::int as files, (array_agg(difference order by received_at))[1] as difference
    from ${t.rereadings} cross join lateral (select source_id, received_at from ${t.batches} where id = batch_id offset 0) batch
    where rules = ${READING_RULES} and difference is not null
      and exists (select from ${t.runs} where batch_id = rereadings.batch_id and ${STANDS_BY_EARLIER_RULES} offset 0)
    group by source_id`,
  );
}

/** For a row of `runs`: its file is still to be read again. */
export const IS_UNREAD = sql`${STANDS_BY_EARLIER_RULES}
  and (select pruned_at from ${t.files} where id = (select file_id from ${t.batches} where id = runs.batch_id)) is null
  and not exists (select from ${t.rereadings} where batch_id = runs.batch_id and rules = ${READING_RULES} offset 0)`;

const UNREAD = sql`${t.runs} where (select reread_rules from ${t.installation}) is distinct from ${READING_RULES}
  and source_id not in (select id from ${t.sources} where is_sample) and ${IS_UNREAD}`;

/** For each source, how many files are still to be read again. */
export function countUnreadFiles(db: Database): Promise<{ source_id: number; files: number }[]> {
  return query(
    db,
    sql`select source_id, count(distinct batch_id)::int as files from ${UNREAD} group by source_id`,
  );
}

/** If no file is left to read again, `countUnreadFiles` need not look through the earlier files until the rules change again. */
export async function noteIfAllReread(db: Database): Promise<void> {
  await query(
    db,
    sql`update ${t.installation} set reread_rules = ${READING_RULES} where not exists (select from ${UNREAD})`,
  );
}
