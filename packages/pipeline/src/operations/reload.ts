import type { Database } from "@countonce/db";
import {
  type Batch,
  readClosedThrough,
  readDimensionStates,
  readFileBytes,
  readLastProblem,
  readSourceDigest,
  readStandingBatches,
  requireBatch,
  requireSource,
  type Source,
  type StandingBatch,
} from "@countonce/db/reads";
import {
  countOpenRows,
  endOutdatedDecisions,
  findNewConflicts,
  insertVersion,
  keepFilteredDecisions,
  lapseFixes,
  lockSource,
  noteQuarantinedLines,
  onlyRow,
  resumeFilteredDecisions,
  reviewProblems,
  reviewUnloaded,
  storeBatch,
  undoCommits,
  withdrawAllEvents,
  withdrawAllRecords,
} from "@countonce/db/writes";
import {
  type Actor,
  CountonceError,
  quote,
  type ReadingSettings,
  requireRight,
  settingsJson,
  type Versions,
} from "@countonce/pipeline-core";
import { compareMonths, type DimensionChange } from "@countonce/pipeline-core/display";
import type { SourceDefinition } from "@countonce/pipeline-core/source-file";
import { changeTotalsByWithdrawn, withdrawOrphans } from "../commit/change-totals.ts";
import { forgetUnrecorded, type Repeat } from "../commit/load-staged.ts";
import { type Effect, inConfirmedRepair, type Repair, type RepairOptions } from "../commit/repair.ts";
import { reopenUnopposed } from "../commit/settlement.ts";
import { compareDimensions, readMonths } from "../report/changes.ts";
import { provenanceOfBatch, provenanceOfSource } from "../runs/provenance.ts";
import { batchUnder } from "../sources/batch-under.ts";
import { requireFitsOthers } from "../sources/overlap.ts";
import { validateFile } from "../steps/validate-file.ts";
import { requireBasedOn } from "./apply-source.ts";
import type { Confirmable } from "./confirm.ts";
import { batchRow } from "./receive.ts";
import { restoreTexts } from "./restore-texts.ts";

export interface Reload extends Effect {
  files: number;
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

/** While ids stay the same, a row that was held back because of another file's event must go on waiting. */
function givesSameIds(before: ReadingSettings, after: ReadingSettings): boolean {
  const idsOf = ({ fields = {}, lines, line_id, snapshot, tie_break }: ReadingSettings): string => {
    const { event_id, order_id, updated_at, version } = fields;
    return settingsJson({ event_id, order_id, updated_at, version, lines, line_id, snapshot, tie_break });
  };
  return idsOf(before) === idsOf(after);
}

interface Reloading {
  repair: Repair;
  run: number;
  source: Source;
  actor: Actor;
  versions: Versions;
  repeat: Repeat;
}

/** Returns how many events the file adds. */
async function loadFileAgain(
  db: Database,
  { repair, run, source, actor, versions, repeat }: Reloading,
  batch: Batch,
  { file_name, rejects_conflicts }: StandingBatch,
  onProgress: (share: number) => void,
): Promise<number> {
  await storeBatch(repair.tx, batchRow(batch));
  const file = { reading: batch, size: batch.fileSize, open: () => readFileBytes(db, batch) };
  const staging = await repair.stage((writer) => validateFile(file, writer, onProgress));
  const part = {
    kind: "load",
    part_of: run,
    source_id: source.id,
    batch_id: batch.id,
    file_name,
    actor,
  } as const;
  const on_conflict = rejects_conflicts ? "reject-batch" : "quarantine-row";
  const { end, ...loaded } = await repair.loadAgain(
    { ...part, on_conflict, provenance: provenanceOfBatch(versions, batch) },
    staging,
    repeat,
  );
  const conflicts =
    rejects_conflicts && end.conflicts
      ? await findNewConflicts(repair.tx, { ...loaded, batch: batch.id })
      : [];
  if (conflicts.length === 0) return (end.new ?? 0) - (end.withdrawn ?? 0);
  const listed = conflicts.map(({ event_id, line }) => `${quote(event_id)} on line ${line}`).join(", ");
  throw new CountonceError(
    "source_change_refused",
    `it would be rejected, because event ids would have two payloads (${listed}).`,
  );
}

function naming({ file_name, batch_id }: StandingBatch, error: unknown): unknown {
  if (!(error instanceof CountonceError) || !["refused", "usage"].includes(error.kind)) return error;
  return new CountonceError(
    "source_change_refused",
    `Nothing was changed. Under the new settings ${file_name} (batch ${batch_id.slice(0, 12)}) cannot be loaded: ${error.message}`,
  );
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
    // The effect follows from these. A webhook that came since the preview is read as one that comes after the reload is.
    covers([
      source.id,
      version,
      provenance.rules,
      settings,
      await readSourceDigest(tx, source.id),
      await readClosedThrough(tx, false),
    ]);
    // A check's figures are in no report of sales, so a change of role adds or removes them all.
    const [wasCheck, isCheck] = [was.settings.role === "check", settings.role === "check"];
    const reported = async (isLeftOut: boolean) => ({
      months: isLeftOut ? [] : await readMonths(tx, name),
      dimensions: isLeftOut ? [] : await readDimensionStates(tx, source.id),
    });
    const before = await reported(wasCheck && !isCheck);
    await insertVersion(tx, source.id, version, settings, yaml);
    const standing = await readStandingBatches(tx, source.id);
    const quarantined_before = await countOpenRows(tx, source.id);
    const run = await repair.openRun({
      kind: "reload",
      source_id: source.id,
      file_name: `reload to version ${source.version}`,
      actor,
      provenance,
    });
    const scope = { run, source: source.id };

    // Note which lines are left out, and then empty the source.
    await endOutdatedDecisions(tx, scope);
    await noteQuarantinedLines(tx, { ...scope, which: "all" });
    const resumed = (await resumeFilteredDecisions(tx, scope)).map(({ decision_id }) => decision_id);
    await undoCommits(tx, scope);
    await withdrawAllRecords(tx, scope);
    const { withdrawn } = onlyRow(await withdrawAllEvents(tx, scope));
    await changeTotalsByWithdrawn(tx, scope, withdrawn);

    // Load each file again, in its first order. Batches of one file under different settings are one batch now.
    const keepsWaiting = givesSameIds(was.settings.reading, settings.reading);
    const repeat = { by: "reload", afterProblem: await readLastProblem(tx), keepsWaiting } as const;
    const reloading = { repair, run, source, actor, versions: provenance, repeat };
    const loaded = new Set<string>();
    let events = 0;
    for (const [position, earlier] of standing.entries()) {
      try {
        const batch = batchUnder(source, {
          ...(await requireBatch(db, earlier.batch_id)),
          fileName: earlier.file_name,
        });
        if (loaded.has(batch.id)) continue;
        loaded.add(batch.id);
        events += await loadFileAgain(db, reloading, batch, earlier, (share) =>
          onProgress?.((position + share) / standing.length),
        );
      } catch (error) {
        throw naming(earlier, error);
      }
    }

    // A row that the new settings leave out takes its fix out of the totals, but keeps its decision.
    const lapsed = await lapseFixes(tx, { decisions: [...resumed, ...(await forgetUnrecorded(tx, scope))] });
    await keepFilteredDecisions(tx, scope);
    const fixesGone = lapsed.count > 0 ? await withdrawOrphans(tx, scope) : 0;
    reopened = await reopenUnopposed(tx, scope);
    await reviewProblems(tx, { ...scope, problems: "all" });
    await reviewUnloaded(tx, source.id);
    const quarantined_after = await countOpenRows(tx, source.id);
    await repair.record({
      actor,
      sourceId: source.id,
      description: `reloaded the source as version ${source.version}`,
      run,
    });
    await repair.commit(scope, { status: "reloaded", withdrawn: withdrawn + fixesGone });
    const after = await reported(isCheck && !wasCheck);
    return {
      ...(await repair.effectOf(run)),
      report_changes: compareMonths(before.months, after.months),
      dimension_changes: compareDimensions(before.dimensions, after.dimensions),
      files: loaded.size,
      events_before: withdrawn,
      events: events - fixesGone,
      quarantined_before,
      quarantined_after,
    };
  });
  if (!options.preview) await restoreTexts(db, reopened);
  return done;
}
