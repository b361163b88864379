import { type ConflictState, readConflictStates, readFirstLineOfEachId } from "@countonce/db/reads";
import {
  endDecisions,
  findLosers,
  findTakenProblems,
  findUnopposed,
  idsOf,
  type Load,
  type RunScope,
  reviewProblems,
  storeDecisions,
  type Taking,
  type Transaction,
  withdrawReplaced,
} from "@countonce/db/writes";
import { CountonceError, describeDecision, quote, type Settlement } from "@countonce/pipeline-core";

function objectionTo(
  { line, event_id, valid, outcome, stale, decision }: ConflictState,
  choice: Settlement["choice"],
  seen: Settlement["seen"],
): string | null {
  const event = `Event ${quote(event_id)}`;
  const by = decision ? ` It was ${describeDecision(decision)}.` : "";
  if (decision && decision.id > seen.decision)
    return `${event} has been decided on since you looked.${by} Look at run ${seen.run} again.`;
  if (choice === "keep" && outcome === "counts")
    return `${event} has the payload of line ${line} already.${by}`;
  if (stale && outcome !== "counts")
    return `${event} has changed in the ledger since run ${seen.run}.${by} Replay the batch to see today's difference, and settle that.`;
  if (choice === "take" && !valid)
    return `Line ${line} is invalid, so it cannot take the place of event ${quote(event_id)}. Keep the standing payload, or mend the row.`;
  return null;
}

/** Why these conflicts cannot be settled so, if they cannot. It is asked when a settlement is made, and again under the lock. */
export function findObjection(
  conflicts: ConflictState[],
  choice: Settlement["choice"],
  seen: Settlement["seen"],
): string | null {
  for (const conflict of conflicts) {
    const objection = objectionTo(conflict, choice, seen);
    if (objection) return objection;
  }
  return null;
}

/** Refuses a settlement whose conflicts have changed, and gives the lines that it takes: one for each event id, the first. */
export async function admitSettlement(
  tx: Transaction,
  load: Load,
  { choice, lines, seen }: Settlement,
): Promise<number[]> {
  const objection = findObjection(await readConflictStates(tx, seen.run, lines), choice, seen);
  if (objection) throw new CountonceError("already_decided", `Nothing was changed. ${objection}`);
  return choice === "take" ? await readFirstLineOfEachId(tx, load.staging, lines) : [];
}

/** Makes room in the ledger for the payloads that are taken. Returns how many events they replace. */
export async function makeRoomForTaken(
  tx: Transaction,
  load: Taking,
  actor: string,
  note: string,
): Promise<number> {
  const freed = await endDecisions(tx, idsOf(await findTakenProblems(tx, load)));
  const problems = idsOf(await withdrawReplaced(tx, load));
  await storeDecisions(tx, { kind: "take", problems, actor, note, run: load.run });
  await reviewProblems(tx, { ...load, problems: [...freed, ...problems] });
  return problems.length;
}

export async function dismissLosers(
  tx: Transaction,
  load: Taking,
  actor: string,
  { lines, note }: Settlement,
): Promise<void> {
  const problems = idsOf(await findLosers(tx, { ...load, settled: lines }));
  await storeDecisions(tx, { kind: "keep", problems, actor, note, run: load.run });
}

/** Ends the settlements whose winners a repair has withdrawn. Returns the losers' problems, which the caller must review. */
export async function reopenUnopposed(tx: Transaction, scope: RunScope): Promise<number[]> {
  return endDecisions(tx, idsOf(await findUnopposed(tx, scope)));
}
