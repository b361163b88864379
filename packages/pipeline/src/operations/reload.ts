import type { Database } from "@countonce/db";
import {
  countEvents,
  countPrunedFiles,
  readClosedThrough,
  readDimensionStates,
  readSourceDigest,
  requireSource,
  type Source,
} from "@countonce/db/reads";
import {
  countOpenRows,
  insertVersion,
  lockSource,
  makeWorkTables,
  type RunScope,
  type Transaction,
} from "@countonce/db/writes";
import {
  type Actor,
  CountonceError,
  type ReadingSettings,
  requireRight,
  type SourceSettings,
  settingsJson,
} from "@countonce/pipeline-core";
import { compareMonths, type DimensionChange } from "@countonce/pipeline-core/display";
import type { SourceDefinition } from "@countonce/pipeline-core/source-file";
import { changeTotals } from "../commit/change-totals.ts";
import { type Effect, inConfirmedRepair, type RepairOptions } from "../commit/repair.ts";
import { compareAccounts, compareDimensions, readAccountTotals, readMonths } from "../report/changes.ts";
import { provenanceOfSource } from "../runs/provenance.ts";
import { requireFitsOthers } from "../sources/overlap.ts";
import { givesToday, hasOldPreset } from "../sources/updates.ts";
import { requireBasedOn } from "./apply-source.ts";
import type { Confirmable } from "./confirm.ts";
import { completeErasures } from "./erase.ts";
import { type Reread, readFilesAgain } from "./reload-files.ts";
import { restoreTexts } from "./restore-texts.ts";

export interface Reload extends Effect {
  files: number;
  /** If there are any, no file was read again, and the corrected preset reads only what arrives from now on. */
  pruned_files: number;
  events_before: number;
  events: number;
  quarantined_before: number;
  quarantined_after: number;
  dimension_changes: DimensionChange[];
}

export interface ReloadOptions extends RepairOptions<Reload> {
  actor: Actor;
  /** The version of the source that the new settings were made from. Default: the current one. */
  basedOn?: number;
  onProgress?: (share: number) => void;
}

/** A corrected preset gives each order the id that it had, so its events can stand beside those that the earlier one read. */
function takesOnlyItsPreset(was: Source, { reading }: SourceSettings): boolean {
  const orderIdOf = ({ fields }: ReadingSettings): string => settingsJson(fields?.order_id);
  return (
    hasOldPreset(was) && givesToday(was, reading) && orderIdOf(was.settings.reading) === orderIdOf(reading)
  );
}

/** The events stay as they were read. Their entries follow the new settings, as they always follow the source's. */
async function keepEvents(tx: Transaction, scope: RunScope): Promise<Reread> {
  await makeWorkTables(tx, {});
  await changeTotals(tx, { ...scope, plan: "scan", hasNewRules: true });
  const events = await countEvents(tx, scope.source);
  return { files: 0, events_before: events, events, withdrawn: 0, reopened: [] };
}

/** Reads a source's standing files again under new settings, and switches over in one step. Its loads wait meanwhile. */
export async function reload(
  db: Database,
  { name, settings }: SourceDefinition,
  yaml: string,
  { actor, basedOn, onProgress, ...options }: ReloadOptions,
): Promise<Confirmable<Reload>> {
  requireRight(actor, "change_sources");
  const was = await requireSource(db, name);
  if (was.is_sample)
    throw new CountonceError("invalid_source", "The bundled sample's source cannot be changed.");
  await requireFitsOthers(db, { name, settings });
  const source = { ...was, settings, version: was.version + 1 };
  const provenance = await provenanceOfSource(db, source);

  let reopened: number[] = [];
  const done = await inConfirmedRepair(db, "reload", options, async (repair, { covers }) => {
    const { tx } = repair;
    const version = await lockSource(tx, source.id);
    requireBasedOn(version, was.version);
    requireBasedOn(version, basedOn);
    const pruned_files = takesOnlyItsPreset(was, settings) ? await countPrunedFiles(tx, source.id) : 0;
    // The effect follows from these. A webhook that came since the preview is read as one that comes after the reload is.
    covers([
      source.id,
      version,
      provenance.rules,
      settings,
      pruned_files > 0,
      await readSourceDigest(tx, source.id),
      await readClosedThrough(tx, false),
    ]);
    // A change of `role` adds or removes all of the source's sales, and a change of `posts` all of its fees and payouts.
    const reported = async (own: SourceSettings, other: SourceSettings) => {
      const hasSales = own.role !== "check" || other.role === "check";
      const hasFees = own.posts !== false || other.posts === false;
      const of = hasSales ? (hasFees ? "all" : "orders") : hasFees && "providers";
      return {
        months: hasSales ? await readMonths(tx, name) : [],
        dimensions: hasSales ? await readDimensionStates(tx, source.id) : [],
        accounts: of ? await readAccountTotals(tx, name, of) : [],
      };
    };
    const before = await reported(was.settings, settings);
    await insertVersion(tx, source.id, version, settings, yaml);
    const quarantined_before = await countOpenRows(tx, source.id);
    const run = await repair.openRun({
      kind: "reload",
      source_id: source.id,
      file_name: `reload to version ${source.version}`,
      actor,
      provenance,
    });
    const scope = { run, source: source.id };
    const {
      withdrawn,
      reopened: reopenedNow,
      ...counts
    } = pruned_files > 0
      ? await keepEvents(tx, scope)
      : await readFilesAgain(db, { repair, outer: { ...scope, actor, provenance }, was, source }, onProgress);
    reopened = reopenedNow;
    const quarantined_after = await countOpenRows(tx, source.id);
    await repair.record({
      actor,
      sourceId: source.id,
      description: `reloaded the source as version ${source.version}`,
      run,
    });
    await repair.commit(scope, { status: "reloaded", withdrawn });
    const after = await reported(settings, was.settings);
    return {
      ...(await repair.effectOf(run, {
        report_changes: compareMonths(before.months, after.months),
        account_changes: compareAccounts(before.accounts, after.accounts),
      })),
      dimension_changes: compareDimensions(before.dimensions, after.dimensions),
      ...counts,
      pruned_files,
      quarantined_before,
      quarantined_after,
    };
  });
  if (!options.preview) await restoreTexts(db, reopened);
  // A new encoding may have shown an erased name. The reload stands if this fails, and the next command or a worker tries again.
  if (!options.preview) await completeErasures(db).catch(() => {});
  return done;
}
