import { createReadStream } from "node:fs";
import { readdir, stat, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import { CountonceError, isRefusal, isTemporaryName } from "@countonce/pipeline-core";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";

export const STANDARD_INPUT = "-";

function cannotRead(error: unknown): CountonceError {
  const [, reason = "an unknown error"] =
    getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
  return new CountonceError("unreadable_file", `It cannot be read: ${reason}.`, { cause: error });
}

/** A folder means its files, in name order. A path that cannot be read is kept, to be reported in its turn. */
export async function expandPath(path: string): Promise<string[]> {
  const names = path === STANDARD_INPUT ? null : await readdir(path).catch(() => null);
  if (!names) return [path];
  const files: string[] = [];
  for (const name of names.filter((entry) => !isTemporaryName(entry)).sort()) {
    const entry = await stat(join(path, name)).catch(() => null);
    if (!entry || entry.isFile()) files.push(join(path, name));
  }
  return files;
}

/** Standard input has no name and no time, and its size is not known. */
export async function describeFile(
  path: string,
): Promise<{ fileName: string; size: number; modifiedAt?: Date }> {
  if (path === STANDARD_INPUT) return { fileName: "stdin", size: 0 };
  try {
    const stats = await stat(path);
    // A pipe's own time is when it was made, which says nothing of the export.
    return { fileName: basename(path), size: stats.size, ...(stats.isFile() && { modifiedAt: stats.mtime }) };
  } catch (error) {
    throw cannotRead(error);
  }
}

/** `onRead` gets the number of bytes read so far. */
export async function* bytesOf(
  path: string,
  onRead: (bytes: number) => void = () => {},
): AsyncGenerator<Uint8Array> {
  let read = 0;
  try {
    for await (const bytes of path === STANDARD_INPUT
      ? process.stdin
      : createReadStream(path, { highWaterMark: 1024 ** 2 })) {
      read += bytes.length;
      onRead(read);
      yield bytes;
    }
  } catch (error) {
    throw cannotRead(error);
  }
}

const MAX_SETTINGS_BYTES = 1024 ** 2;

/** `what` is the kind of file, such as "a source file". */
export async function readSettingsFile(path: string, what: string): Promise<string> {
  try {
    if ((await describeFile(path)).size > MAX_SETTINGS_BYTES) {
      throw new CountonceError(
        "past_limit",
        `It is over 1 MiB, too large for ${what}. Order files go to \`countonce ingest\`.`,
      );
    }
    return legacyHookDecode(await buffer(bytesOf(path)));
  } catch (error) {
    throw isRefusal(error) ? new CountonceError("usage", `${path}: ${error.message}`) : error;
  }
}

export const cannotWrite =
  (path: string) =>
  ({ code }: NodeJS.ErrnoException): never => {
    const advice =
      code === "ENOENT" ? "Its folder does not exist." : "If it is open in a spreadsheet, close it.";
    throw new CountonceError("usage", `${path} cannot be written (${code}). ${advice}`);
  };

export function saveFile(path: string, content: Parameters<typeof writeFile>[1]): Promise<void> {
  return writeFile(path, content).catch(cannotWrite(path));
}
