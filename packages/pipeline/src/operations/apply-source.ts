import type { Database } from "@countonce/db";
import { readSources, type Source } from "@countonce/db/reads";
import { storeSource } from "@countonce/db/writes";
import {
  type Actor,
  CountonceError,
  changedSettings,
  quote,
  requireRight,
  type SourceSettings,
  settingsJson,
} from "@countonce/pipeline-core";
import type { SourceDefinition } from "@countonce/pipeline-core/source-file";
import { reviewAfterCommit } from "../reconcile/review.ts";
import { requireFitsOthers } from "../sources/overlap.ts";
import { requireEventsUnaltered } from "../sources/try-change.ts";
import { givesToday } from "../sources/updates.ts";

export interface AppliedSource {
  source: string;
  version: number;
  result: "created" | "updated" | "unchanged";
}

/** A corrected preset comes in by a reload alone, so applying the same file again, or with a `role`, alters no reading. */
function withStoredReading(current: Source, settings: SourceSettings): SourceSettings {
  const isSameFile = current.settings.preset && givesToday(current, settings.reading);
  return isSameFile ? { ...settings, reading: current.settings.reading } : settings;
}

interface ApplyOptions {
  actor: Actor;
  /** The version that the settings were made from, or 0 for a new source. */
  basedOn?: number;
  onProgress?: (share: number) => void;
}

export function requireBasedOn(version: number, basedOn = version): void {
  if (version === basedOn) return;
  throw new CountonceError(
    "source_change_refused",
    basedOn === 0
      ? "There is a source of that name already. Choose another name."
      : `The source is at version ${version} now, not the one that you edited. Look at that change, and make yours again.`,
  );
}

/** Stores a source's settings as its next version, unless that would alter events already loaded. */
export async function applySource(
  db: Database,
  definition: SourceDefinition,
  yaml: string,
  { actor, basedOn, onProgress = () => {} }: ApplyOptions,
): Promise<AppliedSource> {
  requireRight(actor, "change_sources");
  const { name } = definition;
  let [triedThrough, triedVersion] = [0, 0];
  for (;;) {
    const sources = await readSources(db);
    const current = sources.find((source) => source.name.toLowerCase() === name.toLowerCase());
    if (current && (current.is_sample || current.name !== name)) {
      const reason = current.is_sample
        ? "belongs to the bundled sample, which totals leave out. Choose another"
        : `differs from source ${quote(current.name)} only in case, and loading a file into both would count it twice. Use that spelling, or another name`;
      throw new CountonceError("invalid_source", `The name ${quote(name)} ${reason}.`);
    }
    const settings = current ? withStoredReading(current, definition.settings) : definition.settings;
    if (current && settingsJson(current.settings) === settingsJson(settings)) {
      return { source: name, version: current.version, result: "unchanged" };
    }

    requireBasedOn(current?.version ?? 0, basedOn);
    await requireFitsOthers(db, { name, settings });
    const changesReading = current && changedSettings(current.settings.reading, settings.reading).length > 0;
    if (changesReading) {
      // A new version may be a reload, after which the files have other events.
      const since = current.version === triedVersion ? triedThrough : 0;
      triedThrough = await requireEventsUnaltered(db, current, settings.reading, since, onProgress);
      triedVersion = current.version;
    }
    // The check holds no lock, so loads go on. If one committed meanwhile, its batch is checked next.
    const version = await storeSource(db, {
      name,
      settings,
      yaml,
      actor,
      basedOn: current?.version ?? 0,
      triedThrough: changesReading ? triedThrough : null,
    });
    if (version === null) continue;
    await reviewAfterCommit(db);
    return { source: name, version, result: current ? "updated" : "created" };
  }
}

/** Adds one of the bundled sample's sources, unless its name is taken. */
export async function addSampleSource(
  db: Database,
  { name, settings }: SourceDefinition,
  yaml: string,
): Promise<void> {
  await storeSource(db, { name, settings, yaml, isSample: true, basedOn: 0, triedThrough: null });
}
