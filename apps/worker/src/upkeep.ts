import { setTimeout as delay } from "node:timers/promises";
import { explainError } from "@countonce/db";
import {
  dispatchAlerts,
  recordAlerts,
  recordSummary,
  type SummaryTime,
  type Webhook,
} from "@countonce/pipeline/alerts";
import { startGatherings } from "@countonce/pipeline/gather";
import { completeErasures, pruneByRetention } from "@countonce/pipeline/operations";
import {
  notePresence,
  PRESENCE_MS,
  scheduleVerify,
  sweepAbandonedRuns,
  syncSchedules,
  type TemporalRunner,
} from "@countonce/pipeline/runs";

/**
 * What every worker does from its start until `stop`, to keep Temporal in line with the database. Each job
 * is safe beside the same job on another worker, and one that fails is simply done again.
 */
export async function keepUp(
  { db, temporal }: TemporalRunner,
  webhook: Webhook | null,
  summary: SummaryTime | null,
  stop: AbortSignal,
  warn: (message: string) => void,
): Promise<void> {
  async function every(ms: number, job: () => Promise<unknown>): Promise<void> {
    let lastProblem = "";
    while (!stop.aborted) {
      const problem = await job().then(
        () => "",
        (error: unknown) => explainError(error).message,
      );
      if (problem && problem !== lastProblem) warn(problem);
      lastProblem = problem;
      await delay(ms, undefined, { signal: stop }).catch(() => {});
    }
  }
  await Promise.all([
    every(PRESENCE_MS, () => notePresence(db, true)).then(() => notePresence(db, false).catch(() => {})),
    every(30_000, () => sweepAbandonedRuns(db, temporal)),
    every(30_000, () => syncSchedules(db, temporal)),
    every(600_000, () => scheduleVerify(temporal)),
    every(3_600_000, () => pruneByRetention(db)),
    every(60_000, () => completeErasures(db)),
    every(1000, () => startGatherings({ db, temporal })),
    every(5000, () => recordAlerts(db)),
    summary && every(30_000, () => recordSummary(db, summary)),
    webhook && every(1000, () => dispatchAlerts(db, temporal, webhook)),
  ]);
}
