import { createHash, randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import { promisify } from "node:util";
import { constants, gzip } from "node:zlib";
import { eq, sql, TransactionRollbackError } from "drizzle-orm";
import { type Database, onlyRow } from "../database.ts";
import { sqlState } from "../errors.ts";
import { fileChunks, files } from "../schema/tables.ts";

const CHUNK_BYTES = 1024 ** 2;
const UNIQUE_VIOLATION = "23505";
const compress = promisify(gzip);

async function* chunksOf(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Buffer> {
  let pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of bytes) {
    for (let start = 0; start < piece.length; start += CHUNK_BYTES) {
      const part = piece.subarray(start, start + CHUNK_BYTES);
      pieces.push(part);
      size += part.length;
      if (size < CHUNK_BYTES) continue;
      yield Buffer.concat(pieces);
      pieces = [];
      size = 0;
    }
  }
  if (size > 0) yield Buffer.concat(pieces);
}

/** The line in which the next chunk starts. Null once the file proves packed, UTF-16, or to end lines otherwise. */
function lineAfter(chunk: Buffer, firstLine: number | null): number | null {
  if (firstLine === null || chunk.includes(0)) return null;
  const text = chunk.toString("latin1");
  if (/\r[^\n]/.test(text)) return null;
  let line = firstLine;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) line++;
  return line < 2 ** 31 ? line : null;
}

/** Stores delivered bytes, compressed and once for each hash. */
export async function storeFile(
  db: Database,
  bytes: AsyncIterable<Uint8Array>,
): Promise<{ id: number; sha256: string }> {
  const hash = createHash("sha256");
  let sha256 = "";
  try {
    await db.transaction(
      async (tx) => {
        // The hash is known only at the end of the stream, so the row starts under a stand-in.
        const { id } = onlyRow(
          await tx.insert(files).values({ sha256: randomUUID(), size: 0 }).returning({ id: files.id }),
        );
        let size = 0;
        let position = 0;
        let nextLine: number | null = 1;
        async function pack(chunk: Buffer): Promise<typeof fileChunks.$inferInsert> {
          const compressed = compress(chunk, { level: constants.Z_BEST_SPEED, chunkSize: CHUNK_BYTES });
          const place = { file_id: id, position: position++, first_line: nextLine };
          hash.update(chunk);
          size += chunk.length;
          nextLine = lineAfter(chunk, nextLine);
          return { ...place, gzip: await compressed };
        }
        // Compressing is the slow part, and runs on other threads.
        for await (const row of Readable.from(chunksOf(bytes), { highWaterMark: 1 }).map(pack, {
          concurrency: 3,
        })) {
          await tx.insert(fileChunks).values(row);
        }
        sha256 = hash.digest("hex");
        const [known] = await tx.select().from(files).where(eq(files.sha256, sha256)).for("no key update");
        if (!known) return void (await tx.update(files).set({ sha256, size }).where(eq(files.id, id)));
        if (!known.pruned_at) tx.rollback();
        // Delivering a pruned file again brings its bytes back.
        await tx.update(fileChunks).set({ file_id: known.id }).where(eq(fileChunks.file_id, id));
        await tx.delete(files).where(eq(files.id, id));
        await tx.update(files).set({ pruned_at: null }).where(eq(files.id, known.id));
      },
      { isolationLevel: "read committed" },
    );
  } catch (error) {
    const alreadyStored = error instanceof TransactionRollbackError || sqlState(error) === UNIQUE_VIOLATION;
    if (!alreadyStored) throw error;
  }
  return onlyRow(
    await db
      .update(files)
      .set({ stored_at: sql`now()` })
      .where(eq(files.sha256, sha256))
      .returning({ id: files.id, sha256: files.sha256 }),
  );
}
