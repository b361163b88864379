import type { Database } from "@countonce/db";
import {
  type Batch,
  readBatchStands,
  readNeedsReplay,
  readOpenRuns,
  readWithdrawnDigest,
  requireBatch,
  type WaitingBatch,
} from "@countonce/db/reads";
import {
  countKept,
  dropFixLines,
  endDecisions,
  endFilteredDecisions,
  findReplaced,
  idsOf,
  insertRunDismissals,
  lapseFixes,
  lockBatch,
  lockSource,
  onlyRow,
  type RunScope,
  reviewProblems,
  reviewUnloaded,
  stageHeldEvents,
  type Transaction,
  undoCommits,
  withdrawBatchRecords,
} from "@countonce/db/writes";
import { type Actor, CountonceError, requireRight, type Versions } from "@countonce/pipeline-core";
import { describeReportChanges } from "@countonce/pipeline-core/display";
import { withdrawOrphans } from "../commit/change-totals.ts";
import { forgetUnrecorded } from "../commit/load-staged.ts";
import { type Effect, inConfirmedRepair, type Repair, type RepairOptions } from "../commit/repair.ts";
import { reopenUnopposed } from "../commit/settlement.ts";
import { failIfAbandoned } from "../runs/abandoned.ts";
import { provenanceOfBatch, readVersions } from "../runs/provenance.ts";
import type { Confirmable } from "./confirm.ts";
import { requireNote } from "./note.ts";
import { restoreTexts } from "./restore-texts.ts";

export interface Reversal extends Effect {
  /** Events of the batch that stay, because another batch accepted them too. */
  kept: number;
  /** Events that count again, because this batch had taken their place. */
  restored: number;
  /** Problems that are open again, because they had lost a settlement to an event that goes. */
  reopened: number;
  records_withdrawn: number;
  needs_replay: WaitingBatch[];
}

export interface RevertOptions extends RepairOptions<Reversal> {
  actor: Actor;
  note?: string | undefined;
}

async function requireRevertible(tx: Transaction, batch: Batch): Promise<void> {
  const open = (await readOpenRuns(tx)).find(({ batchId }) => batchId === batch.id);
  if (open)
    throw new CountonceError(
      "usage",
      `Run ${open.runId} is applying this batch. Revert it when that is over.`,
    );
  if (await readBatchStands(tx, batch.id)) return;
  throw new CountonceError(
    "usage",
    `${batch.fileName} has nothing to revert: it never committed, or has been reverted or reloaded since.`,
  );
}

/** Loads again each payload that a withdrawn event had replaced, from every standing file that has it. Returns how many. */
async function restoreReplaced(
  db: Database,
  repair: Repair,
  scope: RunScope,
  actor: Actor,
  versions: Versions,
): Promise<number> {
  const { tx } = repair;
  const replaced = await findReplaced(tx, scope);
  await endDecisions(
    tx,
    replaced.flatMap(({ problems }) => problems),
  );
  let restored = 0;
  for (const { batch_id, problems } of replaced) {
    const batch = await requireBatch(db, batch_id);
    const table = await repair.emptyStaging();
    const rows = await stageHeldEvents(tx, { batch: batch_id, staging: table, problems });
    await withdrawBatchRecords(tx, { run: scope.run, batch: batch_id, problems });
    const inputRows = rows.reduce((sum, { row_count }) => sum + row_count, 0);
    const outer = { ...scope, actor, provenance: provenanceOfBatch(versions, batch) };
    const run = onlyRow(await repair.openInnerRuns(outer, [{ ...batch, rejectsConflicts: true }]));
    const staging = { table, inputRows, stagedRows: rows.length, hasValidText: true, hasFixes: false };
    const end = await repair.loadAgain(actor, {
      ...scope,
      run,
      batch: batch_id,
      staging,
      repeat: { by: "revert" },
    });
    await repair.endInnerRuns([{ id: run, ...end }]);
    restored += end.new ?? 0;
  }
  if (replaced.length > 0) await forgetUnrecorded(tx, scope);
  return restored;
}

/** Each figure counts by how much it changes, so that other orders of the same days may go on arriving. */
function basisOf({
  summary,
  changes,
  report_changes,
  account_changes,
  needs_replay,
  ...counts
}: Reversal): unknown {
  return [
    counts,
    needs_replay.map(({ batch_id }) => batch_id),
    changes.map((row) => [
      [row.day, row.channel, row.currency],
      row.orders_after - row.orders_before,
      row.amount_cents_after - row.amount_cents_before,
    ]),
    describeReportChanges(report_changes),
    account_changes.map((row) => [
      row.account,
      row.currency,
      row.amount_cents_after - row.amount_cents_before,
    ]),
  ];
}

/** Withdraws a batch that was loaded by mistake, in one transaction and as a run of its own. It needs no file. */
export async function revert(
  db: Database,
  batch: Batch,
  { actor, note, ...options }: RevertOptions,
): Promise<Confirmable<Reversal>> {
  requireRight(actor, "revert");
  for (const run of await readOpenRuns(db))
    if (run.batchId === batch.id) await failIfAbandoned(db, run, null);
  const versions = await readVersions(db);
  const source = batch.sourceId;
  let reopened: number[] = [];
  const done = await inConfirmedRepair(db, "revert", options, async (repair, { covers }) => {
    const { tx } = repair;
    await lockSource(tx, source);
    await lockBatch(tx, batch.id);
    await requireRevertible(tx, batch);
    const run = await repair.openRun({
      kind: "revert",
      source_id: source,
      batch_id: batch.id,
      file_name: batch.fileName,
      actor,
      note: note?.trim() ? requireNote(note) : null,
      provenance: provenanceOfBatch(versions, batch),
    });
    const scope = { run, source };
    await undoCommits(tx, scope, batch.id);

    // Its bad rows go, and their fixes with them. The rows that it fixed lose their fixes.
    const records = await withdrawBatchRecords(tx, { run, batch: batch.id, problems: "all" });
    await lapseFixes(tx, { decisions: await forgetUnrecorded(tx, scope) });
    await endDecisions(tx, idsOf(await dropFixLines(tx, { source, batch: batch.id })));
    await endFilteredDecisions(tx, scope);

    // Its events go, and those that they had replaced come back.
    const withdrawn = await withdrawOrphans(tx, scope);
    const { kept } = onlyRow(await countKept(tx, scope));
    const restored = await restoreReplaced(db, repair, scope, actor, versions);
    reopened = await reopenUnopposed(tx, scope);

    await reviewProblems(tx, { ...scope, problems: "all" });
    await reviewUnloaded(tx, source);
    // Runs that stopped before the file stood would otherwise ask for it again.
    await insertRunDismissals(tx, source, [run], `Its file was reverted in run ${run}.`, actor.name);
    await repair.record({
      actor,
      sourceId: source,
      description: `reverted ${batch.fileName}`,
      run,
      note: note?.trim(),
    });
    await repair.commit(scope, { status: "reverted", withdrawn });
    const needs_replay = [...(await readNeedsReplay(tx, run))];
    const reversal = {
      ...(await repair.effectOf(run)),
      kept,
      restored,
      reopened: reopened.length,
      records_withdrawn: records.count,
      needs_replay,
    };
    covers([batch.id, await readWithdrawnDigest(tx, run), basisOf(reversal)]);
    return reversal;
  });
  if (!options.preview) await restoreTexts(db, reopened);
  return done;
}
