import type { Database } from "@countonce/db";
import {
  MAX_EXAMPLES,
  type Mismatches,
  readMismatches,
  readSources,
  type Source,
  type StoredEvent,
} from "@countonce/db/reads";
import { canonicalJson, dayOf, dayZoneName, sha256, type TextJson, Zone } from "@countonce/pipeline-core";

export const VERIFICATIONS = {
  ledger: "Each event's hash and day match its payload",
  runs: "Each run's new events are in the ledger",
  facts: "Order facts match the ledger",
  groups: "Daily groups match the order facts",
  history: "The recorded changes add up to the daily groups",
} as const;

export interface Verification extends Mismatches {
  check: keyof typeof VERIFICATIONS;
}

function eventDifference({ hash, day, payload }: StoredEvent, zone: Zone): string | null {
  if (sha256(canonicalJson(payload as TextJson)) !== hash) return "its payload does not give its hash";
  const expected = dayOf(payload.ordered_at ?? "", zone);
  return expected === day ? null : `its day is ${day}, but ordered_at falls on ${expected}`;
}

/** Recomputes everything from the ledger. `onProgress` gets the number of events checked so far. */
export async function verify(
  db: Database,
  onProgress: (events: number) => void = () => {},
): Promise<Verification[]> {
  const ledger: Mismatches = { checked: 0, differing: 0, examples: [] };
  const known = new Map<number, { name: string; zone: Zone }>();
  const learn = (sources: Source[]): void => {
    for (const { id, name, settings } of sources)
      known.set(id, { name, zone: new Zone(dayZoneName(settings.reading)) });
  };

  const rest = await readMismatches(db, async (events) => {
    // Read after the snapshot began, so that no source in it is missing.
    if (known.size === 0) learn(await readSources(db));
    for (const event of events) {
      const source = known.get(event.source_id);
      const difference = source ? eventDifference(event, source.zone) : "there is no such source";
      if (difference === null) continue;
      ledger.differing++;
      if (ledger.examples.length === MAX_EXAMPLES) continue;
      ledger.examples.push(
        `source ${source?.name ?? event.source_id}, event ${event.payload.event_id}: ${difference}`,
      );
    }
    ledger.checked += events.length;
    onProgress(ledger.checked);
  });
  const found = { ledger, ...rest };
  return (Object.keys(VERIFICATIONS) as Verification["check"][]).map((check) => ({ check, ...found[check] }));
}
