import type { Database } from "@countonce/db";
import {
  type Batch,
  type ConflictState,
  readBatchStands,
  readConflictStates,
  readLastDecision,
  requireBatch,
  requireRun,
  requireSource,
} from "@countonce/db/reads";
import {
  type Actor,
  CountonceError,
  changedIdentitySettings,
  describeDecision,
  requireRight,
  type Settlement,
} from "@countonce/pipeline-core";
import { findObjection } from "../commit/settlement.ts";
import type { RunRequest } from "../runs/start.ts";
import { type Confirmable, type ConfirmOptions, confirming } from "./confirm.ts";
import { requireNote } from "./note.ts";

export interface SettlementOrder {
  runId: number;
  choice: Settlement["choice"];
  /** Default: each of the run's conflicts that is still open, so that no earlier decision is overturned. */
  lines?: number[] | undefined;
  note: string | undefined;
  actor: Actor;
}

export interface Settling {
  /** How many conflicts it settles, and the first of them. */
  count: number;
  conflicts: ConflictState[];
  /** Null in a preview. */
  run_id: number | null;
}

const CONFLICTS_SHOWN = 20;

/** Whether the batch's rows would be read otherwise today, so that its conflicts may be different ones. */
export async function isOutdated(db: Database, batch: Batch): Promise<boolean> {
  const { settings } = await requireSource(db, batch.sourceName);
  return (
    changedIdentitySettings(batch.settings, settings.reading).length > 0 &&
    !(await readBatchStands(db, batch.id))
  );
}

/** `seen` goes with the run, whose commit refuses it if one of these conflicts has changed by then. */
interface Choice {
  batch: Batch;
  chosen: ConflictState[];
  seen: Settlement["seen"];
}

async function choose(db: Database, { runId, choice, lines, actor }: SettlementOrder): Promise<Choice> {
  requireRight(actor, "decide");
  const refuse = (message: string): never => {
    throw new CountonceError("usage", message);
  };
  const { summary } = await requireRun(db, runId);
  if (!summary.batch_id || summary.conflicts === 0) return refuse(`Run ${runId} met no conflict.`);
  const batch = { ...(await requireBatch(db, summary.batch_id)), fileName: summary.file_name };
  if (await isOutdated(db, batch))
    refuse(
      `The source has changed since run ${runId}. Replay the batch to read its file under today's settings, and settle that run.`,
    );

  const seen = { run: runId, decision: await readLastDecision(db, batch.sourceId) };
  const found = await readConflictStates(db, runId, lines);
  const unknown = lines?.find((line) => !found.some((conflict) => conflict.line === line));
  if (unknown !== undefined)
    refuse(`Run ${runId} has no conflict on line ${unknown}. Take the line from its list of conflicts.`);
  const chosen = lines ? found : found.filter(({ outcome }) => outcome === "open");
  const objection = findObjection(chosen, choice, seen);
  if (objection) refuse(objection);
  if (chosen.length === 0) {
    const last = found.findLast(({ decision }) => decision)?.decision;
    refuse(
      `Run ${runId} has no conflict left to settle.${last ? ` The last was ${describeDecision(last)}.` : ""}`,
    );
  }
  return { batch, chosen, seen };
}

function requestOf({ batch, chosen, seen }: Choice, { choice, note, actor }: SettlementOrder): RunRequest {
  const settlement = { choice, lines: chosen.map(({ line }) => line), note: requireNote(note), seen };
  return { batch, policy: "quarantine-row", actor, settlement };
}

/** The run that settles some of another run's conflicts, and loads the rest of its file. Start it like any other. */
export async function settlementRequest(db: Database, order: SettlementOrder): Promise<RunRequest> {
  return requestOf(await choose(db, order), order);
}

/** Previews a settlement, or hands its request to `start`, which gives the run's number. */
export function settle(
  db: Database,
  order: SettlementOrder & ConfirmOptions,
  start: (request: RunRequest) => Promise<number>,
): Promise<Confirmable<Settling>> {
  return confirming("settlement", order, async ({ preview, covers }) => {
    const choice = await choose(db, order);
    const { chosen } = choice;
    covers([order.runId, order.choice, chosen]);
    const run_id = preview ? null : await start(requestOf(choice, order));
    return { count: chosen.length, conflicts: chosen.slice(0, CONFLICTS_SHOWN), run_id };
  });
}
