import { createHash } from "node:crypto";
import { Readable } from "node:stream";
import type { Transaction } from "../database.ts";
import { CHUNK_BYTES, type PackedChunk, packChunk } from "../file-chunk.ts";
import { Copier } from "./copy.ts";
import { CopyRows } from "./copy-rows.ts";

const CARRIAGE_RETURN = 0x0d;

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
  if (chunk.includes(CARRIAGE_RETURN) && /\r[^\n]/.test(text)) return null;
  let line = firstLine;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) line++;
  return line < 2 ** 31 ? line : null;
}

export async function writeChunks(
  tx: Transaction,
  fileId: number,
  bytes: AsyncIterable<Uint8Array>,
): Promise<{ sha256: string; size: number }> {
  const hash = createHash("sha256");
  let size = 0;
  let nextLine: number | null = 1;
  async function pack(chunk: Buffer): Promise<PackedChunk & { firstLine: number | null }> {
    const packing = packChunk(chunk);
    const firstLine = nextLine;
    hash.update(chunk);
    size += chunk.length;
    nextLine = lineAfter(chunk, nextLine);
    return { firstLine, ...(await packing) };
  }
  const copier = new Copier(tx);
  const rows = new CopyRows();
  let position = 0;
  // Compressing is the slow part, and runs on other threads.
  const chunks = Readable.from(chunksOf(bytes), { highWaterMark: 1 }).map(pack, { concurrency: 3 });
  try {
    for await (const { firstLine, packed, crc32 } of chunks) {
      rows.beginRow(5).int(fileId).int(position++).int(firstLine).bytes(packed).int(crc32);
      await copier.send("countonce.file_chunks (file_id, position, first_line, packed, crc32)", rows);
    }
  } finally {
    await copier.idle();
  }
  return { sha256: hash.digest("hex"), size };
}
