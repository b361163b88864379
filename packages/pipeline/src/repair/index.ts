export { dismiss, reopen } from "./dismiss.ts";
export { type DryEffect, type TryFile, withDryRun } from "./dry-run.ts";
export { draftFix, type FixDraft } from "./fix-draft.ts";
export { checkFix, type FixContent, fixFile } from "./fix-file.ts";
export { type Pruning, prune } from "./prune.ts";
export { type Rebuilt, rebuild } from "./rebuild.ts";
export { type Reload, reload } from "./reload.ts";
export { type Reversal, revert } from "./revert.ts";
export { type Decision, settlementRequest } from "./settle.ts";
