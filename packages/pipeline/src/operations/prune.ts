import type { Database } from "@countonce/db";
import { type FileUse, type OldFiles, readClock, readSources, requireSource } from "@countonce/db/reads";
import {
  dropOldFiles,
  inTransaction,
  pickOldFiles,
  readOldFileUses,
  recordAction,
} from "@countonce/db/writes";
import { type Actor, CountonceError, durationMs, requireRight, unattended } from "@countonce/pipeline-core";
import { plural } from "@countonce/pipeline-core/display";
import { type Confirmable, type ConfirmOptions, confirming } from "./confirm.ts";

export interface Pruning extends OldFiles {
  sources: FileUse[];
}

/** Drops the bytes of files that have not been delivered or run for this long. The ledger and the decisions are never pruned. */
export async function prune(
  db: Database,
  olderThan: string,
  { actor, source, ...options }: ConfirmOptions & { actor: Actor; source?: string | undefined },
): Promise<Confirmable<Pruning>> {
  requireRight(actor, "prune");
  const age = durationMs(olderThan);
  if (Number.isNaN(age)) throw new CountonceError("usage", "The age must be a duration, such as 90d.");
  const sourceId = source === undefined ? null : (await requireSource(db, source)).id;
  return await confirming("prune", options, ({ preview, upTo, covers }) =>
    inTransaction(db, async (tx) => {
      // Files go on growing old, so the age counts from the time of the preview.
      // Date.parse drops the microseconds, so 1 ms more takes in a file that was stored just now.
      const now = upTo ?? Date.parse(await readClock(tx)) + 1;
      const { digest, ...old } = await pickOldFiles(tx, now, age, !preview, sourceId);
      const sources = [...(await readOldFileUses(tx))];
      covers([digest, sources], now);
      if (!preview && old.files > 0) {
        await dropOldFiles(tx);
        await recordAction(tx, {
          actor,
          sourceId,
          description: `pruned ${plural(old.files, "file")} older than ${olderThan}`,
        });
      }
      return { ...old, sources };
    }),
  );
}

/** Prunes each source that says how long it keeps its files. */
export async function pruneByRetention(db: Database): Promise<void> {
  for (const { name, settings } of await readSources(db))
    if (settings.keep_files)
      await prune(db, settings.keep_files, { actor: unattended("keep_files"), preview: false, source: name });
}
