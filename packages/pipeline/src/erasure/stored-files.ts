import type { Database, Spool } from "@countonce/db";
import { type Batch, readBatchesOfFiles, readSources, type Walked } from "@countonce/db/reads";
import { type FileState, noteSearched, readFileState, walkUnsearchedFiles } from "@countonce/db/writes";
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

type Erasing = Omit<FileErasing, "file">;

/** Searches the stored files, and spools an erased copy of each that needs one. It stores nothing. */
export class StoredFileSearch {
  readonly #db: Database;
  readonly #spool: Spool;
  readonly #found = new Map<number, FileToErase>();

  constructor(db: Database, spool: Spool) {
    this.#db = db;
    this.#spool = spool;
  }

  /** A second call in the same transaction reads only the files that have come or changed since the first. */
  async run(erasing: Erasing): Promise<FileToErase[]> {
    const { tx } = erasing;
    for await (const files of walkUnsearchedFiles(this.#db, tx)) {
      const sources = await readSources(tx);
      const batches = new Map(files.map(({ fileId }): [number, Batch[]] => [fileId, []]));
      for (const batch of await readBatchesOfFiles(tx, [...batches.keys()]))
        batches.get(batch.fileId)?.push(batch);
      const searched: FileState[] = [];
      for (const file of files) {
        this.#found.delete(file.fileId);
        try {
          if (!file.prunedAt)
            await this.#search(erasing, file, readingsOf(file, batches.get(file.fileId) ?? [], sources));
          searched.push(file);
        } catch (error) {
          // A prune, or a delivery of the same file, may come while it is read. The second call sees what that left.
          if (
            !(error instanceof CountonceError) ||
            (await readFileState(tx, file.fileSha256))?.state === file.state
          )
            throw error;
        }
      }
      await noteSearched(tx, searched);
    }
    return [...this.#found.values()].sort((a, b) => a.id - b.id);
  }

  async #search(erasing: Erasing, file: Walked<FileState>, readings: Batch[]): Promise<void> {
    if (!(await mayContainValue(file, readings, erasing.finder, { toItsEnd: true }))) return;
    const erased = await makeErasedCopy({ ...erasing, file }, readings, this.#spool);
    const { fileId: id, fileName, erasedCopy } = file;
    this.#found.set(id, { ...erased, id, fileName, isChanged: erased.copy.sha256 !== erasedCopy });
  }
}
