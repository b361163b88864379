import { readFileSync, renameSync, writeFileSync } from "node:fs";

/** Null if the file, folder or process that `work` needs is not there. */
export function unlessMissing<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR" || code === "ESRCH") return null;
    throw error;
  }
}

export function readIfPresent(path: string): string | null {
  return unlessMissing(() => readFileSync(path, "utf8"));
}

/** Writes a file that only its owner can read, and that no reader sees half-written. */
export function writePrivately(path: string, text: string): void {
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, text, { mode: 0o600, flush: true });
  renameSync(draft, path);
}
