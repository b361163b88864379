import { type Database, onlyRow } from "../database.ts";
import { recordAction } from "./record-action.ts";
import { inTransaction } from "./transaction.ts";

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
  origin: string,
): Promise<void> {
  await inTransaction(db, async (tx) => {
    if (command !== "run") {
      await tx`
        insert into countonce.inboxes (source_id, paused_at) values (${sourceId}, case when ${command === "pause"} then now() end)
        on conflict (source_id) do update set paused_at = excluded.paused_at`;
    }
    await recordAction(tx, { origin, sourceId, description: INBOX_COMMANDS[command] });
  });
}

/** Returns the sweep's number. */
export async function beginSweep({ $client: sql }: Database, sourceId: number): Promise<number> {
  const begun = await sql<{ sweep: number }[]>`
    insert into countonce.inboxes (source_id, sweep, sweep_started_at) values (${sourceId}, 1, now())
    on conflict (source_id) do update set sweep = inboxes.sweep + 1, sweep_started_at = now(), sweep_ended_at = null
    returning sweep`;
  return onlyRow(begun).sweep;
}

export async function recordSweepEnd(
  { $client: sql }: Database,
  sourceId: number,
  problem: string | null,
): Promise<void> {
  await sql`update countonce.inboxes set sweep_ended_at = now(), problem = ${problem} where source_id = ${sourceId}`;
}
