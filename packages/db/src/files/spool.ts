import { randomUUID } from "node:crypto";
import { unlinkSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CountonceError } from "@countonce/pipeline-core";
import { type PackedChunk, packChunk, unpackChunk } from "./chunk.ts";

/** Most files and exports fit, and so never touch the disk. */
const MEMORY_BYTES = 4 * 1024 ** 2;

/** Fetches a chunk from its spool. */
export type SpooledChunk = () => Promise<PackedChunk>;

/** The file loses its name at once, so nothing stays behind however the process ends. */
async function openNamelessFile(): Promise<FileHandle> {
  const path = join(tmpdir(), `countonce-${randomUUID()}`);
  const file = await open(path, "wx+", 0o600);
  unlinkSync(path);
  return file;
}

function cannotSpool(cause: unknown): CountonceError {
  const reason = (cause as NodeJS.ErrnoException | undefined)?.code ?? "data was lost";
  return new CountonceError(
    "setup_failed",
    `The temporary folder ${tmpdir()} cannot be used (${reason}). Free some space there, or set TMPDIR to another.`,
    { cause },
  );
}

/** Holds bytes, compressed, between Postgres and a client, so that no connection waits on a slow one. */
export class Spool {
  #file: Promise<FileHandle> | undefined;
  #memoryLeft: number;
  #onDisk = 0;
  #closed = false;

  constructor(memoryBytes = MEMORY_BYTES) {
    this.#memoryLeft = memoryBytes;
  }

  async keep(bytes: Buffer): Promise<SpooledChunk> {
    const { packed, crc32 } = await packChunk(bytes);
    if (this.#closed) throw new Error("The spool is closed.");
    const { length } = packed;
    if (length <= this.#memoryLeft) {
      this.#memoryLeft -= length;
      // Copied, because the compressor's result is part of a far larger buffer.
      return fromMemory({ packed: Buffer.from(packed), crc32 });
    }
    const position = this.#onDisk;
    this.#onDisk += length;
    try {
      this.#file ??= openNamelessFile();
      const file = await this.#file;
      // A write to a disk that is filling up may take only a part.
      for (let done = 0; done < length; )
        done += (await file.write(packed, done, length - done, position + done)).bytesWritten;
      return fromFile(file, position, length, crc32);
    } catch (cause) {
      throw cannotSpool(cause);
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    await (await this.#file?.catch(() => null))?.close();
  }
}

function fromMemory(chunk: PackedChunk): SpooledChunk {
  return async () => chunk;
}

function fromFile(file: FileHandle, position: number, length: number, crc32: number): SpooledChunk {
  return async () => {
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, position);
    if (bytesRead < length) throw cannotSpool(undefined);
    return { packed: buffer, crc32 };
  };
}

/** The bytes that were kept. */
export async function unspool(chunk: SpooledChunk): Promise<Buffer> {
  const bytes = await unpackChunk(await chunk());
  if (!bytes) throw cannotSpool(undefined);
  return bytes;
}

export async function withSpool<Result>(
  work: (spool: Spool) => Promise<Result>,
  memoryBytes?: number,
): Promise<Result> {
  const spool = new Spool(memoryBytes);
  try {
    return await work(spool);
  } finally {
    await spool.close();
  }
}
