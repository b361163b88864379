// What anyone may read. A file that also writes has its reads named one by one.
export { readHasSummary } from "./alerts/outbox.ts";
export { readAlertPause, readAlertTrouble, readUnsentAlert } from "./alerts/unsent.ts";
export { readSourcesOfRuns } from "./attention/dismissals.ts";
export { readStoppedRun, type StoppedRun } from "./attention/stopped-run.ts";
export * from "./attention/tallies.ts";
export { readBooks, type StoredBooks } from "./books/books.ts";
export * from "./books/changes.ts";
export * from "./books/difference.ts";
export { readPostings, readStoredExports, type StoredExport } from "./books/exports.ts";
export * from "./files/batches.ts";
export { readFileAround, readFileBytes } from "./files/bytes.ts";
export { hasIncompleteErasures } from "./files/erased-values.ts";
export type { FileUse, OldFiles } from "./files/prune.ts";
export { countUnreadFiles, readMisreadFiles } from "./files/rereadings.ts";
export { readSmallerFiles } from "./files/smaller-files.ts";
export { WALK_STEP, type Walk, type Walked, walkStoredFiles } from "./files/walk.ts";
export * from "./health/health.ts";
export { readInstallationId, readRuntimeVersions } from "./health/installation.ts";
export { readSilentWorkers } from "./health/presence.ts";
export { proveUsable } from "./health/prove-usable.ts";
export * from "./health/verify.ts";
export { type InboxState, isInboxHalted, readInboxes } from "./inboxes/inboxes.ts";
export { readMovedOrders } from "./ledger/moved-orders.ts";
export { readDailySeries, type SeriesPoint } from "./lists/daily-series.ts";
export { type LedgerEvent, requireEvent } from "./lists/event.ts";
export * from "./lists/files-of-month.ts";
export { ORDERS_SEARCHED_BY_SUBSTRING, readNearOrders, readUnloadedWith } from "./lists/near-orders.ts";
export {
  type AdjustmentRow,
  type Month,
  readAdjustments,
  readExportsOfDays,
  readPayoutsOfMonth,
  readRowsLeftOut,
  readStandingFindings,
} from "./lists/of-month.ts";
export { type OrderEvent, requireOrderEvents } from "./lists/order-events.ts";
export * from "./lists/order-postings.ts";
export { readPayoutCounts, readPayoutsOfLine } from "./lists/payouts.ts";
export * from "./lists/picked-problems.ts";
export { type QuarantineCount, readQuarantineCounts } from "./lists/quarantine-counts.ts";
export { readRunCounts } from "./lists/run-counts.ts";
export { readUnloadedFiles, type UnloadedFile } from "./lists/unloaded-files.ts";
export { type Close, readClosedThrough, readCloses } from "./money/closes.ts";
export { readCoverageMark } from "./payouts/coverage.ts";
export { readJoinedPayout } from "./payouts/joined.ts";
export * from "./payouts/reads.ts";
export { readPayingSources, readPayoutReview } from "./payouts/review.ts";
export { hasAnyone } from "./people/people.ts";
export { readLastDecision } from "./quarantine/decisions.ts";
export { readTrimmedLines } from "./quarantine/keep-less.ts";
export { type LoadContext, needsMoreThanHashes, readLoadContext } from "./quarantine/load-context.ts";
export { readLatestReverts, readNeedsReplay, type WaitingBatch } from "./quarantine/needs-replay.ts";
export { type ConflictState, readConflictStates, readFirstLineOfEachId } from "./quarantine/settlements.ts";
export { readLastProblem } from "./quarantine/states.ts";
export { readClock } from "./query.ts";
export * from "./rates/stored.ts";
export {
  readDayAccounts,
  readHasUndatedRefunds,
  readSoleTenderChannels,
  readTenderDays,
  readTenders,
} from "./reconcile/accounts.ts";
export {
  readChannelsMoved,
  readCommitsSince,
  readDaysMoved,
  readDaysOfOrders,
  readReviews,
} from "./reconcile/changes.ts";
export {
  readDayFigures,
  readEdgeDay,
  readNumberRanges,
  readOrderOfDay,
  readRunsOfDay,
} from "./reconcile/days.ts";
export {
  type FindingCount,
  readFindingCounts,
  readFindingsToDecide,
  readStrayEnd,
} from "./reconcile/findings.ts";
export { readOrderNamed } from "./reconcile/references.ts";
export { readDaysToJudge } from "./reconcile/store.ts";
export { samplePayments } from "./reconcile/tender-orders.ts";
export * from "./reports/accounts.ts";
export * from "./reports/choices.ts";
export { type ConvertedQuery, isConverted } from "./reports/converted.ts";
export { type DayChange, type DayHistoryEntry, readDayHistory } from "./reports/day-history.ts";
export { type DimensionState, readDimensionStates } from "./reports/dimension-states.ts";
export { type Estimates, readEstimates } from "./reports/estimates.ts";
export { findUncountable } from "./reports/merged-values.ts";
export * from "./reports/rates-behind.ts";
export * from "./reports/report.ts";
export type { ReportQuery } from "./reports/reported-sums.ts";
export { readBatchVerdict } from "./runs/batch-verdict.ts";
export { readSourceDigest, readWithdrawnDigest } from "./runs/digests.ts";
export { readSourceOfRun } from "./runs/finish.ts";
export { readJob } from "./runs/jobs.ts";
export { type MissingEvent, type MissingEvents, readMissingEvents } from "./runs/missing-events.ts";
export { lastCommitNumber } from "./runs/moment.ts";
export { type OpenRun, readOpenRuns } from "./runs/open-runs.ts";
export { readLinesOfOrder } from "./runs/order-lines.ts";
export { type Run, type RunStage, readStages, readStagesFor, requireRun, requireRunFor } from "./runs/run.ts";
export { countEvents, countPrunedFiles, readBatchStands } from "./runs/standing.ts";
export { readHasRealRuns, readOnlySampleIsLoaded, readSizes, readSourceMetrics } from "./sources/counts.ts";
export * from "./sources/deliveries.ts";
export { readOverlaps, readSourcesInSum, requireSummable } from "./sources/overlaps.ts";
export { readEntryRules, readSources, requireSource, type Source } from "./sources/sources.ts";
export { readSourceVersions, type SourceVersion } from "./sources/versions.ts";
export * from "./trace/history.ts";
export * from "./trace/reads.ts";
export * from "./trace/scopes.ts";
export { readSourcesToGather } from "./webhooks/backlog.ts";
export { type Refusals, readRefusals } from "./webhooks/refusals.ts";
export { readWebhookStates, type WebhookState } from "./webhooks/state.ts";
export { type CrossedOrder, readCrossedOrders } from "./webhooks/trash.ts";
