import type { Database } from "@countonce/db";
import { openTemporal, readTemporalSettings } from "@countonce/pipeline/runs";
import type { Chores, IngestActivities } from "@countonce/pipeline-core/contract";
import { runWorker } from "@countonce/worker";
import { createActivities } from "@countonce/worker/activities";
import { DefaultLogger, makeTelemetryFilterString, Runtime } from "@temporalio/worker";
import { execa } from "execa";
import { inject, onTestFinished } from "vitest";
import { built } from "./cli.ts";

Runtime.install({
  logger: new DefaultLogger("ERROR"),
  shutdownSignals: [],
  telemetryOptions: { logging: { filter: makeTelemetryFilterString({ core: "ERROR" }) } },
});

const onTemporal = new WeakSet<Database>();
export const hasUsedTemporal = (db: Database) => onTemporal.has(db);

/** A runner on the shared Temporal, for one test. No worker serves it yet. */
export async function temporalRunner(db: Database) {
  const settings = await readTemporalSettings({ TEMPORAL_ADDRESS: inject("temporalAddress") });
  if (!settings) throw new Error("The global set-up gave no Temporal address.");
  onTemporal.add(db);
  const temporal = await openTemporal(db, settings);
  onTestFinished(() => temporal.close());
  return { db, temporal };
}

/** A runner with a real worker in this process. `interfere` may wrap the real activities. */
export async function runnerWithWorker(
  db: Database,
  interfere: (real: IngestActivities) => Partial<IngestActivities> = () => ({}),
  choresOf?: (runner, stop: AbortSignal) => Chores,
) {
  const runner = await temporalRunner(db);
  const real = createActivities(db);
  const stop = new AbortController();
  const running = runWorker(
    {
      temporal: runner.temporal.settings,
      taskQueue: runner.temporal.taskQueue,
      activities: { ...real, ...interfere(real) },
      chores: choresOf?.(runner, stop.signal),
      workflowsPath: built("worker/workflows.js"),
    },
    new Promise((resolve) => stop.signal.addEventListener("abort", resolve)),
  );
  onTestFinished(async () => {
    stop.abort();
    await running;
  });
  return runner;
}

/** The built worker as a process, for one test. Unlike one in this process, it has the build's id, and can be killed. */
export function startBuiltWorker(databaseUrl: string, settings: Record<string, string> = {}) {
  const env = { DATABASE_URL: databaseUrl, TEMPORAL_ADDRESS: inject("temporalAddress"), ...settings };
  const worker = execa(process.execPath, [built("worker/main.js")], {
    env,
    extendEnv: false,
    reject: false,
    all: true,
  });
  onTestFinished(async () => {
    worker.kill("SIGKILL");
    await worker;
  });
  return worker;
}
