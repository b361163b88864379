import { promisify } from "node:util";
import { brotliCompress, brotliDecompress, brotliDecompressSync, constants, crc32 } from "node:zlib";

/** Every chunk but a file's last holds at least so many bytes, and fewer than twice that. */
export const CHUNK_BYTES = 1024 ** 2;

/** Brotli at quality 1 is twice as fast as gzip, and no larger. It has no checksum of its own. */
export interface PackedChunk {
  packed: Buffer;
  crc32: number;
}

/**
 * With room for the whole result, a call takes one trip to another thread. A small file asks for little room: a
 * megabyte for each would set off a full garbage collection every twenty loads or so.
 */
const roomFor = (bytes: number): { chunkSize: number } => ({
  chunkSize: Math.min(bytes, CHUNK_BYTES) + 1024,
});

export async function packChunk(bytes: Buffer): Promise<PackedChunk> {
  const packed = promisify(brotliCompress)(bytes, {
    ...roomFor(bytes.length),
    params: { [constants.BROTLI_PARAM_QUALITY]: 1 },
  });
  return { crc32: crc32(bytes) | 0, packed: await packed };
}

const ifWhole = (bytes: Buffer, chunk: PackedChunk): Buffer | null =>
  (crc32(bytes) | 0) === chunk.crc32 ? bytes : null;

/** Null if it is damaged. */
export async function unpackChunk(chunk: PackedChunk): Promise<Buffer | null> {
  // A chunk that packed to less than a hundredth takes more trips.
  const room = roomFor(100 * chunk.packed.length);
  const bytes = await promisify(brotliDecompress)(chunk.packed, room).catch(() => null);
  return bytes && ifWhole(bytes, chunk);
}

/** For many small chunks, where the trip to another thread would take longer than the work. */
export function unpackChunkNow(chunk: PackedChunk, size: number): Buffer | null {
  try {
    // The result keeps its whole buffer in memory, which by default is 16 KiB.
    return ifWhole(brotliDecompressSync(chunk.packed, { chunkSize: size + constants.Z_MIN_CHUNK }), chunk);
  } catch {
    return null;
  }
}
