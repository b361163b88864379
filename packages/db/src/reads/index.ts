export { type Batch, readCommittedBatches, requireBatch } from "./batches.ts";
export { readFileBytes } from "./file-bytes.ts";
export { readInstallationId, readVersions } from "./installation.ts";
export { type OpenQuarantine, readOpenQuarantine } from "./open-quarantine.ts";
export { type OpenRun, readOpenRuns } from "./open-runs.ts";
export { type Run, type RunStage, readStages, requireRun } from "./run.ts";
export { readSizes } from "./sizes.ts";
export { readSources, requireSource, type Source } from "./sources.ts";
export { MAX_EXAMPLES, type Mismatches, readMismatches, type StoredEvent } from "./verify.ts";
