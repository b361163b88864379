import { createHash } from "node:crypto";
import { type Database, mayOnlyRead } from "@countonce/db";
import {
  MAX_EXAMPLES,
  readLastVerification,
  readMismatches,
  readReportMismatches,
  readSources,
  readStoredEvents,
  type StoredEvent,
  walkStoredFiles,
} from "@countonce/db/reads";
import {
  compareEntries,
  inSnapshot,
  recordVerification,
  type Transaction,
  tuneForBatch,
} from "@countonce/db/writes";
import {
  type Actor,
  CountonceError,
  DAY_MS,
  type Days,
  damagesFigures,
  dayOf,
  dayZoneOf,
  digestOfErased,
  hashOfPayload,
  type Mismatches,
  periodAround,
  requireRight,
  VERIFICATIONS,
  type Verification,
  type Zone,
} from "@countonce/pipeline-core";
import { verifyBooks } from "../books/verify.ts";
import { rereadEarlierFiles } from "../sources/updates.ts";

function note(mismatches: Mismatches, example: string): void {
  mismatches.differing++;
  if (mismatches.examples.length < MAX_EXAMPLES) mismatches.examples.push(example);
}

function eventDifference(
  { hash, day, payload, withdrawn_run_id, has_other_zone_rules }: StoredEvent,
  zone: Zone,
): string | null {
  const erased = payload.details?.erased;
  if (erased && digestOfErased(payload) !== erased) return "its payload is not what its erasure left";
  if (!erased && hashOfPayload(payload) !== hash) return "its payload does not give its hash";
  // A reload may have changed the zone since.
  if (withdrawn_run_id !== null) return null;
  const expected = dayOf(payload.ordered_at ?? "", zone);
  // Other zone rules may have put it across midnight. That is no damage, and reading its file again reports it.
  const isExcused = has_other_zone_rules && Math.abs(Date.parse(expected) - Date.parse(day)) === DAY_MS;
  return expected === day || isExcused ? null : `its day is ${day}, but ordered_at falls on ${expected}`;
}

async function verifyFiles(tx: Transaction): Promise<Mismatches> {
  const mismatches: Mismatches = { checked: 0, differing: 0, examples: [] };
  for await (const files of walkStoredFiles(tx)) {
    for (const file of files) {
      const hash = createHash("sha256");
      try {
        for await (const bytes of file.open()) hash.update(bytes);
      } catch (error) {
        if (!(error instanceof CountonceError)) throw error;
      }
      if (hash.digest("hex") !== (file.erasedCopy ?? file.fileSha256))
        note(mismatches, `the stored copy of ${file.fileName} is not what was delivered`);
    }
    mismatches.checked += files.length;
  }
  return mismatches;
}

async function verifyEvents(tx: Transaction, onProgress: (events: number) => void): Promise<Mismatches> {
  // In the same snapshot, or a reload meanwhile would have the old events judged by the new zone.
  const sources = new Map(
    (await readSources(tx)).map(({ id, name, settings }) => [
      id,
      { name, zone: dayZoneOf(settings.reading) },
    ]),
  );
  const mismatches: Mismatches = { checked: 0, differing: 0, examples: [] };
  for await (const events of readStoredEvents(tx)) {
    for (const event of events) {
      const source = sources.get(event.source_id);
      const difference = source ? eventDifference(event, source.zone) : "there is no such source";
      const withdrawal = event.withdrawn_run_id ? `, withdrawn by run ${event.withdrawn_run_id}` : "";
      if (difference)
        note(
          mismatches,
          `source ${source?.name ?? event.source_id}, event ${event.payload.event_id}${withdrawal}: ${difference}`,
        );
    }
    mismatches.checked += events.length;
    onProgress(mismatches.checked);
  }
  return mismatches;
}

async function verifyEntries(tx: Transaction): Promise<Mismatches> {
  const mismatches: Mismatches = { checked: 0, differing: 0, examples: [] };
  for (const source of await readSources(tx))
    mismatches.checked += await compareEntries(tx, source, (difference) =>
      note(mismatches, `source ${source.name}, ${difference}`),
    );
  return mismatches;
}

/** Recomputes everything from the ledger in one snapshot, so loads may go on. `onProgress` gets the number of events checked so far. */
export async function verify(
  db: Database,
  onProgress: (events: number) => void = () => {},
): Promise<Verification[]> {
  const found = await inSnapshot(db, async (tx) => {
    await tuneForBatch(tx);
    return {
      ledger: await verifyEvents(tx, onProgress),
      entries: await verifyEntries(tx),
      ...(await readMismatches(tx)),
      files: await verifyFiles(tx),
      books: await verifyBooks(tx),
    };
  });
  return (Object.keys(VERIFICATIONS) as Verification["check"][]).map((check) => ({ check, ...found[check] }));
}

/** The console shows the latest that was recorded, and one that differs raises an alert. */
export async function verifyAndRecord(
  db: Database,
  actor: Actor,
  onProgress?: (events: number) => void,
): Promise<Verification[]> {
  requireRight(actor, "verify");
  const began = performance.now();
  const results = await verify(db, onProgress);
  await recordVerification(db, results, actor.name, performance.now() - began).catch((error: unknown) => {
    // A role or session that may only read can still verify.
    if (!mayOnlyRead(error)) throw error;
  });
  await rereadEarlierFiles(db);
  return results;
}

/**
 * A close fixes its days' figures for good, and they may have been damaged since the last verification. So it first
 * compares their sums with one another. A difference is recorded as a failed verification, which stops the close.
 */
export async function verifyDays(db: Database, { from, to }: Days, actor: Actor): Promise<void> {
  if (damagesFigures((await readLastVerification(db))?.results ?? [])) return;
  const found = await inSnapshot(db, async (tx) => {
    await tuneForBatch(tx);
    return readReportMismatches(tx, {
      from: periodAround(from, "month").from,
      to: periodAround(to, "month").to,
    });
  });
  if (found.differing > 0) await recordVerification(db, [{ check: "report", ...found }], actor.name);
}
