export { definitionFromBrowser, makeInboxFolder, readInboxRoot } from "./edit.ts";
export { findFittingSources } from "./fitting.ts";
export { definitionToday, hasOldPreset } from "./updates.ts";
