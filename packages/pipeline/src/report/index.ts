export * from "./accounts.ts";
export * from "./breakdown.ts";
export { type FlatRow, flatChunks, flattenRow, reportColumns } from "./flat.ts";
export { type ReportName, readNamed } from "./named.ts";
export { noticesOf } from "./notices.ts";
export * from "./query.ts";
export * from "./read.ts";
export type { PeriodRow } from "./rows.ts";
export { type SavedReport, SPREADSHEET_TYPES, type SpreadsheetFormat, saveReport } from "./spreadsheet.ts";
