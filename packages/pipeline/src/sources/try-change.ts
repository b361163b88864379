import type { Database } from "@countonce/db";
import { type Batch, lastCommitNumber, type Source, walkStandingBatches } from "@countonce/db/reads";
import { compareEntries, findEditedOrder, inSnapshot, inTransaction, onlyRow } from "@countonce/db/writes";
import {
  CountonceError,
  changedIdentitySettings,
  changedSettings,
  describeDayZone,
  isRefusal,
  quote,
  type ReadingSettings,
} from "@countonce/pipeline-core";
import { ADVICE, plural } from "@countonce/pipeline-core/display";
import { type Comparison, compareFiles } from "./compare-files.ts";

function objectionTo(
  { file, error, altered, examples }: Comparison<Batch>,
  changesIdentity: boolean,
): string | null {
  if (!error)
    return altered > 0
      ? [`It alters ${plural(altered, "event")} of ${file.fileName}:`, ...examples].join("\n  ")
      : null;
  if (!isRefusal(error)) throw error;
  // A shop may change how it saves its files. That alone gives no loaded event another identity.
  return changesIdentity ? `${file.fileName} could no longer be read: ${error.message}` : null;
}

/** A refund's day is no part of its event, so another zone or rule can move it while every event stays the same. */
async function findMovedRefund(db: Database, source: Source, after: ReadingSettings): Promise<string | null> {
  const before = source.settings.reading;
  if (describeDayZone(before) === describeDayZone(after) && before.amount_changes === after.amount_changes)
    return null;
  let moved: string | null = null;
  await inSnapshot(db, (tx) =>
    compareEntries(tx, { ...source, settings: { reading: after } }, (difference) => {
      moved ??= `It moves a refund of ${difference.split(": its")[0]} to another day.`;
    }),
  );
  return moved;
}

async function findMovedEdit(db: Database, source: Source, after: ReadingSettings): Promise<string | null> {
  if (source.settings.reading.amount_changes === after.amount_changes) return null;
  const order = await findEditedOrder(db, source.id);
  return order === undefined
    ? null
    : `The amount of order ${quote(order)} has changed, and would be reported otherwise.`;
}

/**
 * Reads again, under new settings, the files that a source has loaded since a commit number. It refuses unless every
 * event comes out the same. Returns the commit number up to which they have now been tried.
 */
export async function requireEventsUnaltered(
  db: Database,
  source: Source,
  after: ReadingSettings,
  since: number,
  onProgress: (share: number) => void,
): Promise<number> {
  const before = source.settings.reading;
  function refuseFor(objection: string | null): void {
    if (objection === null) return;
    throw new CountonceError(
      "source_change_refused",
      `Source ${quote(source.name)} was not changed. The change to ${changedSettings(before, after).join(", ")} would ` +
        `give events already loaded another id, hash or day, so orders could count twice or move.\n${objection}\n` +
        `To read the stored files again under the new settings, ${ADVICE.reload}`,
    );
  }

  const through = await lastCommitNumber(db);
  refuseFor((await findMovedEdit(db, source, after)) ?? (await findMovedRefund(db, source, after)));
  const changesIdentity = changedIdentitySettings(before, after).length > 0;
  await inTransaction(db, async (tx) => {
    let tried = 0;
    for await (const group of compareFiles(tx, walkStandingBatches(db, tx, source.id, since), after)) {
      for (const one of group) refuseFor(objectionTo(one, changesIdentity));
      tried += group.length;
      onProgress(tried / onlyRow(group).file.total);
    }
  });
  return through;
}
