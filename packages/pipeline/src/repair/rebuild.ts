import type { Database } from "@countonce/db";
import { readSources } from "@countonce/db/reads";
import { type Rebuilt, rebuildSource } from "@countonce/db/writes";
import { CountonceError } from "@countonce/pipeline-core";
import { verify, verifyAndRecord } from "../verify.ts";
import { provenanceFor } from "./provenance.ts";

export type { Rebuilt };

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
