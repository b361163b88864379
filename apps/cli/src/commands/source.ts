import { buffer } from "node:stream/consumers";
import { readSources } from "@countonce/db/reads";
import type { Column } from "@countonce/pipeline/lists";
import { type AppliedSource, applySource } from "@countonce/pipeline/sources";
import { CountonceError, DEFAULT_POLICY, dayZoneName, isRefusal } from "@countonce/pipeline-core";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { withConnection } from "../connect.ts";
import { bytesOf, describeFile } from "../files.ts";
import { Progress } from "../output/progress.ts";
import { printRows } from "../output/rows.ts";
import { type Format, print } from "../output/terminal.ts";

const MAX_SOURCE_BYTES = 1024 ** 2;

const APPLIED_COLUMNS: Column<AppliedSource>[] = [
  { key: "source", label: "Source", kind: "text" },
  { key: "version", label: "Version", kind: "number" },
  { key: "result", label: "Result", kind: "text" },
];

async function readSourceFile(path: string): Promise<string> {
  try {
    if ((await describeFile(path)).size > MAX_SOURCE_BYTES) {
      throw new CountonceError(
        "past_limit",
        "It is over 1 MiB, too large for a source file. Order files go to `countonce ingest`.",
      );
    }
    return legacyHookDecode(await buffer(bytesOf(path)));
  } catch (error) {
    throw isRefusal(error) ? new CountonceError("invalid_source", `${path}: ${error.message}`) : error;
  }
}

export async function apply(path: string, { format }: { format: Format }): Promise<void> {
  const yaml = await readSourceFile(path);
  const definition = parseSourceFile(yaml, path);
  await withConnection(async ({ db }) => {
    const progress = new Progress();
    const onProgress = (share: number): void =>
      progress.update(share, "checking the change against loaded files");
    const applied = await applySource(db, definition, yaml, onProgress).finally(() => progress.clear());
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

export function list({ format }: { format: Format }): Promise<void> {
  return withConnection(async ({ db }) => {
    const rows = (await readSources(db)).map(({ name, version, is_sample, settings }) => ({
      name,
      version,
      day_zone: dayZoneName(settings.reading),
      on_conflict: settings.on_conflict ?? DEFAULT_POLICY,
      sample: is_sample,
      settings: settings.reading,
    }));
    const columns: Column<(typeof rows)[number]>[] = [
      { key: "name", label: "Source", kind: "text" },
      { key: "version", label: "Version", kind: "number" },
      { key: "day_zone", label: "Days in", kind: "text" },
      { key: "on_conflict", label: "On conflict", kind: "text" },
      { key: "sample", label: "Sample", kind: "text" },
      { key: "settings", label: "Settings", kind: "text", detail: true },
    ];
    await printRows(format, columns, [rows]);
  });
}
