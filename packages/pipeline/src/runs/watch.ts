import { setTimeout as delay } from "node:timers/promises";
import { explainError } from "@countonce/db";
import { type RunStage, readOpenRuns, readStages, requireRun } from "@countonce/db/reads";
import { isRetried, type Summary } from "@countonce/pipeline-core";
import { failIfAbandoned } from "./abandoned.ts";
import { helpDirectly, type Runner } from "./runner.ts";

export interface Watcher {
  onStage?(stage: RunStage): void;
  /** Why the run is not moving. Each reason is given once. */
  onDelay?(reason: string): void;
  /** Ends the wait, with an error. The run goes on. */
  stop?: AbortSignal;
}

const FIRST_POLL_MS = 20;
const LONGEST_POLL_MS = 250;
const OWNER_POLL_MS = 3000;
const OUTAGE_PATIENCE_MS = 120_000;

async function pollOwner(runner: Runner, runId: number, onDelay: (reason: string) => void): Promise<void> {
  const [run] = await readOpenRuns(runner.db, runId);
  if (!run) return;
  const temporal = "temporal" in runner ? runner.temporal : null;
  await failIfAbandoned(runner.db, run, temporal);
  if (run.held || run.executor !== "temporal") return;
  if ("steps" in runner) {
    // There is no Temporal to ask whether its workflow lives. Steps are safe side by side, so take them here.
    await helpDirectly(runner, run);
  } else if ((await runner.temporal.countWorkers()) === 0) {
    onDelay(`Run ${runId} is waiting for a worker. Start one with \`countonce worker\`.`);
  }
}

/** Waits until a run is over, or until `stop` aborts. Postgres, not Temporal, says when that is. */
export async function watchRun(
  runner: Runner,
  runId: number,
  watcher: Watcher = {},
  stop: AbortSignal | undefined = watcher.stop,
): Promise<Summary> {
  const said = new Set<string>();
  const onDelay = (reason: string): void => {
    if (!said.has(reason)) watcher.onDelay?.(reason);
    said.add(reason);
  };
  let ownerPollDue = performance.now() + OWNER_POLL_MS;
  let lastAnswer = performance.now();

  for (let wait = FIRST_POLL_MS; ; wait = Math.min(wait * 1.15, LONGEST_POLL_MS)) {
    await delay(wait, undefined, { signal: stop });
    try {
      const { summary } = await requireRun(runner.db, runId);
      if (summary.status !== "running") return summary;
      const stages = watcher.onStage || watcher.onDelay ? await readStages(runner.db, runId) : [];
      lastAnswer = performance.now();
      const stage = stages.find(({ finished_at }) => finished_at === null);
      if (stage) watcher.onStage?.(stage);
      if (stage?.last_failure_code && isRetried(stage.last_failure_code) && summary.executor === "temporal") {
        onDelay(`Run ${runId} will try to ${stage.stage} again. ${stage.last_failure}`);
      }
      if (performance.now() < ownerPollDue) continue;
      ownerPollDue = performance.now() + OWNER_POLL_MS;
      await pollOwner(runner, runId, onDelay);
    } catch (thrown) {
      // A workflow outlives an outage, so whoever waits for it should too.
      const error = explainError(thrown);
      const mayPass = error.kind === "outage" && "temporal" in runner;
      if (!mayPass || performance.now() - lastAnswer > OUTAGE_PATIENCE_MS) throw error;
      onDelay(`${error.message} Still waiting for run ${runId}.`);
    }
  }
}
