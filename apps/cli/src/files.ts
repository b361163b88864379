import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { CountonceError } from "@countonce/pipeline-core/errors";

/** Hidden files, Office's lock files, and what Windows leaves in folders. */
const NOT_A_DELIVERY = /^(?:\.|~\$|Thumbs\.db$|desktop\.ini$)/i;

export function cannotRead(error: unknown): CountonceError {
  const [, reason = "an unknown error"] =
    getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
  return new CountonceError("unreadable_file", `It cannot be read: ${reason}.`, { cause: error });
}

/** A folder means its files, in name order. A path that cannot be read is kept, to be reported in its turn. */
export async function expandPath(path: string): Promise<string[]> {
  const names = await readdir(path).catch(() => null);
  if (!names) return [path];
  const files: string[] = [];
  for (const name of names.filter((entry) => !NOT_A_DELIVERY.test(entry)).sort()) {
    const entry = await stat(join(path, name)).catch(() => null);
    if (!entry || entry.isFile()) files.push(join(path, name));
  }
  return files;
}

export async function sizeOf(path: string): Promise<number> {
  try {
    return (await stat(path)).size;
  } catch (error) {
    throw cannotRead(error);
  }
}

/** `onRead` gets the number of bytes read so far. */
export async function* bytesOf(
  path: string,
  onRead: (bytes: number) => void = () => {},
): AsyncGenerator<Uint8Array> {
  const stream = createReadStream(path, { highWaterMark: 1024 ** 2 });
  try {
    for await (const bytes of stream) {
      onRead(stream.bytesRead);
      yield bytes;
    }
  } catch (error) {
    throw cannotRead(error);
  }
}
