import type { LoadContext } from "@countonce/db/reads";
import {
  addRunNotes,
  appendToLedger,
  clearJudged,
  countOutcomes,
  coverLoadedLines,
  forgetProblems,
  gateOnIdentity,
  holdFragments,
  holdIdsWithoutSeconds,
  holdMarkedRows,
  holdRespelledIds,
  judgeRows,
  type Load,
  lockFileOfBatch,
  makeWorkTables,
  markDecidedLines,
  markDecidedPayloads,
  matchErasedEvents,
  matchErasedProblems,
  noteQuarantinedLines,
  onlyRow,
  openProblems,
  type RunEnd,
  type RunScope,
  type RunTerms,
  readBack,
  readFilteredNotes,
  recordConflicts,
  recordOtherLines,
  recordQuarantine,
  releaseRecords,
  requireRowsCountOnce,
  reviewLoadedProblems,
  reviewProblems,
  type Taking,
  type Together,
  type Transaction,
  withdrawStrayAttempts,
} from "@countonce/db/writes";
import {
  type Counts,
  hasSecondsInIds,
  REASONS,
  requireAssertionsPass,
  type Summary,
} from "@countonce/pipeline-core";
import type { Staging } from "@countonce/pipeline-core/contract";
import { changeTotals, choosePlan } from "./change-totals.ts";
import { admitFixes, recordFixes } from "./fixes.ts";
import { lineKeyOf, replaceFragments } from "./fragments.ts";
import { admitSettlement, dismissLosers, makeRoomForTaken } from "./settlement.ts";

/** Why a repair loads a standing file again: a reload reads all of it, and a revert puts back some of its lines. */
export type Repeat = { by: "revert" } | { by: "reload"; afterProblem: number; keepsWaiting: boolean };

export interface StagedBatch extends RunScope {
  batch: string;
  staging: Staging;
  terms: RunTerms;
  context: LoadContext;
  repeat?: Repeat;
  together?: Together | undefined;
  /** Called while the table `judged` still has the rows' outcomes. */
  onDecided?: (load: Load) => Promise<void>;
}

/** A valid row is to be quarantined, and the file must be staged again for its text. */
export class StagingLacksText extends Error {}

/**
 * Decides a staged batch against the ledger and writes all that follows, for a commit, a dry run, a reload or a revert.
 * The caller holds the source's lock, and ends the run as this says.
 */
export async function loadStaged(tx: Transaction, staged: StagedBatch): Promise<RunEnd> {
  const { run, source, batch, staging, terms, context, repeat, together } = staged;
  const plan = together ? "lookups" : await choosePlan(tx, source, staging.stagedRows);
  const load: Load = { run, source, batch, staging: staging.table, together, plan };
  await makeWorkTables(tx, {});
  if (context.hasErasures) {
    await matchErasedEvents(tx, load);
    if (!repeat) await matchErasedProblems(tx, load);
  }
  if (staging.hasFixes)
    await admitFixes(tx, load, { isRepeat: repeat !== undefined, batchStands: context.batchStands });
  const taken = terms.settlement ? await admitSettlement(tx, load, terms.settlement) : [];
  const end = await decide(tx, { ...load, taken }, staged);
  await staged.onDecided?.(load);
  await clearJudged(tx, load);
  return end;
}

async function decide(tx: Transaction, load: Taking, staged: StagedBatch): Promise<RunEnd> {
  const { staging, context, repeat } = staged;
  const { on_conflict, settlement } = staged.terms;
  const actor = staged.terms.actor.name;

  // Honour what operators have decided, and are deciding with this run.
  let withdrawn =
    settlement && load.taken.length > 0 ? await makeRoomForTaken(tx, load, actor, settlement.note) : 0;
  const held = await holdRows(tx, load, staged);

  // Give each row its outcome.
  await judgeRows(tx, load);
  const { not_new, conflicting, differing, fixes, ...outcomes } = onlyRow(await countOutcomes(tx, load));
  const rejection =
    on_conflict === "reject-batch" && differing > 0 && (await findRejection(tx, load, staging));
  if (rejection) return rejection;
  if (conflicting + held > 0 && !staging.hasValidText) throw new StagingLacksText();

  // Write the quarantine, and this run's decisions.
  const conflicts = conflicting > 0 ? onlyRow(await recordConflicts(tx, load)).conflicts : 0;
  if (!repeat && context.batchStands && (await releaseRecords(tx, load)).count > 0)
    await forgetUnrecorded(tx, load);
  const reasons = outcomes.quarantined > 0 ? await quarantine(tx, load) : {};
  if (settlement) await dismissLosers(tx, load, actor, settlement);
  const fixed = fixes > 0 ? await recordFixes(tx, load, actor) : [];

  // Write the ledger, and what follows from it.
  const added = staging.stagedRows - not_new;
  const lineKey = lineKeyOf(context.reading);
  if (added > 0) await appendToLedger(tx, load);
  if (added > 0 && lineKey !== null && load.plan !== "first")
    withdrawn += await replaceFragments(tx, load, lineKey);
  if (added + withdrawn > 0 || load.plan === "first") await changeTotals(tx, load);
  await reviewLoadedProblems(tx, {
    ...load,
    afterProblem: repeat?.by === "reload" ? repeat.afterProblem : 0,
  });
  if (fixed.length > 0 && !repeat) await reviewProblems(tx, { ...load, problems: fixed });
  if (outcomes.filtered > 0) {
    const notes = await readFilteredNotes(tx, load);
    await addRunNotes(
      tx,
      load.run,
      notes.map(({ message, is_fix }) => ({ kind: is_fix ? "stale_fix" : "total_row", message })),
    );
  }
  await recordOtherLines(tx, load);
  if (context.isBank && repeat?.by !== "revert" && !load.together) await coverLoadedLines(tx, load);
  if (repeat ? repeat.by === "reload" : !context.batchStands || added > 0) {
    await lockFileOfBatch(tx, load.batch);
    await requireRowsCountOnce(tx, load.batch, load.run);
  }

  // Read it back.
  const { tied_revisions, ...found } = onlyRow(await readBack(tx, load));
  const accepted = added + outcomes.ignored;
  const counts: Counts = {
    ...outcomes,
    input_rows: staging.inputRows,
    accepted,
    new: added,
    conflicts,
    tied_revisions,
    withdrawn,
  };
  return { status: "committed", ...counts, reasons, checks: requireAssertionsPass(counts, found) };
}

/** A larger batch reads all of its source's decided lines once, and not some for each of its rows. */
const MOST_ROWS_LOOKED_UP = 5000;

/** Takes out of play the valid rows that must not count, whatever their ids say. Returns how many. */
async function holdRows(
  tx: Transaction,
  load: Taking,
  { context, repeat, staging }: StagedBatch,
): Promise<number> {
  const findsLines = repeat ? repeat.by === "reload" : context.readsDecidedLinesOtherwise;
  if (findsLines && !staging.hasValidText) throw new StagingLacksText();
  let marked = context.hasDecisions ? (await markDecidedPayloads(tx, load)).count : 0;
  if (findsLines) {
    const near = staging.stagedRows <= MOST_ROWS_LOOKED_UP ? load : undefined;
    if (!repeat) await noteQuarantinedLines(tx, { ...load, which: "decided", near });
    marked += (
      await markDecidedLines(tx, { ...load, keepsWaiting: repeat?.by === "reload" && repeat.keepsWaiting })
    ).count;
  }
  const lineKey = lineKeyOf(context.reading);
  let held = 0;
  if (load.plan !== "first") {
    if (lineKey !== null) held += (await holdFragments(tx, { ...load, lineKey })).count;
    held += (await holdRespelledIds(tx, load)).count;
  }
  if (hasSecondsInIds(context.reading)) held += (await holdIdsWithoutSeconds(tx, load)).count;
  return held + (marked > 0 ? (await holdMarkedRows(tx, load)).count : 0);
}

/** Forgets the problems whose last records the run has withdrawn. Returns the decisions that were about them. */
export async function forgetUnrecorded(tx: Transaction, scope: RunScope): Promise<number[]> {
  // A fix that goes may be the last record of a problem that another fix names.
  while ((await withdrawStrayAttempts(tx, scope)).count > 0);
  return (await forgetProblems(tx, scope)).map(({ decision_id }) => decision_id);
}

async function quarantine(tx: Transaction, load: Load): Promise<Summary["reasons"]> {
  await openProblems(tx, load);
  const counts = await recordQuarantine(tx, load);
  const ranked = counts.toSorted((a, b) => REASONS.indexOf(a.reason) - REASONS.indexOf(b.reason));
  return Object.fromEntries(ranked.map(({ reason, rows }) => [reason, rows]));
}

/** Records each event id that has two payloads. If there is one, this is how the run ends. */
export async function findRejection(
  tx: Transaction,
  load: Load,
  { inputRows }: Staging,
): Promise<RunEnd | null> {
  const { conflicts } = onlyRow(await gateOnIdentity(tx, load));
  return conflicts > 0 ? { status: "rejected", input_rows: inputRows, conflicts } : null;
}
