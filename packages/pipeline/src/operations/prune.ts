import type { Database } from "@countonce/db";
import {
  type FileUse,
  readClock,
  readFileUses,
  readOldFiles,
  readSources,
  readStoredBytes,
  requireSource,
} from "@countonce/db/reads";
import { dropFileBytes, inTransaction, recordAction } from "@countonce/db/writes";
import { type Actor, CountonceError, durationMs, requireRight, unattended } from "@countonce/pipeline-core";
import { plural } from "@countonce/pipeline-core/display";
import { type Confirmable, type ConfirmOptions, confirming } from "./confirm.ts";

export interface Pruning {
  files: number;
  /** As stored, compressed. */
  bytes: number;
  /** Old enough, but kept: it has an open quarantine problem, or is a file of fixes. */
  kept_for_quarantine: number;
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
      const now = upTo ?? (await readClock(tx));
      const old = await readOldFiles(tx, now, age, !preview, sourceId);
      const ids = old.filter((file) => !file.is_needed).map((file) => file.id);
      const [bytes, sources] = [await readStoredBytes(tx, ids), [...(await readFileUses(tx, ids))]];
      covers([ids, sources], now);
      if (!preview && ids.length > 0) {
        await dropFileBytes(tx, ids);
        await recordAction(tx, {
          actor,
          sourceId,
          description: `pruned ${plural(ids.length, "file")} older than ${olderThan}`,
        });
      }
      return { files: ids.length, bytes, kept_for_quarantine: old.length - ids.length, sources };
    }),
  );
}

/** Prunes each source that says how long it keeps its files. */
export async function pruneByRetention(db: Database): Promise<void> {
  for (const { name, settings } of await readSources(db))
    if (settings.keep_files)
      await prune(db, settings.keep_files, { actor: unattended("keep_files"), preview: false, source: name });
}
