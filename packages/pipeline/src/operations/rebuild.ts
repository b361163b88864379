import type { Database } from "@countonce/db";
import { readSources, type Source } from "@countonce/db/reads";
import {
  lockSource,
  makeWorkTables,
  mendFacts,
  mendRunCounts,
  mendSums,
  recordAction,
  rewriteEntries,
} from "@countonce/db/writes";
import { type Actor, CountonceError, isRebuildable, requireRight } from "@countonce/pipeline-core";
import { inRepair } from "../commit/repair.ts";
import { provenanceOfSource } from "../runs/provenance.ts";
import { verify, verifyAndRecord } from "./verify.ts";

export interface Rebuilt {
  source: string;
  facts_mended: number;
  groups_mended: number;
  /** Set if the movements no longer added up, so that a run had to record the difference. */
  run_id: number | null;
}

async function rebuildSource(db: Database, source: Source, actor: Actor): Promise<Rebuilt> {
  const provenance = await provenanceOfSource(db, source);
  return inRepair(db, { preview: false }, async (repair) => {
    const { tx } = repair;
    await lockSource(tx, source.id);
    const facts_mended = await mendFacts(tx, source.id);
    await mendRunCounts(tx, source.id);
    await rewriteEntries(tx, source.id);
    await makeWorkTables(tx, {});
    const { groups: groups_mended, changes } = await mendSums(tx, source.id);
    await recordAction(tx, {
      actor,
      sourceId: source.id,
      description: `rebuilt: mended ${facts_mended} facts and ${groups_mended} groups`,
    });
    const rebuilt = { source: source.name, facts_mended, groups_mended };
    if (changes === 0) return { ...rebuilt, run_id: null };
    const run = await repair.openRun({
      kind: "rebuild",
      source_id: source.id,
      file_name: "rebuild",
      actor,
      provenance,
    });
    await repair.commit({ run, source: source.id }, { status: "rebuilt" });
    return { ...rebuilt, run_id: run };
  });
}

/** Restores order facts, daily groups and the report from the ledger, unless that is damaged too. */
export async function rebuild(db: Database, actor: Actor): Promise<Rebuilt[]> {
  requireRight(actor, "rebuild");
  const results = await verify(db);
  const damaged = results.find(
    ({ check }) => ["ledger", "runs", "periods"].includes(check) && !isRebuildable(results, [check]),
  );
  if (damaged) {
    throw new CountonceError(
      "check_failed",
      `Nothing was rebuilt, because ${damaged.check === "periods" ? "the record of closed periods" : "the ledger itself"} is damaged (${damaged.examples[0]}), and totals made from it would be wrong. Restore the database from a backup.`,
    );
  }
  const rebuilt: Rebuilt[] = [];
  for (const source of await readSources(db)) rebuilt.push(await rebuildSource(db, source, actor));
  await verifyAndRecord(db, actor);
  return rebuilt;
}
