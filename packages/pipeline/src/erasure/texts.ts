import {
  deleteJobs,
  hideInboxFiles,
  replaceTexts,
  searchJobs,
  searchTexts,
  TEXT_COLUMNS,
  type TextColumn,
} from "@countonce/db/writes";
import type { Finder } from "@countonce/pipeline-core";
import { maskJson, type RowErasing } from "./rows.ts";

/** The columns with what people write, and with messages that may quote a file. No total depends on them, so they can be masked. */
const NOTES = [
  "note",
  "reopened_note",
  "voided_note",
  "settlement",
  "file_name",
  "description",
  "details",
  "location",
];
const MESSAGES = ["error", "failure", "last_failure", "notes", "problem", "difference", "results"];

export const MASKED_COLUMNS: readonly string[] = [...NOTES, ...MESSAGES];

/** What to call the other columns in which a value may stay. */
const STAYING: [RegExp, string][] = [
  [/^books\.settings$/, "the map of accounts"],
  [/^export_postings\./, "the exports to the books"],
  [/\.(?:settings|yaml|provenance|terms)$|^sources\./, "a source's settings"],
  [
    /\.(?:actor|asked_from|\w+_by)$|^(?:people|sign_in_accounts|keys)\./,
    "the name of someone who uses countonce",
  ],
];

function maskOf({ name }: TextColumn, finder: Finder, isOfFile: boolean): ((text: string) => string) | null {
  if (!MASKED_COLUMNS.includes(name)) return null;
  if (NOTES.includes(name)) return (text) => finder.mask(text);
  // Why a file that holds a value was refused may quote any part of that value's row.
  const isRefusal = name === "error" || name === "last_failure";
  return (text) => finder.maskMessage(text, !isOfFile ? "none" : isRefusal ? "all" : "cut");
}

async function eraseColumn(erasing: RowErasing, column: TextColumn, fileIds: number[]): Promise<number> {
  const { tx, finder, preview, onStaying } = erasing;
  const { tableName, name, type } = column;
  const masked: Record<string, string> = {};
  for await (const texts of searchTexts(tx, column, fileIds)) {
    for (const { md5, text, is_of_file } of texts) {
      const mask = maskOf(column, finder, is_of_file);
      if (mask) {
        const value: unknown = type === "text" ? text : JSON.parse(text);
        const after = JSON.stringify(maskJson(value, mask));
        if (after !== JSON.stringify(value)) masked[md5] = type === "text" ? mask(text) : after;
      } else if (finder.isIn(text)) {
        onStaying(STAYING.find(([columns]) => columns.test(`${tableName}.${name}`))?.[1] ?? name);
      }
    }
  }
  const md5s = Object.keys(masked);
  if (!preview && md5s.length > 0)
    await (name === "location" ? hideInboxFiles(tx, md5s) : replaceTexts(tx, column, masked));
  return md5s.length;
}

/** Takes the values out of notes, names and messages, and drops the jobs that have one. Returns how many it found. */
export async function eraseFromTexts(erasing: RowErasing, files: { id: number }[]): Promise<number> {
  const { tx, finder, preview } = erasing;
  const fileIds = files.map(({ id }) => id);
  const jobs: string[] = [];
  for await (const { id, text } of searchJobs(tx)) if (finder.mask(text) !== text) jobs.push(id);
  if (!preview) await deleteJobs(tx, jobs);
  let count = jobs.length;
  for (const column of TEXT_COLUMNS) count += await eraseColumn(erasing, column, fileIds);
  return count;
}
