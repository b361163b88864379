export * from "@countonce/db/lists";
export { csvLines, exactJson, exportCsv, exportJson } from "./export.ts";
