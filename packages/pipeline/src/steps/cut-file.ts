import { createHash } from "node:crypto";
import type { Database } from "@countonce/db";
import { type Batch, readFileBytes, readSmallerFiles } from "@countonce/db/reads";
import type { CutFileNote } from "@countonce/pipeline-core";

const isLineEnd = (byte: number | undefined): boolean => byte === 0x0a || byte === 0x0d;

/** Finds the loaded files that are the start of this one, and were cut in a row or perhaps between an order's lines. */
export async function findCutCopies(db: Database, batch: Batch): Promise<CutFileNote[]> {
  // Webhooks are gathered whole, so no batch of them completes another.
  const smaller = batch.erasedCopy || batch.isGathered ? [] : await readSmallerFiles(db, batch);
  if (smaller.length === 0) return [];
  const notes = new Map<string, CutFileNote>();
  const hash = createHash("sha256");
  let start = 0;
  let lastByte: number | undefined;
  for await (const bytes of readFileBytes(db, batch)) {
    let hashed = 0;
    while (smaller[0] && smaller[0].size < start + bytes.length) {
      const { size, sha256, file_name, run_id, batch_id } = smaller[0];
      smaller.shift();
      hash.update(bytes.subarray(hashed, size - start));
      hashed = size - start;
      if (hash.copy().digest("hex") !== sha256 || notes.has(sha256)) continue;
      const mid_row = !isLineEnd(bytes[hashed - 1] ?? lastByte) && !isLineEnd(bytes[hashed]);
      const message = `${file_name} (run ${run_id}) is the start of this file${mid_row ? ", cut short in the middle of a row" : ""}.`;
      if (mid_row || batch.settings.lines)
        notes.set(sha256, { kind: "cut_file", message, run_id, batch_id, mid_row });
    }
    if (smaller.length === 0) break;
    hash.update(bytes.subarray(hashed));
    start += bytes.length;
    lastByte = bytes.at(-1);
  }
  // A file that grows all day has many earlier copies, and only the longest has not been completed yet.
  return [...notes.values()].slice(-1);
}
