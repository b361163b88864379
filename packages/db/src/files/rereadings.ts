import { READING_RULES } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import * as t from "../schema/tables.ts";

export interface Rereading {
  batch_id: string;
  difference: string | null;
}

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
