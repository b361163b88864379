import { type BigIntStats, createReadStream } from "node:fs";
import { opendir, stat } from "node:fs/promises";
import { join } from "node:path";
import type { InboxFile } from "@countonce/db/writes";
import { CountonceError } from "@countonce/pipeline-core";
import { FileChanged, type Store } from "./store.ts";

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

// The change time catches a file that was replaced by one of the same size and date, or made readable.
const signatureOf = (stats: BigIntStats): string => `${stats.size} ${stats.mtimeNs} ${stats.ctimeNs}`;

async function describe(location: string): Promise<InboxFile[]> {
  const stats = await stat(location, { bigint: true }).catch((error: unknown) => {
    // It has gone since it was listed, or is a link that leads nowhere.
    if (["ENOENT", "ELOOP"].includes(codeOf(error) ?? "")) return null;
    throw error;
  });
  if (!stats?.isFile()) return [];
  const modified_at = stats.mtime.toISOString();
  return [{ location, signature: signatureOf(stats), size: Number(stats.size), modified_at }];
}

async function requireUnchanged(file: InboxFile): Promise<void> {
  if ((await describe(file.location))[0]?.signature !== file.signature) throw new FileChanged();
}

/** A folder's own files. Its subfolders, where people keep what they have archived, are left alone. */
export function folderStore(folder: string): Store {
  const unreachable = (cause: unknown): CountonceError =>
    new CountonceError(
      "inbox_unreachable",
      `The folder ${folder} cannot be read (${codeOf(cause)}). Every worker needs it at that path.`,
      { cause },
    );
  return {
    async *list(pageSize, isWanted) {
      let page: string[] = [];
      const described = async (): Promise<InboxFile[]> => (await Promise.all(page.map(describe))).flat();
      try {
        for await (const { name } of await opendir(folder)) {
          if (isWanted(name)) page.push(join(folder, name));
          if (page.length < pageSize) continue;
          yield await described();
          page = [];
        }
        yield await described();
      } catch (error) {
        throw unreachable(error);
      }
    },

    async *read(file, signal) {
      try {
        await requireUnchanged(file);
        yield* createReadStream(file.location, { highWaterMark: 1024 ** 2, signal });
        await requireUnchanged(file);
      } catch (cause) {
        if (cause instanceof FileChanged || codeOf(cause) === "ENOENT") throw new FileChanged();
        if (codeOf(cause) !== "EACCES") throw unreachable(cause);
        throw new CountonceError(
          "unreadable_file",
          "The worker may not read this file. Change its permissions.",
          { cause },
        );
      }
    },
  };
}
