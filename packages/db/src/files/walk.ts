// The one way to read many stored files. A year of webhooks is millions of tiny ones, so a walk takes them in steps:
// it holds only one step in memory, and fetches the bytes of all its small files with one statement.

import { setImmediate } from "node:timers/promises";
import { type SQL, sql } from "drizzle-orm";
import type { Queryable, Transaction } from "../database.ts";
import { fetchInChunks, intArray, query } from "../query.ts";
import * as t from "../schema/tables.ts";
import { readFileBytes, type StoredFile } from "./bytes.ts";
import { CHUNK_BYTES, type PackedChunk, unpackChunkNow } from "./chunk.ts";

/** The most that one step has: of files, and of bytes in its small ones. */
export const WALK_STEP = { files: 4000, bytes: 8 * 1024 ** 2 };

export type Walked<File> = File & {
  /** Its bytes are in memory, so reading it sends no statement. */
  isFetched: boolean;
  size: number;
  open(): AsyncIterable<Uint8Array>;
};

export type Walk<File> = AsyncIterable<Walked<File>[]>;

/** What a walk must know of the row `files`, but for its name. */
export const FILE_COLUMNS = sql`files.id as "fileId", files.sha256 as "fileSha256", pruned_at as "prunedAt",
  coalesce(erased_size, files.size)::float8 as "fileSize", erased_sha256 as "erasedCopy"`;

const isSmall = ({ fileSize }: StoredFile): boolean => fileSize < CHUNK_BYTES;

async function fetchSmall<File extends StoredFile>(db: Queryable, files: File[]): Promise<Walked<File>[]> {
  const chunks = await query<PackedChunk & { id: number; erased_sha256: string | null }>(
    db,
    sql`
    select id, (select erased_sha256 from ${t.files} where id = small.id), packed, crc32
    from unnest(${intArray(files.filter(isSmall).map(({ fileId }) => fileId))}::int[]) small (id)
    cross join lateral (select * from ${t.fileChunks} where file_id = small.id and position = 0 offset 0) chunk`,
  );
  const byFile = new Map(chunks.map((chunk) => [chunk.id, chunk]));
  return files.map((file) => {
    const chunk = byFile.get(file.fileId);
    const bytes = chunk?.erased_sha256 === file.erasedCopy ? unpackChunkNow(chunk, file.fileSize) : null;
    const whole = !file.prunedAt && bytes?.length === file.fileSize ? bytes : null;
    async function* open(): AsyncGenerator<Buffer> {
      // Thousands of files would otherwise keep timers and requests waiting.
      await setImmediate();
      // A small file that is pruned, replaced or damaged is read as a large one is, which says what is wrong.
      yield* whole ? [whole] : readFileBytes(db, file);
    }
    return { ...file, isFetched: whole !== null, size: file.fileSize, open };
  });
}

/** Gives the rows of `files` in their order, each with a way to read its bytes. Those come through `db`, which may be `tx`. */
export async function* walk<File extends StoredFile>(db: Queryable, tx: Transaction, files: SQL): Walk<File> {
  for await (const rows of fetchInChunks<File>(tx, files, WALK_STEP.files)) {
    let [start, bytes] = [0, 0];
    for (const [i, file] of rows.entries()) {
      bytes += isSmall(file) ? file.fileSize : 0;
      if (bytes < WALK_STEP.bytes && i < rows.length - 1) continue;
      yield await fetchSmall(db, rows.slice(start, i + 1));
      [start, bytes] = [i + 1, 0];
    }
  }
}

/** Every file that is not pruned. In a snapshot, no prune or erasure can come between a file's row and its bytes. */
export function walkStoredFiles(tx: Transaction): Walk<StoredFile & { fileSha256: string }> {
  return walk(
    tx,
    tx,
    sql`
    select ${FILE_COLUMNS}, coalesce((select min(file_name) from ${t.batches} where file_id = files.id), sha256) as "fileName"
    from ${t.files} where pruned_at is null order by id`,
  );
}
