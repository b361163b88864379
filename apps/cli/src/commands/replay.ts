import { requireBatch } from "@countonce/db/reads";
import { batchToReplay } from "@countonce/pipeline/operations";
import { ACTOR } from "../actor.ts";
import { RunReport } from "../output/run-report.ts";
import { withRunner } from "../runner.ts";
import type { IngestOptions } from "./ingest-options.ts";

export function replay(prefix: string, options: Omit<IngestOptions, "source" | "snapshotAt">): Promise<void> {
  return withRunner(async (runner) => {
    const batch = await batchToReplay(runner.db, await requireBatch(runner.db, prefix), ACTOR);
    const report = new RunReport(runner.db, options, 1);
    await report
      .apply(runner, { batch, policy: options.onConflict, actor: ACTOR })
      .finally(() => report.end());
  });
}
