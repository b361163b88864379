import { type Database, explainError, mayOnlyRead } from "@countonce/db";
import { type Batch, readSources, type Source, walkUnreadBatches } from "@countonce/db/reads";
import {
  findStandingFragment,
  inTransaction,
  noteIfAllReread,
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
import { parseSourceFile, type SourceDefinition } from "@countonce/pipeline-core/source-file";
import { lineKeyOf } from "../commit/fragments.ts";
import { type Comparison, compareFiles } from "./compare-files.ts";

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
    await noteIfAllReread(db);
  } catch (error) {
    // A role or session that may only read can still verify.
    if (!mayOnlyRead(error) && explainError(error).code !== "database_unusable") throw error;
  }
}
