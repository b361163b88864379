import { type Database, explainError } from "@countonce/db";
import {
  type Batch,
  readEarlierBatches,
  readSources,
  type Source,
  walkUnreadBatches,
} from "@countonce/db/reads";
import {
  findStandingFragment,
  inTransaction,
  type Rereading,
  recordRereadings,
  requireRowsCountOnce,
  type Transaction,
} from "@countonce/db/writes";
import {
  CountonceError,
  changedSettings,
  isRefusal,
  quote,
  type ReadingSettings,
} from "@countonce/pipeline-core";
import { plural } from "@countonce/pipeline-core/display";
import { parseSourceFile, type SourceDefinition } from "@countonce/pipeline-core/source-file";
import { lineKeyOf } from "../commit/fragments.ts";
import { type Comparison, compareFiles } from "./compare-files.ts";

/** A source whose stored data today's release would, or might, read otherwise. */
export interface SourceUpdate {
  source: string;
  /** `unread`: it has files that `verify` has not read again yet. For the others, a reload is the cure. */
  cause: "preset" | "files" | "unread";
  message: string;
}

/** What the source's stored file gives today. Its inbox stays as stored, since a relative path was fixed then. */
export function definitionToday({ name, yaml, settings: { inbox } }: Source): SourceDefinition {
  const { settings } = parseSourceFile(yaml, `${name}.yaml`);
  return { name, settings: { ...settings, ...(inbox && { inbox }) } };
}

/** Whether its stored file would give these reading settings today. One that is no longer valid gives none. */
export function givesToday(source: Source, reading: ReadingSettings): boolean {
  try {
    return changedSettings(definitionToday(source).settings.reading, reading).length === 0;
  } catch (error) {
    if (error instanceof CountonceError) return false;
    throw error;
  }
}

/** Whether its preset has been corrected since it was applied. */
export function hasOldPreset(source: Source): boolean {
  return source.settings.preset !== undefined && !givesToday(source, source.settings.reading);
}

export async function readSourceUpdates(db: Database): Promise<SourceUpdate[]> {
  const [sources, earlier] = await Promise.all([readSources(db), readEarlierBatches(db)]);
  return sources.flatMap((source): SourceUpdate[] => {
    const own = earlier.filter((batch) => batch.sourceId === source.id);
    const misread = own.filter((batch) => batch.difference);
    const unread = own.filter((batch) => !batch.isReread && !batch.prunedAt);
    const update = (cause: SourceUpdate["cause"], message: string): SourceUpdate[] => [
      { source: source.name, cause, message },
    ];
    if (hasOldPreset(source))
      return update(
        "preset",
        `It reads by an earlier ${source.settings.preset} preset, which has been corrected since.`,
      );
    if (misread[0])
      return update(
        "files",
        `Today's rules read ${plural(misread.length, "of its files", "of its files")} otherwise. ${misread[0].difference}`,
      );
    return unread.length > 0
      ? update(
          "unread",
          `An earlier release loaded ${plural(unread.length, "of its files", "of its files")}.`,
        )
      : [];
  });
}

async function differenceIn(
  tx: Transaction,
  { file, error, examples }: Comparison<Batch>,
): Promise<string | null> {
  try {
    // Webhooks share no rows with another source, and have no orders of several lines.
    if (!file.isGathered) await requireRowsCountOnce(tx, file.id);
    if (error) throw error;
  } catch (thrown) {
    if (!isRefusal(thrown)) throw thrown;
    return `${file.fileName} would be refused: ${thrown.message}`;
  }
  if (examples[0]) return `In ${file.fileName}, ${examples[0]}`.replace(/\.?$/, ".");
  const lineKey = file.isGathered ? null : lineKeyOf(file.settings);
  const order = lineKey !== null && (await findStandingFragment(tx, file, lineKey));
  return order ? `${file.fileName} has only a part of order ${quote(order)}, which replaced the rest.` : null;
}

async function rereadSource(db: Database, tx: Transaction, source: number): Promise<void> {
  for await (const group of compareFiles(tx, walkUnreadBatches(db, tx, source))) {
    const found: Rereading[] = [];
    // A damaged file is for `verify` to report.
    for (const one of group.filter(({ error }) => error?.code !== "database_unusable"))
      found.push({ batch_id: one.file.id, difference: await differenceIn(tx, one) });
    // Outside the transaction, so that it is kept if this is cut short.
    await recordRereadings(db, found);
  }
}

/** Reads each file that was loaded under earlier rules once under today's, and records whether that changes its events. */
export async function rereadEarlierFiles(db: Database): Promise<void> {
  try {
    for (const { id, is_sample } of await readSources(db))
      if (!is_sample) await inTransaction(db, (tx) => rereadSource(db, tx, id));
  } catch (error) {
    // A role that may only read can still verify.
    if (explainError(error).code !== "database_unusable") throw error;
  }
}
