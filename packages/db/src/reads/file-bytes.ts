import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { CountonceError } from "@countonce/pipeline-core";
import { and, eq } from "drizzle-orm";
import type { Database } from "../database.ts";
import { fileChunks } from "../schema/tables.ts";
import type { Batch } from "./batches.ts";

const decompress = promisify(gunzip);

export type StoredFile = Pick<Batch, "fileId" | "fileSize" | "fileName" | "prunedAt">;

/** The bytes as they were delivered, a chunk at a time. */
export async function* readFileBytes(
  db: Database,
  { fileId, fileSize, fileName, prunedAt }: StoredFile,
): AsyncGenerator<Buffer> {
  if (prunedAt)
    throw new CountonceError(
      "file_pruned",
      `The stored copy of ${fileName} was pruned on ${prunedAt.slice(0, 10)}. Deliver the file again.`,
    );
  for (let position = 0, size = 0; size < fileSize; position++) {
    const [chunk] = await db
      .select({ gzip: fileChunks.gzip })
      .from(fileChunks)
      .where(and(eq(fileChunks.file_id, fileId), eq(fileChunks.position, position)));
    if (!chunk) {
      throw new CountonceError(
        "database_unusable",
        `Part of the stored file ${fileName} is missing. Restore the database from a backup.`,
      );
    }
    const bytes = await decompress(chunk.gzip, { chunkSize: 256 * 1024 });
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
  const chunks = await db.$client<{ position: number; first_line: number; gzip: Buffer }[]>`
    with start as (
      select max(position) as position from countonce.file_chunks where file_id = ${fileId} and first_line < ${line}::bigint - 10)
    select chunk.position, first_line, gzip from countonce.file_chunks chunk, start
    where file_id = ${fileId} and (chunk.position = 0 or chunk.position - start.position in (0, 1)) and start.position > 0
      and not exists (select from countonce.file_chunks where file_id = ${fileId} and first_line is null)
    order by position`;
  const [first, ...near] = await Promise.all(
    chunks.map((chunk) => decompress(chunk.gzip, { chunkSize: 256 * 1024 })),
  );
  if (!first || !chunks[1]) return null;
  const head = first.subarray(0, first.lastIndexOf(LINE_FEED, HEAD_BYTES) + 1);
  const rest = Buffer.concat(near);
  const emptyLines = chunks[1].first_line - 1 - head.filter((byte) => byte === LINE_FEED).length;
  return Buffer.concat([head, Buffer.alloc(emptyLines, LINE_FEED), rest.subarray(rest.indexOf(LINE_FEED))]);
}

export async function readStoredFiles({
  $client: sql,
}: Database): Promise<(StoredFile & { sha256: string })[]> {
  return await sql<(StoredFile & { sha256: string })[]>`
    select id as "fileId", size::float8 as "fileSize", pruned_at as "prunedAt", sha256, coalesce(name, sha256) as "fileName"
    from countonce.files
    left join (select file_id as id, min(file_name) as name from countonce.batches group by 1) names using (id)
    where pruned_at is null order by id`;
}
