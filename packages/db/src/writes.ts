// What only packages/pipeline may use: transactions, and the statements that run in them.
export {
  claimAlerts,
  claimNextAlert,
  recordAlertAttempt,
  recordConcernAlert,
  recordLateAlert,
  recordRunAlert,
} from "./alerts/outbox.ts";
export { deleteRunDismissals, insertRunDismissals } from "./attention/dismissals.ts";
export { type Action, recordAction } from "./audit/actions.ts";
export { onlyRow, type Queryable, type Transaction } from "./database.ts";
export {
  countOrders,
  type ErasedLine,
  EVENT_TABLES,
  eraseEvents,
  eraseRecords,
  RECORD_TABLES,
  readErasedOrders,
  searchConflicts,
  searchEvents,
  searchRecords,
} from "./erasure/rows.ts";
export { searchStatistics } from "./erasure/statistics.ts";
export {
  deleteJobs,
  hideInboxFiles,
  replaceTexts,
  searchJobs,
  searchTexts,
  TEXT_COLUMNS,
  type TextColumn,
} from "./erasure/texts.ts";
export { matchErasedEvents, matchErasedProblems } from "./erasure/twins.ts";
export {
  dropStagingOf,
  type FileState,
  noteSearched,
  readFileState,
  storeErasedCopy,
  walkUnsearchedFiles,
} from "./files/erased-copies.ts";
export {
  type Erasures,
  lockOutDeliveries,
  lockOutWebhooks,
  readErasures,
  storeErasedValues,
  unlessCompleting,
} from "./files/erased-values.ts";
export { dropOldFiles, pickOldFiles, readOldFileUses } from "./files/prune.ts";
export { noteIfAllReread, type Rereading, recordRereadings } from "./files/rereadings.ts";
export { lockFileOfBatch, requireRowsCountOnce } from "./files/shared-rows.ts";
export {
  fileIdForDryRun,
  findStoredFile,
  type Search,
  storeBatch,
  storeCurrentBatches,
  storeFile,
} from "./files/store.ts";
export { compareEntries, rewriteEntries } from "./health/entries.ts";
export { mendFacts } from "./health/mend.ts";
export { noteWorkerAlive } from "./health/presence.ts";
export { mendRunCounts } from "./health/run-counts.ts";
export { mendSums } from "./health/sums.ts";
export { recordVerification } from "./health/verifications.ts";
export {
  type FileOutcome,
  forgetUnlisted,
  type InboxFile,
  msUntilQuiet,
  nextQuietFiles,
  noteListed,
  recordOutcome,
  requeueUnread,
  type Settling,
  type WaitingFile,
} from "./inboxes/files.ts";
export {
  askForSweep,
  beginSweep,
  INBOX_COMMANDS,
  type InboxCommand,
  recordInboxCommand,
  recordSweepEnd,
  recordSweepProblem,
} from "./inboxes/sweeps.ts";
export { appendToLedger, recordOtherLines } from "./ledger/append.ts";
export { type AlteredEvent, compareWithLedger } from "./ledger/compare.ts";
export { countOutcomesByFile } from "./ledger/file-outcomes.ts";
export { countOutcomes, gateOnIdentity, judgeRows, recordConflicts, type Taking } from "./ledger/identity.ts";
export { buildIndexes, isWorthScanning, lacksIndexes, summariseHashes } from "./ledger/partitions.ts";
export { holdRespelledIds } from "./ledger/respelled-ids.ts";
export {
  awaitsEvents,
  clearStoppedRuns,
  landUnloadedEvents,
  listUnloadedEvents,
  reviewUnloaded,
} from "./ledger/unloaded.ts";
export { countKept, withdrawAllEvents, withdrawOrphanEvents, withdrawReplaced } from "./ledger/withdraw.ts";
export { findEditedOrder } from "./lists/order-events.ts";
export { appendMovements, clearMoved, keepLateEntries, netChanges, postChanges } from "./money/changes.ts";
export { findClosedEntries, insertClose, markReopened } from "./money/closes.ts";
export { removeFacts, writeFacts } from "./money/facts.ts";
export { applyDimensionsToClosedDays } from "./money/new-dimensions.ts";
export { readBack } from "./money/read-back.ts";
export {
  hasOrdersToEnter,
  noteWrittenEntries,
  removeEntries,
  writeEntries,
} from "./money/stored-entries.ts";
export { deleteKey, insertKey, type Key, presentKey, readKeys } from "./people/keys.ts";
export { awaitLink, insertLink, isLinked, OPENID, readOpenIdState } from "./people/links.ts";
export {
  deletePerson,
  ensureTokenUser,
  insertPerson,
  lockPerson,
  type Person,
  readPasswordHash,
  readPeople,
  storePassword,
  TOKEN_USER,
  updateRole,
} from "./people/people.ts";
export {
  agreeOnSecret,
  countAttempt,
  dropExpiredSignIns,
  forgetAttempts,
  SIGN_IN_TABLES,
  uncountAttempt,
} from "./people/sign-in.ts";
export { type ConflictPayloads, replaceConflicts } from "./quarantine/conflict-payloads.ts";
export { endDecisions, idsOf, storeDecisions } from "./quarantine/decisions.ts";
export {
  endFilteredDecisions,
  keepFilteredDecisions,
  resumeFilteredDecisions,
} from "./quarantine/filtered-decisions.ts";
export {
  attachAttempts,
  dropFixLines,
  findFixedProblems,
  lapseFixes,
  leaveOutStaleFixes,
  recordFixLines,
  type StaleFix,
} from "./quarantine/fixes.ts";
export { findStandingFragment, holdFragments, withdrawFragments } from "./quarantine/fragments.ts";
export { restoreRecordTexts } from "./quarantine/keep-less.ts";
export {
  holdMarkedRows,
  markDecidedLines,
  markDecidedPayloads,
  noteQuarantinedLines,
  noteRereadProblems,
} from "./quarantine/kept-out.ts";
export { hasOtherOpenRuns, mayNeedValidText } from "./quarantine/load-context.ts";
export {
  forgetProblems,
  openProblems,
  recordQuarantine,
  releaseRecords,
  withdrawAllRecords,
  withdrawBatchRecords,
  withdrawStrayAttempts,
} from "./quarantine/records.ts";
export {
  findLosers,
  findNewConflicts,
  findReplaced,
  findTakenProblems,
  findUnopposed,
  stageHeldEvents,
} from "./quarantine/settlements.ts";
export { countOpenRows, reviewLoadedProblems, reviewProblems } from "./quarantine/states.ts";
export {
  type Commit,
  lockReviews,
  type Review,
  recordReviewFailure,
  storeReview,
} from "./reconcile/changes.ts";
export { rewriteNumberRanges } from "./reconcile/days.ts";
export {
  acceptWithClose,
  type FindingToDecide,
  markAccepted,
  readAcceptedWithClose,
  recordFindingAlerts,
} from "./reconcile/findings.ts";
export { matchOrders, noteChangedReferences, type OrderCheck } from "./reconcile/orders.ts";
export {
  ALL_FINDINGS,
  addFindings,
  beginFindings,
  judgedFindings,
  replaceFindings,
} from "./reconcile/store.ts";
export { finishRun, type RunEnd } from "./runs/finish.ts";
export {
  finishInnerRuns,
  type InnerEnd,
  type InnerRun,
  insertInnerRuns,
  noteInnerEnds,
  type OuterRun,
} from "./runs/inner-runs.ts";
export { finishJob, storeJob } from "./runs/jobs.ts";
export {
  keepRunOpen,
  lockBatch,
  lockPeriods,
  lockRun,
  lockSource,
  lockSourceRow,
  type RunTerms,
  takeCommitNumber,
} from "./runs/locks.ts";
export { hasRunBefore, insertRun, type NewRun, type Opening, openRun } from "./runs/open-run.ts";
export { beginStage, updateStage } from "./runs/stages.ts";
export { findStanding, undoCommits } from "./runs/standing.ts";
export { deleteSource, lockSourceWhole, readSourceContents } from "./source-changes/remove.ts";
export { insertVersion, storeSource } from "./source-changes/store.ts";
export { type EncodedCandidates, encodeCandidates } from "./staging/columns.ts";
export { addRunNotes, readFilteredNotes } from "./staging/notes.ts";
export {
  countStaged,
  createStaging,
  dropSpentStaging,
  dropStaging,
  emptyStaging,
  findStaging,
  isStagingWhole,
} from "./staging/tables.ts";
export { LINES_PER_FILE } from "./staging/together.ts";
export { clearJudged, makeWorkTables } from "./staging/work-tables.ts";
export { StagingWriter } from "./staging/writer.ts";
export type { Change, Load, Plan, RunScope, Statement, Together } from "./statement.ts";
export {
  allowIdling,
  cutOffIfStalled,
  inSnapshot,
  inTransaction,
  LOCK_NOT_AVAILABLE,
  limitLockWaits,
  skipCompiling,
  tuneForBatch,
} from "./transaction.ts";
export {
  forgetGatheredBatch,
  type GatheredBatch,
  noteGatheredFailure,
  readGatheredBatches,
} from "./webhooks/backlog.ts";
export {
  addGatheredBatch,
  handOverBodies,
  insertBodies,
  type NewBody,
  readArrivalTime,
  readWaitingBodies,
  readWaitingBodyIds,
  searchWaitingBodies,
  type WaitingBody,
} from "./webhooks/bodies.ts";
export { deleteRefusals, lockRefusals } from "./webhooks/refusals.ts";
export { addToTally, type DeliveryOutcome } from "./webhooks/state.ts";
export { insertDecidedDeletion, markDecided, noteTrashMove, wasTrashed } from "./webhooks/trash.ts";
