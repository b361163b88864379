import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Database, explainError } from "@countonce/db";
import { readSources, requireSource } from "@countonce/db/reads";
import type { Column } from "@countonce/pipeline/lists";
import { type AppliedSource, applySource } from "@countonce/pipeline/operations";
import { syncSchedules, type Temporal } from "@countonce/pipeline/runs";
import { definitionToday, hasOldPreset } from "@countonce/pipeline/sources";
import { DEFAULT_POLICY, dayZoneName, inboxKind } from "@countonce/pipeline-core";
import { parseSourceFile, type SourceDefinition } from "@countonce/pipeline-core/source-file";
import { ACTOR } from "../actor.ts";
import type { ConfirmFlags } from "../confirm.ts";
import { connected, withTemporal } from "../connect.ts";
import { readSettingsFile } from "../files.ts";
import { Progress } from "../output/progress.ts";
import { printRows } from "../output/rows.ts";
import { type Format, notice, print } from "../output/terminal.ts";

const APPLIED_COLUMNS: Column<AppliedSource>[] = [
  { key: "source", label: "Source", kind: "text" },
  { key: "version", label: "Version", kind: "number" },
  { key: "result", label: "Result", kind: "text" },
];

/** The source is stored by now, so trouble here is a notice: a worker brings Temporal in line anyway. */
async function schedule(
  db: Database,
  temporal: Temporal | null,
  { name, settings: { inbox } }: SourceDefinition,
): Promise<void> {
  const later = "A worker will bring the inbox's schedule up to date";
  if (temporal)
    await syncSchedules(db, temporal, name).catch((error: unknown) =>
      notice(`${explainError(error).message} ${later}.`),
    );
  else if (inbox) notice(`${later}. Nothing is swept until one runs, as under \`countonce up\`.`);
  if (inbox && inboxKind(inbox.path) === "folder" && !existsSync(inbox.path)) {
    notice(`There is no folder ${inbox.path} on this machine. Every worker needs it at that path.`);
  }
}

export async function apply(
  path: string,
  { reload, yes, format }: { reload?: boolean; yes?: boolean; format: Format },
): Promise<void> {
  const yaml = await readSettingsFile(path, "a source file");
  const definition = parseSourceFile(yaml, path);
  const { inbox } = definition.settings;
  // Workers have other working folders, so a relative path is fixed now, from where the source file is.
  if (inbox && inboxKind(inbox.path) === "folder") inbox.path = resolve(dirname(path), inbox.path);
  await withTemporal(async ({ db }, temporal) => {
    if (reload) {
      await (await import("./reload.ts")).reload(db, definition, yaml, { yes, format });
      await schedule(db, temporal, definition);
      return;
    }
    const progress = new Progress();
    const onProgress = (share: number): void =>
      progress.update(share, "checking the change against loaded files");
    const applied = await applySource(db, definition, yaml, { actor: ACTOR, onProgress }).finally(() =>
      progress.clear(),
    );
    await schedule(db, temporal, definition);
    if (hasOldPreset(await requireSource(db, applied.source)))
      notice(
        `It still reads by an earlier form of its preset. To update it: countonce source reload ${applied.source}`,
      );
    if (format !== "table") {
      await printRows(format, APPLIED_COLUMNS, [[applied]]);
      return;
    }
    const next =
      applied.result === "created"
        ? `Load files into it with: countonce ingest FILE --source ${applied.source}\n`
        : "";
    await print(`Source ${applied.source} ${applied.result} (version ${applied.version}).\n${next}`);
  });
}

/** Reloads a source under its stored file, which takes in a corrected preset and today's rules. */
export const reloadStored = connected(async (db, name: string, options: ConfirmFlags) => {
  const source = await requireSource(db, name);
  await (await import("./reload.ts")).reload(db, definitionToday(source), source.yaml, options);
});

export const list = connected(async (db, { format }: { format: Format }) => {
  const rows = (await readSources(db)).map(({ name, version, is_sample, settings }) => ({
    name,
    version,
    day_zone: dayZoneName(settings.reading),
    day_ends: settings.reading.day_ends ?? null,
    on_conflict: settings.on_conflict ?? DEFAULT_POLICY,
    role: settings.role ?? "sales",
    sample: is_sample,
    settings: settings.reading,
  }));
  const columns: Column<(typeof rows)[number]>[] = [
    { key: "name", label: "Source", kind: "text" },
    { key: "version", label: "Version", kind: "number" },
    { key: "day_zone", label: "Days in", kind: "text" },
    { key: "day_ends", label: "Day ends", kind: "text" },
    { key: "on_conflict", label: "On conflict", kind: "text" },
    { key: "role", label: "Role", kind: "text" },
    { key: "sample", label: "Sample", kind: "text" },
    { key: "settings", label: "Settings", kind: "text", detail: true },
  ];
  await printRows(format, columns, [rows]);
});
