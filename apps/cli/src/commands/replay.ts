import { requireBatch } from "@countonce/db/reads";
import { batchToReplay } from "@countonce/pipeline/operations";
import { ACTOR } from "../actor.ts";
import { type RunOptions, RunReport } from "../output/run-report.ts";
import { withRunner } from "../runner.ts";

export function replay(prefix: string, options: RunOptions): Promise<void> {
  return withRunner(async (runner) => {
    const batch = await batchToReplay(runner.db, await requireBatch(runner.db, prefix), ACTOR);
    const report = new RunReport(runner.db, options, 1);
    await report
      .apply(runner, { batch, policy: options.onConflict, actor: ACTOR })
      .finally(() => report.end());
  });
}
