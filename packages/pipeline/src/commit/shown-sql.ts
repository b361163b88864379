import * as writes from "@countonce/db/writes";

export interface ShownStatement {
  title: string;
  purpose: string;
  text: string;
}

/** The run, source and batch that the SQL is shown for. */
export const EXAMPLE = {
  run: 12,
  source: 3,
  batch: "",
  staging: "staging_12_a1",
  plan: "lookups" as const,
  commit: 9,
  lineKey: "",
  taken: [],
  settled: [],
  problems: [],
  which: "decided" as const,
  near: { run: 12, staging: "staging_12_a1" },
  kind: "keep" as const,
  actor: "",
  note: null,
  afterProblem: 0,
  keepsWaiting: false,
  isRepeat: false,
};

function show(...list: writes.Statement<typeof EXAMPLE>[]): ShownStatement[] {
  return list.map(({ title, purpose, textFor }) => ({ title, purpose, text: textFor(EXAMPLE) }));
}

/** The statements that decide a run, in the order in which they first execute. A test holds the order to the code. */
export const SHOWN_SQL: Record<"gate" | "commit", ShownStatement[]> = {
  gate: show(writes.lockRun, writes.countStaged, writes.gateOnIdentity),
  commit: show(
    writes.lockSourceRow,
    writes.lockRun,
    writes.countStaged,
    writes.buildIndexes,
    writes.makeWorkTables,
    writes.matchErasedEvents,
    writes.matchErasedProblems,
    writes.leaveOutStaleFixes,
    writes.attachAttempts,
    writes.findTakenProblems,
    writes.withdrawReplaced,
    writes.storeDecisions,
    writes.reviewProblems,
    writes.markDecidedPayloads,
    writes.noteQuarantinedLines,
    writes.markDecidedLines,
    writes.holdFragments,
    writes.holdRespelledIds,
    writes.holdMarkedRows,
    writes.judgeRows,
    writes.countOutcomes,
    writes.recordConflicts,
    writes.releaseRecords,
    writes.withdrawStrayAttempts,
    writes.forgetProblems,
    writes.openProblems,
    writes.recordQuarantine,
    writes.findLosers,
    writes.findFixedProblems,
    writes.recordFixLines,
    writes.appendToLedger,
    writes.withdrawFragments,
    writes.removeFacts,
    writes.writeFacts,
    writes.removeEntries,
    writes.noteWrittenEntries,
    writes.postChanges,
    writes.reviewLoadedProblems,
    writes.readFilteredNotes,
    writes.recordOtherLines,
    writes.readBack,
    writes.landUnloadedEvents,
    writes.keepLateEntries,
    writes.takeCommitNumber,
    writes.appendMovements,
  ),
};
