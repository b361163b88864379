import { basename, join } from "node:path/posix";
import { promisify } from "node:util";
import type { InboxFile } from "@countonce/db/writes";
import { CountonceError, type InboxSettings, type SftpAddress } from "@countonce/pipeline-core";
import ssh2, { type FileEntryWithStats, type SFTPWrapper, type Stats } from "ssh2";
import { download } from "./sftp-download.ts";
import { openSession, type SftpSession } from "./sftp-session.ts";
import { FileChanged, type Store } from "./store.ts";

const { EOF, NO_SUCH_FILE, PERMISSION_DENIED } = ssh2.utils.sftp.STATUS_CODE;

/** The server's answer to one request. A lost connection has none. */
function statusOf(error: unknown): number | undefined {
  const { code } = error as { code?: unknown };
  return typeof code === "number" ? code : undefined;
}

const signatureOf = ({ size, mtime }: Stats): string => `${size} ${mtime}`;

const stat = (sftp: SFTPWrapper, path: string): Promise<Stats> => promisify(sftp.stat).call(sftp, path);

/** As many as the server gives at once. Null after the last. */
function nextEntries(sftp: SFTPWrapper, handle: Buffer): Promise<FileEntryWithStats[] | null> {
  return new Promise((resolve, reject) =>
    sftp.readdir(handle, (error, entries) =>
      error && statusOf(error) !== EOF ? reject(error) : resolve(error ? null : entries),
    ),
  );
}

/** A folder's own files on an SFTP server, all read over one connection. */
export function sftpStore(address: SftpAddress, inbox: InboxSettings): Store {
  const { folder, user } = address;
  const root = inbox.path.replace(/\/?$/, "/");
  let session: SftpSession | undefined;

  /** The connection is closed if the work is given up, since nothing else ends a request that gets no answer. */
  async function* connected<Item>(
    signal: AbortSignal,
    work: (sftp: SFTPWrapper) => AsyncIterable<Item>,
  ): AsyncGenerator<Item> {
    if (!session?.isOpen()) session = await openSession(address, inbox, signal);
    const { sftp, close } = session;
    signal.addEventListener("abort", close);
    try {
      yield* work(sftp);
    } catch (error) {
      if (error instanceof CountonceError || error instanceof FileChanged) throw error;
      throw new CountonceError(
        "inbox_unreachable",
        `The connection to ${inbox.path} was lost. The next sweep goes on from there.`,
        { cause: error },
      );
    } finally {
      signal.removeEventListener("abort", close);
    }
  }

  async function describe(sftp: SFTPWrapper, { filename, attrs }: FileEntryWithStats): Promise<InboxFile[]> {
    // A listing describes a link and not its file, and a server may leave any attribute out of it.
    const isDescribed =
      !attrs.isSymbolicLink() && [attrs.mode, attrs.size, attrs.mtime].every((value) => value !== undefined);
    const stats = isDescribed
      ? attrs
      : await stat(sftp, join(folder, filename)).catch((error: unknown) => {
          if (statusOf(error) === undefined) throw error;
          // A file that is only denied stays in, so that reading it reports that.
          return statusOf(error) === NO_SUCH_FILE ? null : attrs;
        });
    // A server that gives no mode gives no type either.
    if (!stats || !(stats.isFile() || stats.isSymbolicLink() || stats.mode === undefined)) return [];
    const modified_at = new Date((stats.mtime ?? 0) * 1000).toISOString();
    return [{ location: root + filename, signature: signatureOf(stats), size: stats.size ?? 0, modified_at }];
  }

  function explainFolder(error: unknown): unknown {
    const status = statusOf(error);
    if (status === undefined) return error;
    const fault =
      status === NO_SUCH_FILE
        ? "is no folder on the server. Write the whole path as the account sees it, or start it with /~/ for one in its home"
        : status === PERMISSION_DENIED
          ? `may not be listed by ${user}. Change the folder's permissions on the server`
          : `cannot be listed (SFTP status ${status}). Check that it is a folder, and see the server's log`;
    return new CountonceError("inbox_unusable", `${inbox.path} ${fault}.`);
  }

  function explainFile(error: unknown, name: string): unknown {
    const status = statusOf(error);
    if (status === undefined) return error;
    // A name that is not UTF-8 is listed with this in place of its bytes, and so cannot be asked for.
    if (status === NO_SUCH_FILE && !name.includes("\uFFFD")) return new FileChanged();
    const fault =
      status === NO_SUCH_FILE
        ? "The file's name is not in UTF-8, so it cannot be asked for. Rename it."
        : status === PERMISSION_DENIED
          ? `The account ${user} may not read this file. Change its permissions on the server.`
          : `The server will not give out this file (SFTP status ${status}), as when a program has it open. A later tick tries again.`;
    return new CountonceError("unreadable_file", fault);
  }

  async function requireUnchanged(sftp: SFTPWrapper, path: string, file: InboxFile): Promise<void> {
    const stats = await stat(sftp, path);
    if (signatureOf(stats) !== file.signature) throw new FileChanged();
    if (stats.size !== undefined) return;
    throw new CountonceError(
      "unreadable_file",
      "The server does not give this file's size, so a part of it could pass for the whole. Deliver it another way.",
    );
  }

  return {
    list: (pageSize, isWanted, signal) =>
      connected(signal, async function* (sftp) {
        try {
          const handle = await promisify(sftp.opendir).call(sftp, folder);
          for (;;) {
            const entries = await nextEntries(sftp, handle);
            if (!entries) break;
            // Two names that are not UTF-8 may come out alike, and a page must have each name once.
            const byName = new Map(entries.map((entry) => [entry.filename, entry]));
            const wanted = [...byName.values()].filter(({ filename }) => isWanted(filename));
            // An empty page too shows that the server still answers.
            do {
              yield (
                await Promise.all(wanted.splice(0, pageSize).map((entry) => describe(sftp, entry)))
              ).flat();
            } while (wanted.length > 0);
          }
          sftp.close(handle, () => {});
        } catch (error) {
          throw explainFolder(error);
        }
      }),

    read: (file, signal) =>
      connected(signal, async function* (sftp) {
        const name = basename(file.location);
        const path = join(folder, name);
        let handle: Buffer | undefined;
        try {
          await requireUnchanged(sftp, path, file);
          handle = await promisify<string, "r", Buffer>(sftp.open).call(sftp, path, "r");
          yield* download(sftp, handle, file.size);
          await requireUnchanged(sftp, path, file);
        } catch (error) {
          throw explainFile(error, name);
        } finally {
          if (handle) sftp.close(handle, () => {});
        }
      }),

    close: () => session?.close(),
  };
}
