export { type DryEffect, type TryFile, withDryRun } from "./dry-run.ts";
export { draftFix, type FixDraft } from "./fix-draft.ts";
export { checkFix, type FixContent, fixFile } from "./fix-file.ts";
export { type Reload, reload } from "./reload.ts";
export { type Reversal, revert } from "./revert.ts";
export { type Decision, settlementRequest } from "./settle.ts";
export { dismiss, type Pruning, prune, type Rebuilt, rebuild, reopen } from "./upkeep.ts";
