import type { Database } from "@countonce/db";
import { type Batch, readFileBytes, type Source } from "@countonce/db/reads";
import {
  type AlteredEvent,
  allowIdling,
  compareEntries,
  compareWithLedger,
  createStaging,
  dropStaging,
  findEditedOrder,
  inSnapshot,
  inTransaction,
  matchErasedEvents,
  noteRereadProblems,
  readErasures,
  type Transaction,
  tuneForBatch,
} from "@countonce/db/writes";
import {
  CountonceError,
  changedIdentitySettings,
  changedSettings,
  describeDayZone,
  isRefusal,
  payloadDifferences,
  quote,
  type ReadingSettings,
} from "@countonce/pipeline-core";
import { ADVICE, plural } from "@countonce/pipeline-core/display";
import { fillStaging } from "../commit/fill-staging.ts";
import { validateFile } from "../steps/validate-file.ts";

function describeAlteration(event: AlteredEvent): string {
  const prefix = `event ${quote(event.event_id)} (line ${event.line})`;
  if (event.new_message) return `${prefix} would be invalid: ${event.new_message}`;
  if (!event.new_payload) return `${prefix} would be filtered out, or merged into another`;
  const show = (value: string | null): string => (value === null ? "absent" : quote(value));
  const changes = payloadDifferences(event.payload, event.new_payload)
    .slice(0, 3)
    .map(({ field, standing, delivered }) => `${field} ${show(standing)} would be ${show(delivered)}`);
  if (event.day !== event.new_day) changes.push(`its day ${event.day} would be ${event.new_day}`);
  return `${prefix}: ${changes.join("; ")}`;
}

/** Reads a batch's file under the settings that it is given with. Null if its loaded events come out the same. */
export async function findAlteration(
  db: Database,
  batch: Batch,
  whileStaged?: (tx: Transaction, staging: string) => Promise<unknown>,
): Promise<{ altered: number; examples: string[] } | null> {
  const file = { reading: batch, size: batch.fileSize, open: () => readFileBytes(db, batch) };
  const events = await inTransaction(db, async (tx) => {
    await Promise.all([tuneForBatch(tx), allowIdling(tx)]);
    const table = await createStaging(tx, 0);
    await fillStaging(tx, table, false, (writer) => validateFile(file, writer));
    if ((await readErasures(tx)).values.length > 0)
      await matchErasedEvents(tx, { source: batch.sourceId, staging: table, plan: "lookups" });
    const altered = await compareWithLedger(tx, batch, table);
    await whileStaged?.(tx, table);
    await dropStaging(tx, table);
    return altered;
  });
  return events[0] ? { altered: events[0].altered, examples: events.map(describeAlteration) } : null;
}

async function findObjection(
  db: Database,
  batch: Batch,
  before: ReadingSettings,
  after: ReadingSettings,
): Promise<string | null> {
  try {
    const found = await findAlteration(db, { ...batch, settings: after }, (tx, staging) =>
      noteRereadProblems(tx, { batch: batch.id, staging, settings: JSON.stringify(after) }),
    );
    return (
      found &&
      [`It alters ${plural(found.altered, "event")} of ${batch.fileName}:`, ...found.examples].join("\n  ")
    );
  } catch (error) {
    if (!isRefusal(error)) throw error;
    // A shop may change how it saves its files. That alone gives no loaded event another identity.
    if (changedIdentitySettings(before, after).length === 0) return null;
    return `${batch.fileName} could no longer be read: ${error.message}`;
  }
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

/** Reads the source's loaded files again under new settings, and refuses unless every event comes out the same. */
export async function requireEventsUnaltered(
  db: Database,
  source: Source,
  after: ReadingSettings,
  batches: Batch[],
  onProgress: (share: number) => void,
): Promise<void> {
  const before = source.settings.reading;
  let objection = (await findMovedEdit(db, source, after)) ?? (await findMovedRefund(db, source, after));
  for (const [i, batch] of batches.entries()) {
    onProgress(i / batches.length);
    objection ??= await findObjection(db, batch, before, after);
  }
  if (objection !== null) {
    throw new CountonceError(
      "source_change_refused",
      `Source ${quote(source.name)} was not changed. The change to ${changedSettings(before, after).join(", ")} would ` +
        `give events already loaded another id, hash or day, so orders could count twice or move.\n${objection}\n` +
        `To read the stored files again under the new settings, ${ADVICE.reload}`,
    );
  }
}
