import type { Database, Spool } from "@countonce/db";
import { readFileBytes, readSources, readStoredFiles } from "@countonce/db/reads";
import { readFileStates } from "@countonce/db/writes";
import { CountonceError } from "@countonce/pipeline-core";
import { type ErasedCopy, type FileErasing, makeErasedCopy } from "./file.ts";
import { readingsOf } from "./readings.ts";
import { mayContainValue } from "./search.ts";

export interface FileToErase extends ErasedCopy {
  id: number;
  fileName: string;
  /** False if it has this very copy already, and holds a value only where that stays. */
  isChanged: boolean;
}

/** Searches the stored files, and spools an erased copy of each that needs one. It stores nothing. */
export class StoredFileSearch {
  readonly #db: Database;
  readonly #spool: Spool;
  readonly #searched = new Map<number, { state: string; found: FileToErase | null }>();

  constructor(db: Database, spool: Spool) {
    this.#db = db;
    this.#spool = spool;
  }

  /** A second call reads only the files that have come or changed since the first. */
  async run(erasing: Omit<FileErasing, "file">): Promise<FileToErase[]> {
    const db = this.#db;
    const [states, sources] = [await readFileStates(erasing.tx), await readSources(erasing.tx)];
    const stored = new Map((await readStoredFiles(db)).map((file) => [file.fileId, file]));
    for (const file of states) {
      const own = stored.get(file.id);
      if (!own || !file.is_stored) this.#searched.delete(file.id);
      else if (this.#searched.get(file.id)?.state !== file.state) {
        const bytes = { size: own.fileSize, open: () => readFileBytes(db, own) };
        const readings = await readingsOf(db, file, sources);
        try {
          const erased =
            (await mayContainValue(bytes, readings, erasing.finder, { toItsEnd: true })) &&
            (await makeErasedCopy({ ...erasing, file: bytes }, readings, this.#spool));
          const found = erased
            ? {
                ...erased,
                id: file.id,
                fileName: own.fileName,
                isChanged: erased.copy.sha256 !== own.erasedCopy,
              }
            : null;
          this.#searched.set(file.id, { state: file.state, found });
        } catch (error) {
          // A prune, or a delivery of the same file, may come while it is read. The second call sees what that left.
          const [now] = await readFileStates(erasing.tx, file.sha256);
          if (!(error instanceof CountonceError) || now?.state === file.state) throw error;
          this.#searched.delete(file.id);
        }
      }
    }
    return [...this.#searched.values()].flatMap(({ found }) => found ?? []);
  }
}
