// The work of a reload: it empties a source, and loads its standing files again.

import type { Database } from "@countonce/db";
import {
  type Batch,
  readFileBytes,
  readLastProblem,
  readStandingBatches,
  requireBatch,
  type Source,
  type StandingBatch,
} from "@countonce/db/reads";
import {
  applyDimensionsToClosedDays,
  endOutdatedDecisions,
  findNewConflicts,
  keepFilteredDecisions,
  lapseFixes,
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
  dimensionNames,
  quote,
  type ReadingSettings,
  settingsJson,
  type Versions,
} from "@countonce/pipeline-core";
import { changeTotalsByWithdrawn, withdrawOrphans } from "../commit/change-totals.ts";
import { forgetUnrecorded, type Repeat } from "../commit/load-staged.ts";
import type { Repair } from "../commit/repair.ts";
import { reopenUnopposed } from "../commit/settlement.ts";
import { provenanceOfBatch } from "../runs/provenance.ts";
import { batchUnder } from "../sources/batch-under.ts";
import { validateFile } from "../steps/validate-file.ts";
import { batchRow } from "./receive.ts";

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
  was: Source;
  source: Source;
  actor: Actor;
  versions: Versions;
}

/** Returns how many events the file adds. */
async function loadFileAgain(
  db: Database,
  { repair, run, source, actor, versions, repeat }: Reloading & { repeat: Repeat },
  batch: Batch,
  { file_name, rejects_conflicts }: StandingBatch,
  onProgress: (share: number) => void,
): Promise<number> {
  await storeBatch(repair.tx, batchRow(batch));
  const file = { reading: batch, size: batch.fileSize, open: () => readFileBytes(db, batch) };
  const staging = await repair.stage((writer) => validateFile(file, writer, onProgress));
  const inner = {
    kind: "load",
    part_of: run,
    source_id: source.id,
    batch_id: batch.id,
    file_name,
    actor,
  } as const;
  const on_conflict = rejects_conflicts ? "reject-batch" : "quarantine-row";
  const { end, ...loaded } = await repair.loadAgain(
    { ...inner, on_conflict, provenance: provenanceOfBatch(versions, batch) },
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

export interface Reread {
  files: number;
  events_before: number;
  events: number;
  withdrawn: number;
  /** The settled conflicts that are open again. */
  reopened: number[];
}

export async function readFilesAgain(
  db: Database,
  reloading: Reloading,
  onProgress?: (share: number) => void,
): Promise<Reread> {
  const {
    repair: { tx },
    run,
    was,
    source,
  } = reloading;
  const scope = { run, source: source.id };
  const standing = await readStandingBatches(tx, source.id);

  // Note which lines are left out, and then empty the source.
  await endOutdatedDecisions(tx, scope);
  await noteQuarantinedLines(tx, { ...scope, which: "all" });
  const resumed = (await resumeFilteredDecisions(tx, scope)).map(({ decision_id }) => decision_id);
  await undoCommits(tx, scope);
  await withdrawAllRecords(tx, scope);
  const { withdrawn } = onlyRow(await withdrawAllEvents(tx, scope));
  await changeTotalsByWithdrawn(tx, scope, withdrawn);

  // Load each file again, in its first order. Batches of one file under different settings are one batch now.
  const keepsWaiting = givesSameIds(was.settings.reading, source.settings.reading);
  const repeat = { by: "reload", afterProblem: await readLastProblem(tx), keepsWaiting } as const;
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
      events += await loadFileAgain(db, { ...reloading, repeat }, batch, earlier, (share) =>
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
  const reopened = await reopenUnopposed(tx, scope);
  await reviewProblems(tx, { ...scope, problems: "all" });
  await reviewUnloaded(tx, source.id);

  const earlier = dimensionNames(was.settings.reading);
  const added = dimensionNames(source.settings.reading).filter((name) => !earlier.includes(name));
  if (added.length > 0) await applyDimensionsToClosedDays(tx, scope, added);
  return {
    files: loaded.size,
    events_before: withdrawn,
    events: events - fixesGone,
    withdrawn: withdrawn + fixesGone,
    reopened,
  };
}
