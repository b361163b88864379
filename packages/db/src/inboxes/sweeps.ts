import type { Who } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import { recordAction } from "../audit/actions.ts";
import type { Database } from "../database.ts";
import { query, queryValue } from "../query.ts";
import * as t from "../schema/tables.ts";
import { inTransaction } from "../transaction.ts";

export const INBOX_COMMANDS = {
  pause: "paused the inbox",
  resume: "resumed the inbox",
  run: "swept the inbox",
} as const;
export type InboxCommand = keyof typeof INBOX_COMMANDS;

export async function recordInboxCommand(
  db: Database,
  sourceId: number,
  command: InboxCommand,
  actor: Who,
): Promise<void> {
  await inTransaction(db, async (tx) => {
    if (command !== "run") {
      await query(
        tx,
        sql`
        insert into ${t.inboxes} (source_id, paused_at) values (${sourceId}, case when ${command === "pause"} then now() end)
        on conflict (source_id) do update set paused_at = excluded.paused_at, sweep_asked_at = null`,
      );
    }
    await recordAction(tx, { actor, sourceId, description: INBOX_COMMANDS[command] });
  });
}

/** Lets one sweep run although the inbox is paused. */
export async function askForSweep(db: Database, sourceId: number): Promise<void> {
  await query(
    db,
    sql`
    insert into ${t.inboxes} (source_id, sweep_asked_at) values (${sourceId}, now())
    on conflict (source_id) do update set sweep_asked_at = now()`,
  );
}

/** Returns the sweep's number. */
export async function beginSweep(db: Database, sourceId: number): Promise<number> {
  return queryValue(
    db,
    sql`
    insert into ${t.inboxes} (source_id, sweep, sweep_started_at) values (${sourceId}, 1, now())
    on conflict (source_id) do update set sweep = inboxes.sweep + 1, sweep_started_at = now(), sweep_ended_at = null
    returning sweep`,
  );
}

/** Records why a sweep stopped short. Null clears the problem. */
export async function recordSweepProblem(
  db: Database,
  sourceId: number,
  problem: string | null,
): Promise<void> {
  await query(db, sql`update ${t.inboxes} set problem = ${problem} where source_id = ${sourceId}`);
}

/** Ends the sweep that is under way, if one is. It answers a request that was made before it began. */
export async function recordSweepEnd(db: Database, sourceId: number): Promise<void> {
  await query(
    db,
    sql`
    update ${t.inboxes}
    set sweep_ended_at = now(), sweep_asked_at = case when sweep_asked_at > sweep_started_at then sweep_asked_at end
    where source_id = ${sourceId} and sweep_started_at is not null and sweep_ended_at is null`,
  );
}
