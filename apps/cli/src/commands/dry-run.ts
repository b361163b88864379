import { explainError } from "@countonce/db";
import { requireSource } from "@countonce/db/reads";
import { withDryRun } from "@countonce/pipeline/repair";
import { requireSizeWithinLimit } from "@countonce/pipeline/runs";
import { withConnection } from "../connect.ts";
import { exitStatusOfError } from "../exit-status.ts";
import { bytesOf, describeFile } from "../files.ts";
import { RunReport } from "../output/run-report.ts";
import type { IngestOptions } from "./ingest.ts";

export function dryRun(files: string[], options: IngestOptions): Promise<void> {
  return withConnection(async ({ db }) => {
    const source = await requireSource(db, options.source);
    const report = new RunReport(db, options, files.length);
    await withDryRun(db, async (tryFile) => {
      for (const path of files) {
        try {
          const { fileName, size, modifiedAt } = await describeFile(path);
          requireSizeWithinLimit(size);
          const delivery = {
            source,
            fileName,
            modifiedAt,
            snapshotAt: options.snapshotAt,
            bytes: bytesOf(path),
          };
          await report.addDry(
            await tryFile(delivery, options.onConflict, (share) =>
              report.progress(fileName, "validate", share),
            ),
          );
        } catch (thrown) {
          const { message, kind } = explainError(thrown);
          // After any other fault the transaction is in no state to show what later files would do.
          if (kind !== "refused") throw thrown;
          report.addProblem(path, message, exitStatusOfError(kind));
        }
      }
    }).finally(() => report.end());
  });
}
