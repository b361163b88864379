import type { Database } from "@countonce/db";
import type { FilterValues } from "@countonce/db/lists";
import { readSources } from "@countonce/db/reads";
import { type Pruning, pruneFiles, type Rebuilt, rebuildSource, setDismissed } from "@countonce/db/writes";
import { CountonceError, durationMs } from "@countonce/pipeline-core";
import { verify, verifyAndRecord } from "../verify.ts";
import { requireNote } from "./note.ts";
import { provenanceFor } from "./provenance.ts";

export type { Pruning, Rebuilt };

/** Returns how many problems were dismissed. */
export function dismiss(
  db: Database,
  filters: FilterValues,
  note: string | undefined,
  origin: string,
): Promise<number> {
  return setDismissed(db, filters, requireNote(note), origin);
}

export function reopen(db: Database, filters: FilterValues, origin: string): Promise<number> {
  return setDismissed(db, filters, null, origin);
}

/** Restores order facts and daily groups from the ledger, unless that is damaged too. */
export async function rebuild(db: Database, origin: string): Promise<Rebuilt[]> {
  const damage = (await verify(db))
    .filter(({ check }) => check === "ledger" || check === "runs")
    .flatMap(({ examples }) => examples);
  if (damage.length > 0) {
    throw new CountonceError(
      "check_failed",
      `Nothing was rebuilt, because the ledger itself is damaged (${damage[0]}), and totals made from it would be wrong. Restore the database from a backup.`,
    );
  }
  const rebuilt: Rebuilt[] = [];
  for (const source of await readSources(db))
    rebuilt.push(await rebuildSource(db, source, origin, await provenanceFor(db, source)));
  await verifyAndRecord(db, origin);
  return rebuilt;
}

export function prune(
  db: Database,
  olderThan: string,
  { origin, preview }: { origin: string; preview: boolean },
): Promise<Pruning> {
  const age = durationMs(olderThan);
  if (Number.isNaN(age)) throw new CountonceError("usage", "The age must be a duration, such as 90d.");
  return pruneFiles(db, age, origin, preview);
}
