import { Readable } from "node:stream";
import { type Batch, readFileAround, readFileBytes } from "@countonce/db/reads";
import { CountonceError, isRefusal, Mapper } from "@countonce/pipeline-core";
import { type Actor, requireRight } from "@countonce/pipeline-core/access";
import { isMarkup, readRows } from "@countonce/readers";
import { database } from "./database.ts";

export interface Excerpt {
  header: readonly string[] | null;
  rows: { line: number; text: string }[];
}

const ROWS_AROUND = 3;
const PATIENCE_MS = 15_000;

async function findRows(
  bytes: AsyncIterable<Uint8Array>,
  batch: Batch,
  line: number,
  last: number,
): Promise<Excerpt> {
  const deadline = performance.now() + PATIENCE_MS;
  const excerpt: Excerpt = { header: null, rows: [] };
  for await (const chunk of readRows(bytes, new Mapper(batch).readOptions)) {
    const rows = [...excerpt.rows, ...chunk.rows];
    const before = rows.filter((row) => row.line < line).slice(-ROWS_AROUND);
    const wanted = rows.filter((row) => row.line >= line && row.line <= last);
    const after = rows.filter((row) => row.line > last).slice(0, ROWS_AROUND);
    excerpt.header = chunk.header;
    excerpt.rows = [...before, ...wanted, ...after];
    if (after.length === ROWS_AROUND) break;
    if (performance.now() > deadline) {
      throw new CountonceError(
        "past_limit",
        "This line lies too deep in a large file to show here. Download the file to see it.",
      );
    }
  }
  return excerpt;
}

/** The rows around the lines from one to `last`, found by the reader that numbered them. */
export async function readExcerpt(batch: Batch, line: number, last: number, actor: Actor): Promise<Excerpt> {
  requireRight(actor, "see_rows");
  // A bank statement's entry takes its account from lines far above it, which the short cut leaves out.
  const around = await readFileAround(database(), batch, line).then((bytes) =>
    bytes && isMarkup(bytes) ? null : bytes,
  );
  try {
    const excerpt = around && (await findRows(Readable.from([around]), batch, line, last));
    if (excerpt && [line, last].every((one) => excerpt.rows.some((row) => row.line === one))) return excerpt;
  } catch (error) {
    // The short cut fell inside a record of several lines.
    if (!isRefusal(error)) throw error;
  }
  return findRows(readFileBytes(database(), batch), batch, line, last);
}
