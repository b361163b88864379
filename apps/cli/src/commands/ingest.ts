import { requireSource } from "@countonce/db/reads";
import { receiveFile, requireSizeWithinLimit } from "@countonce/pipeline/operations";
import { ACTOR } from "../actor.ts";
import { bytesOf, describeFile, expandPath } from "../files.ts";
import { type RunOptions, RunReport } from "../output/run-report.ts";
import { notice } from "../output/terminal.ts";
import { withRunner } from "../runner.ts";

export type IngestOptions = RunOptions & { source: string; snapshotAt?: string };

export async function ingest(paths: string[], options: IngestOptions): Promise<void> {
  const files: string[] = [];
  for (const path of paths) {
    const found = await expandPath(path);
    if (found.length === 0) notice(`${path} has no files.`);
    for (const file of found) files.push(file);
  }

  if (options.dryRun) return (await import("./dry-run.ts")).dryRun(files, options);

  await withRunner(async (runner) => {
    const source = await requireSource(runner.db, options.source);
    const report = new RunReport(runner.db, options, files.length);
    for (const path of files) {
      try {
        const { fileName, size, modifiedAt } = await describeFile(path);
        requireSizeWithinLimit(size);
        const bytes = bytesOf(path, (read) =>
          report.progress(fileName, "store", read / Math.max(size, read)),
        );
        const batch = await receiveFile(runner.db, {
          actor: ACTOR,
          source,
          fileName,
          bytes,
          // Only a regular file has a time, and can be read twice.
          copy: modifiedAt && { size, bytes: bytesOf(path) },
          modifiedAt,
          snapshotAt: options.snapshotAt,
        });
        await report.apply(runner, { batch, policy: options.onConflict, actor: ACTOR }, fileName);
      } catch (thrown) {
        report.addProblem(path, thrown);
      }
    }
    await report.end();
  });
}
