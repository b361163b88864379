export { type FlatRow, flatChunks, flatColumns, flattenRows } from "./flat.ts";
export { noticesOf } from "./notices.ts";
export * from "./read.ts";
export { type SavedReport, SPREADSHEET_TYPES, type SpreadsheetFormat, saveReport } from "./spreadsheet.ts";
