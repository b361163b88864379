import { readEntryRules } from "@countonce/db/reads";
import {
  appendMovements,
  buildIndexes,
  type Change,
  clearMoved,
  finishRun,
  hasMovedStatements,
  hasOrdersToEnter,
  isWorthScanning,
  keepLateEntries,
  lacksIndexes,
  makeWorkTables,
  notePayouts,
  noteTaxRows,
  noteWrittenEntries,
  onlyRow,
  type Plan,
  postChanges,
  type RunEnd,
  type RunScope,
  removeEntries,
  removeFacts,
  type Transaction,
  takeCommitNumber,
  withdrawOrphanEvents,
  writeEntries,
  writeFacts,
  writeStatementSums,
} from "@countonce/db/writes";

/** The plan for a change of so many rows. A source that has no indexes yet gets them here, unless the change is large. */
export async function choosePlan(tx: Transaction, source: number, rows: number): Promise<Plan> {
  const isLarge = await isWorthScanning(tx, source, rows);
  if (!(await lacksIndexes(tx, source))) return isLarge ? "scan" : "lookups";
  if (isLarge) return "first";
  await buildIndexes(tx, { source });
  return "lookups";
}

/** For work that only reads the ledger, and so cannot build its indexes. */
export async function planForReading(tx: Transaction, source: number, rows: number): Promise<Plan> {
  return (await isWorthScanning(tx, source, rows)) || (await lacksIndexes(tx, source)) ? "scan" : "lookups";
}

/** The one routine that changes totals: the events that this run added and withdrew in; facts, entries and sums out. */
export async function changeTotals(
  tx: Transaction,
  change: Change & { hasNewRules?: boolean },
): Promise<void> {
  await removeFacts(tx, change);
  await writeFacts(tx, change);
  if (change.plan === "first") await buildIndexes(tx, change);
  const [hasEntries, hasStatements] = await Promise.all([hasOrdersToEnter(tx), hasMovedStatements(tx)]);
  const hasTaxRows = hasStatements && change.plan !== "first" && (await noteTaxRows(tx, change)).count > 0;
  if (hasEntries || hasTaxRows) {
    if (change.plan !== "first") await removeEntries(tx, change);
    await writeEntries(tx, change, await readEntryRules(tx, change.source));
    await noteWrittenEntries(tx, change);
  }
  if (hasStatements) {
    await notePayouts(tx, { ...change, sign: -1 });
    await writeStatementSums(tx, change);
    await notePayouts(tx, { ...change, sign: 1 });
  }
  await postChanges(tx, change);
  await clearMoved(tx);
}

/** Changes the totals by the events that a repair has withdrawn. */
export async function changeTotalsByWithdrawn(
  tx: Transaction,
  scope: RunScope,
  withdrawn: number,
): Promise<void> {
  await makeWorkTables(tx, {});
  if (withdrawn > 0)
    await changeTotals(tx, { ...scope, plan: await planForReading(tx, scope.source, withdrawn) });
}

/** Takes the events that no standing line has out of the ledger and the totals. Returns how many. */
export async function withdrawOrphans(tx: Transaction, scope: RunScope): Promise<number> {
  const { withdrawn } = onlyRow(await withdrawOrphanEvents(tx, scope));
  await changeTotalsByWithdrawn(tx, scope, withdrawn);
  return withdrawn;
}

/**
 * Ends a run of any kind that has changed its source: its movements and its summary are stored under the commit number,
 * which it returns. Other sources wait once that is taken, so all that needs no number comes first.
 */
export async function endWithCommit(
  tx: Transaction,
  scope: RunScope,
  end: RunEnd,
  takeNumber = nextCommitNumber,
): Promise<number> {
  await keepLateEntries(tx, scope);
  const commit = await takeNumber(tx);
  const { groups_changed } = onlyRow(await appendMovements(tx, { ...scope, commit }));
  await finishRun(tx, scope.run, { ...end, groups_changed, commit_number: commit });
  return commit;
}

export async function nextCommitNumber(tx: Transaction): Promise<number> {
  return onlyRow(await takeCommitNumber(tx, {})).commit_number;
}
