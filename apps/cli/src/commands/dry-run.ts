import { requireSource } from "@countonce/db/reads";
import {
  type Delivery,
  requireSizeWithinLimit,
  dryRun as tryDeliveries,
} from "@countonce/pipeline/operations";
import { ACTOR } from "../actor.ts";
import { connected } from "../connect.ts";
import { bytesOf, describeFile } from "../files.ts";
import { RunReport } from "../output/run-report.ts";
import type { IngestOptions } from "./ingest.ts";

export const dryRun = connected(async (db, files: string[], options: IngestOptions) => {
  const source = await requireSource(db, options.source);
  const report = new RunReport(db, options, files.length);

  const deliveries: (Delivery & { path: string })[] = [];
  for (const path of files) {
    try {
      const { fileName, size, modifiedAt } = await describeFile(path);
      requireSizeWithinLimit(size);
      deliveries.push({
        path,
        source,
        actor: ACTOR,
        fileName,
        modifiedAt,
        snapshotAt: options.snapshotAt,
        bytes: bytesOf(path),
      });
    } catch (thrown) {
      report.addProblem(path, thrown);
    }
  }
  // Shown only at the end, because a reader such as a pager must not keep the source locked.
  const outcomes = await tryDeliveries(db, deliveries, {
    policy: options.onConflict,
    onProgress: (position, share) =>
      report.progress(deliveries[position]?.fileName ?? "", "validate", share, position),
  }).finally(() => report.end());
  for (const [position, outcome] of outcomes.entries()) {
    if (outcome instanceof Error) report.addProblem(deliveries[position]?.path ?? "", outcome);
    else await report.addDry(outcome);
  }
});
