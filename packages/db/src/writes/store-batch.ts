import type { Database } from "../database.ts";
import { batches } from "../schema/tables.ts";

/** A batch that was received before keeps its first name and time. */
export async function storeBatch(db: Database, batch: typeof batches.$inferInsert): Promise<void> {
  await db.insert(batches).values(batch).onConflictDoNothing();
}
