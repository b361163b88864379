export { verifications, withdrawnEvents, withdrawnRecords } from "./audit.ts";
export { books, exportPostings, journalExports } from "./books.ts";
export { statementPeriods } from "./coverage.ts";
export { erasedValues } from "./erasure.ts";
export { facts, ledger, orderStatus } from "./ledger.ts";
export { closes, groups, lateEntries, movements, statementSums, storedEntries, sums } from "./money.ts";
export { payoutReview, payoutTies, storedPayouts } from "./payouts.ts";
export {
  keys,
  people,
  sessions,
  signInAccounts,
  signInAttempts,
  signInSecret,
  signInStates,
} from "./people.ts";
export { workers } from "./presence.ts";
export {
  decisions,
  filteredDecisions,
  fixLines,
  heldEvents,
  problems,
  records,
  rereadProblems,
} from "./quarantine.ts";
export { rateLoads, rates } from "./rates.ts";
export { numberRanges, reviews, storedFindings } from "./reconcile.ts";
export { conflicts, jobs, runCounts, runRows, runStages, runs } from "./runs.ts";
export {
  batchCounts,
  batches,
  fileChunks,
  files,
  installation,
  rereadings,
  sources,
  sourceVersions,
} from "./sources.ts";
export { actions, alerts, inboxes, inboxFiles } from "./unattended.ts";
export { dismissedRuns, unloadedBatches, unloadedEvents } from "./unloaded.ts";
export { accounts, dailyGroups, entries, findings, orderFacts, orderLines, payouts } from "./views.ts";
export {
  trashMoves,
  webhookBatches,
  webhookBodies,
  webhookRefusals,
  webhookSecrets,
  webhookTallies,
} from "./webhooks.ts";
