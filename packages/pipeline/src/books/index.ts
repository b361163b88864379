export * from "./export.ts";
export * from "./files.ts";
export { readExports, readJournal } from "./journals.ts";
export {
  type AccountInUse,
  type AppliedBooks,
  applyBooks,
  readAccountsInUse,
  readTrackChoices,
} from "./map.ts";
export { mendOfRefusal } from "./refusals.ts";
export * from "./void.ts";
