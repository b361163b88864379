import { requireRun } from "@countonce/db/reads";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import type { Settlement, Summary } from "@countonce/pipeline-core/display";
import { database } from "./database.ts";

export type SettledLines = Map<number, { run_id: number; choice: Settlement["choice"] }>;

/** The lines of a run's file that runs of its batch have settled. */
export async function readSettledLines({ run_id, batch_id }: Summary): Promise<SettledLines> {
  const settled: SettledLines = new Map();
  if (!batch_id) return settled;
  const { rows } = await readPage(
    database(),
    LISTS.runs,
    { batch: batch_id, status: "committed" },
    { limit: 200 },
  );
  for (const row of rows.toReversed()) {
    if (row.on_conflict !== "quarantine-row") continue;
    const { settlement, undone_by } = await requireRun(database(), row.run_id);
    if (!settlement || undone_by) continue;
    // A line that was taken, and conflicts again, has met another event since.
    if (settlement.choice === "take" && row.run_id < run_id) continue;
    for (const line of settlement.lines) settled.set(line, { run_id: row.run_id, choice: settlement.choice });
  }
  return settled;
}
