import { fileURLToPath } from "node:url";
import { closeDatabase, explainError, openDatabase } from "@countonce/db";
import { openTemporal, readTemporalSettings, sweepAbandonedRuns } from "@countonce/pipeline/runs";
import { CountonceError } from "@countonce/pipeline-core";
import { makeTelemetryFilterString, Runtime } from "@temporalio/worker";
import { pino } from "pino";
import { createActivities } from "./activities.ts";
import { runWorker, WORKER_CONNECTIONS } from "./worker.ts";

const SWEEP_MS = 30_000;
const logger = pino({
  formatters: { level: (level) => ({ level }) },
  timestamp: pino.stdTimeFunctions.isoTime,
});

function logThroughPino(): void {
  const at =
    (level: "trace" | "debug" | "info" | "warn" | "error") =>
    (message: string, { taskToken: _token, ...fields }: Record<string, unknown> = {}): void =>
      logger[level](fields, message);
  const levels = {
    trace: at("trace"),
    debug: at("debug"),
    info: at("info"),
    warn: at("warn"),
    error: at("error"),
  };
  Runtime.install({
    shutdownSignals: [],
    logger: {
      ...levels,
      log: (level, ...entry) => levels[level.toLowerCase() as keyof typeof levels](...entry),
    },
    telemetryOptions: { logging: { filter: makeTelemetryFilterString({ core: "WARN" }), forward: {} } },
  });
}

async function main(): Promise<void> {
  const stopped = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  const settings = await readTemporalSettings(process.env);
  if (!process.env.DATABASE_URL || !settings) {
    throw new CountonceError(
      "usage",
      "A worker needs DATABASE_URL and TEMPORAL_ADDRESS. Start it with `countonce worker`.",
    );
  }
  logThroughPino();
  const db = openDatabase(process.env.DATABASE_URL, { connections: WORKER_CONNECTIONS });
  const temporal = await openTemporal(db, settings);
  const sweep = (): Promise<void> =>
    sweepAbandonedRuns(db, temporal).catch((error: unknown) => logger.warn(explainError(error).message));
  const sweeps = setInterval(sweep, SWEEP_MS);
  try {
    // Fails with a plain message if Temporal cannot be reached.
    await temporal.countWorkers();
    void sweep();
    const workflowsPath = fileURLToPath(new URL("workflows.js", import.meta.url));
    await runWorker(
      { temporal: settings, taskQueue: temporal.taskQueue, activities: createActivities(db), workflowsPath },
      stopped,
    );
  } finally {
    clearInterval(sweeps);
    await Promise.all([temporal.close(), closeDatabase(db)]);
  }
}

main().catch((error: unknown) => {
  logger.fatal(explainError(error).message);
  process.exit(1);
});
