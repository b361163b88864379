import { settlementRequest } from "@countonce/pipeline/operations";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { ACTOR } from "../actor.ts";
import { RunReport } from "../output/run-report.ts";
import type { Format } from "../output/terminal.ts";
import { withRunner } from "../runner.ts";

interface SettleOptions {
  keep?: boolean;
  take?: boolean;
  line?: number[];
  note: string;
  format: Format;
}

export function settle(runId: number, { keep, take, line, note, format }: SettleOptions): Promise<void> {
  if (keep === take)
    throw new CountonceError(
      "usage",
      "Say either --keep, for the standing payload, or --take, for the delivered one.",
    );
  return withRunner(async (runner) => {
    const request = await settlementRequest(runner.db, {
      runId,
      choice: take ? "take" : "keep",
      lines: line,
      note,
      actor: ACTOR,
    });
    const report = new RunReport(runner.db, { format }, 1);
    await report.apply(runner, request).finally(() => report.end());
  });
}
