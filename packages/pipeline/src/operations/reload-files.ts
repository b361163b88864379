// The work of a reload: it empties a source, and loads its standing files again.

import type { Database } from "@countonce/db";
import {
  type CommittedBatch,
  readLastProblem,
  type Source,
  type Walked,
  walkUndoneBatches,
} from "@countonce/db/reads";
import {
  applyDimensionsToClosedDays,
  findNewConflicts,
  findStanding,
  type InnerEnd,
  keepFilteredDecisions,
  lapseFixes,
  noteQuarantinedLines,
  type OuterRun,
  onlyRow,
  resumeFilteredDecisions,
  reviewProblems,
  reviewUnloaded,
  storeCurrentBatches,
  undoCommits,
  withdrawAllEvents,
  withdrawAllRecords,
} from "@countonce/db/writes";
import {
  CountonceError,
  dimensionNames,
  quote,
  type ReadingSettings,
  settingsJson,
} from "@countonce/pipeline-core";
import { changeTotalsByWithdrawn, withdrawOrphans } from "../commit/change-totals.ts";
import { forgetUnrecorded, type Repeat } from "../commit/load-staged.ts";
import { loadTogether, type ValidatedFile } from "../commit/load-together.ts";
import type { Repair } from "../commit/repair.ts";
import { reopenUnopposed } from "../commit/settlement.ts";
import { batchUnder } from "../sources/batch-under.ts";
import { canShareStaging, inGroups, validateSmallFile } from "../steps/small-files.ts";
import { validateFile } from "../steps/validate-file.ts";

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
  outer: OuterRun;
  was: Source;
  source: Source;
}

type File = Walked<CommittedBatch>;

/** Has a refusal of this work name the file. */
async function naming<Result>({ fileName, id }: File, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof CountonceError) || !["refused", "usage"].includes(error.kind)) throw error;
    throw new CountonceError(
      "source_change_refused",
      `Nothing was changed. Under the new settings ${fileName} (batch ${id.slice(0, 12)}) cannot be loaded: ${error.message}`,
    );
  }
}

/** A file as it stood, and as the new settings read it. */
interface Rereading {
  earlier: File;
  file: File;
}

/** Leaves out those that are loaded already. Batches of one file under different settings are one batch now. */
async function underNewSettings({ repair, source }: Reloading, files: File[]): Promise<Rereading[]> {
  const byId = new Map<string, Rereading>();
  for (const earlier of files) {
    const file = { ...earlier, ...(await naming(earlier, () => batchUnder(source, earlier))) };
    if (!byId.has(file.id)) byId.set(file.id, { earlier, file });
  }
  for (const id of await findStanding(repair.tx, [...byId.keys()])) byId.delete(id);
  return [...byId.values()];
}

async function loadAlone(
  { repair, outer }: Reloading,
  { file, run }: { file: File; run: number },
  repeat: Repeat,
  onProgress: (share: number) => void,
): Promise<InnerEnd> {
  const staging = await repair.stage(
    (writer) => validateFile({ ...file, reading: file }, writer, onProgress),
    run,
  );
  const scope = { run, source: outer.source, batch: file.id };
  const end = await repair.loadAgain(outer.actor, { ...scope, staging, repeat });
  const conflicts = file.rejectsConflicts && end.conflicts ? await findNewConflicts(repair.tx, scope) : [];
  if (conflicts.length === 0) return { id: run, ...end };
  const listed = conflicts.map(({ event_id, line }) => `${quote(event_id)} on line ${line}`).join(", ");
  throw new CountonceError(
    "source_change_refused",
    `it would be rejected, because event ids would have two payloads (${listed}).`,
  );
}

/** Gives each file a batch and a run of its own, and loads them. */
async function loadGroup(
  reloading: Reloading,
  group: [Rereading, ...Rereading[]],
  repeat: Repeat,
  onProgress: (share: number) => void,
): Promise<InnerEnd[]> {
  const { repair, outer } = reloading;
  const batches = group.map(({ file }) => file);
  await storeCurrentBatches(repair.tx, outer.source, batches);
  const runs = await repair.openInnerRuns(outer, batches);
  if (group.length === 1) {
    const [{ earlier, file }] = group;
    return [
      await naming(earlier, () => loadAlone(reloading, { file, run: onlyRow(runs) }, repeat, onProgress)),
    ];
  }
  const validated: ValidatedFile[] = [];
  for (const [i, { earlier, file }] of group.entries())
    validated.push({
      run: runs[i] as number,
      batch: file.id,
      rows: await naming(earlier, () => validateSmallFile(file)),
    });
  return loadTogether(repair, outer, validated, repeat);
}

/** Loads each file that stood, in the order in which they first came. Returns how many, and how many events they add. */
async function loadFiles(
  db: Database,
  reloading: Reloading,
  onProgress: (share: number) => void,
): Promise<Pick<Reread, "files" | "events">> {
  const { repair, outer, was, source } = reloading;
  const keepsWaiting = givesSameIds(was.settings.reading, source.settings.reading);
  const repeat = { by: "reload", afterProblem: await readLastProblem(repair.tx), keepsWaiting } as const;
  // A file that a conflict would refuse goes alone, so that the refusal can name it.
  const canShare = ({ file }: Rereading): boolean => canShareStaging(file) && !file.rejectsConflicts;
  let [files, events] = [0, 0];
  await repair.allowReading();
  for await (const step of walkUndoneBatches(db, repair.tx, outer)) {
    for (const group of inGroups(await underNewSettings(reloading, step), canShare)) {
      const report = (share: number): void => onProgress((files + share) / group[0].file.total);
      const ends = await loadGroup(reloading, group, repeat, report);
      await repair.endInnerRuns(ends);
      for (const end of ends) events += (end.new ?? 0) - (end.withdrawn ?? 0);
      files += group.length;
      report(0);
    }
  }
  return { files, events };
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
  onProgress: (share: number) => void = () => {},
): Promise<Reread> {
  const { repair, outer, was, source } = reloading;
  const { tx } = repair;
  const scope = { run: outer.run, source: source.id };

  // Note which lines are left out, and then empty the source.
  await noteQuarantinedLines(tx, { ...scope, which: "all" });
  const resumed = (await resumeFilteredDecisions(tx, scope)).map(({ decision_id }) => decision_id);
  await undoCommits(tx, scope);
  await withdrawAllRecords(tx, scope);
  const { withdrawn } = onlyRow(await withdrawAllEvents(tx, scope));
  await changeTotalsByWithdrawn(tx, scope, withdrawn);

  const { files, events } = await loadFiles(db, reloading, onProgress);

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
    files,
    events_before: withdrawn,
    events: events - fixesGone,
    withdrawn: withdrawn + fixesGone,
    reopened,
  };
}
