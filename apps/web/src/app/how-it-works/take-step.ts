import { Readable } from "node:stream";
import { requireSource } from "@countonce/db/reads";
import { receiveFile, startRun } from "@countonce/pipeline/operations";
import type { TemporalRunner } from "@countonce/pipeline/runs";
import { type Actor, CountonceError, SAMPLE_SOURCE } from "@countonce/pipeline-core";
import { readDemoState } from "./demo-state.ts";
import { DEMO_STEPS, demoFileName, readDemoFile } from "./demo-steps.ts";

/** Returns the step's run, which it starts unless the step has been taken. */
export async function takeDemoStep(
  runner: TemporalRunner,
  round: number,
  stepKey: string | undefined,
  actor: Actor,
): Promise<number> {
  const position = DEMO_STEPS.findIndex(({ key }) => key === stepKey);
  const step = DEMO_STEPS[position];
  const state = await readDemoState(runner.db);

  const isSameRound = round === state.round;
  const done = isSameRound ? state.taken[position] : undefined;
  if (done) return done.summary.run_id;
  const isNext = isSameRound ? position === state.taken.length : round === state.round + 1 && position === 0;
  if (!step || !isNext)
    throw new CountonceError("usage", "That is not the demo's next step. Reload the page.");

  const batch = await receiveFile(runner.db, {
    source: await requireSource(runner.db, SAMPLE_SOURCE),
    actor,
    fileName: demoFileName(round, step),
    bytes: Readable.from([Buffer.from(await readDemoFile(round, step))]),
  });
  // One run for each try at a step, however many people press the button.
  const key = `demo-${step.key}-after-${state.unfinished?.finished_at ? state.unfinished.summary.run_id : 0}`;
  return startRun(runner, { batch, policy: "reject-batch", actor }, key);
}
