import { CountonceError } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Database, Queryable } from "../database.ts";
import { query } from "../query.ts";
import * as t from "../schema/tables.ts";
import type { Batch } from "./batches.ts";
import { CHUNK_BYTES, type PackedChunk, unpackChunk } from "./chunk.ts";

const CHUNKS_AHEAD = 3;

async function readChunk(db: Queryable, file: StoredFile, position: number): Promise<Buffer | null> {
  const [chunk] = await query<PackedChunk & { erased_sha256: string | null }>(
    db,
    sql`
    select erased_sha256, packed, crc32 from ${t.files} left join ${t.fileChunks} on file_id = id and position = ${position}
    where id = ${file.fileId}`,
  );
  // The start of a file and the end of its erased copy would make rows that were never delivered.
  if (chunk && chunk.erased_sha256 !== file.erasedCopy)
    throw new CountonceError(
      "file_replaced",
      "An erasure changed the stored file while it was being read. Try again.",
    );
  return chunk?.packed ? unpackChunk(chunk) : null;
}

export type StoredFile = Pick<Batch, "fileId" | "fileSize" | "fileName" | "prunedAt" | "erasedCopy">;

/** The bytes as they were delivered, or those of their erased copy, a chunk at a time. */
export async function* readFileBytes(db: Queryable, file: StoredFile): AsyncGenerator<Buffer> {
  const { fileSize, fileName, prunedAt } = file;
  if (prunedAt)
    throw new CountonceError(
      "file_pruned",
      `The stored copy of ${fileName} was pruned on ${prunedAt.slice(0, 10)}. Deliver the file again.`,
    );
  // The next chunks are fetched and unpacked on other threads while the caller works on this one.
  const ahead: Promise<Buffer | null>[] = [];
  for (let position = 0, size = 0; size < fileSize; ) {
    const wanted = Math.min(CHUNKS_AHEAD, Math.ceil((fileSize - size) / CHUNK_BYTES));
    while (ahead.length < wanted) {
      const chunk = readChunk(db, file, position++);
      // Reported in its turn, if the caller reads that far.
      chunk.catch(() => {});
      ahead.push(chunk);
    }
    const bytes = await ahead.shift();
    if (!bytes) {
      throw new CountonceError(
        "database_unusable",
        `Part of the stored file ${fileName} is missing or damaged. Restore the database from a backup.`,
      );
    }
    size += bytes.length;
    yield bytes;
  }
}

const HEAD_BYTES = 64 * 1024;
const LINE_FEED = 0x0a;

/**
 * The file with the lines between its head and this one's neighbourhood left empty, so that a reader finds the
 * header and numbers the lines as ever, without reading them all. Null where that cannot be done, or saves nothing.
 */
export async function readFileAround(db: Database, { fileId }: Batch, line: number): Promise<Buffer | null> {
  const chunks = await query<PackedChunk & { first_line: number }>(
    db,
    sql`
    with start as (
      select max(position) as position from ${t.fileChunks} where file_id = ${fileId} and first_line < ${line}::bigint - 10)
    select first_line, packed, crc32 from ${t.fileChunks} chunk, start
    where file_id = ${fileId} and (chunk.position = 0 or chunk.position - start.position in (0, 1)) and start.position > 0
      and not exists (select from ${t.fileChunks} where file_id = ${fileId} and first_line is null)
    order by chunk.position`,
  );
  const [first, ...near] = await Promise.all(chunks.map(unpackChunk));
  if (!first || !chunks[1] || !near.every((bytes) => bytes !== null)) return null;
  const head = first.subarray(0, first.lastIndexOf(LINE_FEED, HEAD_BYTES) + 1);
  const rest = Buffer.concat(near);
  const emptyLines = chunks[1].first_line - 1 - head.filter((byte) => byte === LINE_FEED).length;
  return Buffer.concat([head, Buffer.alloc(emptyLines, LINE_FEED), rest.subarray(rest.indexOf(LINE_FEED))]);
}
