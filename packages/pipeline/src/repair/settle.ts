import type { Database } from "@countonce/db";
import { readConflictsToSettle, requireBatch, requireRun } from "@countonce/db/reads";
import { CountonceError, quote, type Settlement } from "@countonce/pipeline-core";
import type { RunRequest } from "../runs/index.ts";
import { requireNote } from "./note.ts";

export interface Decision {
  runId: number;
  choice: Settlement["choice"];
  /** Default: all of the run's conflicts. */
  lines?: number[] | undefined;
  note: string | undefined;
  origin: string;
}

/** The run that settles some of another run's conflicts, and loads the rest of its file. Start it like any other. */
export async function settlementRequest(
  db: Database,
  { runId, choice, lines, note, origin }: Decision,
): Promise<RunRequest> {
  const { summary } = await requireRun(db, runId);
  const all = await readConflictsToSettle(db, runId);
  const refuse = (message: string): never => {
    throw new CountonceError("usage", message);
  };
  if (!summary.batch_id || all.length === 0) return refuse(`Run ${runId} met no conflict.`);
  const unknown = lines?.find((line) => !all.some((conflict) => conflict.line === line));
  if (unknown !== undefined)
    refuse(
      `Run ${runId} has no conflict on line ${unknown}. \`countonce conflicts --run ${runId}\` lists them.`,
    );

  const chosen = lines ? all.filter((conflict) => lines.includes(conflict.line)) : all;
  for (const { line, event_id, valid, stale } of chosen) {
    if (stale)
      refuse(
        `Event ${quote(event_id)} has changed in the ledger since run ${runId}. Replay the batch to see today's difference, and settle that.`,
      );
    if (choice === "take" && !valid)
      refuse(
        `Line ${line} is invalid, so it cannot take the place of event ${quote(event_id)}. Keep the standing payload, or mend the row.`,
      );
  }
  const batch = { ...(await requireBatch(db, summary.batch_id)), fileName: summary.file_name };
  const settlement = { choice, lines: chosen.map((conflict) => conflict.line), note: requireNote(note) };
  return { batch, policy: "quarantine-row", origin, settlement };
}
