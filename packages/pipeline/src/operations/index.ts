// Everything that changes what countonce holds. Each takes an actor, and owns its transaction.
export type { Effect, Previewable } from "../commit/repair.ts";
export { reviewFindings } from "../reconcile/review.ts";
export { commandInbox } from "../runs/schedules.ts";
export { applyBatch, type RunRequest, startRun } from "../runs/start.ts";
export { type AppliedSource, addSampleSource, applySource } from "./apply-source.ts";
export { type Confirmable, type ConfirmOptions, PreviewChanged } from "./confirm.ts";
export { type DecidedProblems, dismiss, reopen } from "./dismiss.ts";
export { dismissRuns, reopenRuns } from "./dismiss-runs.ts";
export { downloadFile } from "./download.ts";
export { type DryConflict, type DryEffect, dryRun } from "./dry-run.ts";
export { completeErasures, erase, hashForErasure } from "./erase.ts";
export {
  acceptFindings,
  type DecidedFindings,
  type ListedFinding,
  listFinding,
  reopenFindings,
} from "./findings.ts";
export { draftFix, type FixDraft } from "./fix-draft.ts";
export { type FixContent, type FixRow, fixFile, receiveFix, validateFix } from "./fix-file.ts";
export { awaitJob, type Job, type JobResult, performJob, submitJob } from "./jobs.ts";
export { type Closing, closePeriod, type Reopening, reopenPeriod } from "./periods.ts";
export { type Pruning, prune, pruneByRetention } from "./prune.ts";
export { type Rebuilt, rebuild } from "./rebuild.ts";
export { batchToReplay, type Delivery, receiveFile, requireSizeWithinLimit } from "./receive.ts";
export { type Reload, reload } from "./reload.ts";
export { type Removal, removeSource } from "./remove-source.ts";
export { type Reversal, revert } from "./revert.ts";
export { isOutdated, type Settling, settle, settlementRequest } from "./settle.ts";
export { lineName, type Tying, tiePayouts, untiePayouts } from "./ties.ts";
export { verify, verifyAndRecord } from "./verify.ts";
export * from "./webhooks.ts";
