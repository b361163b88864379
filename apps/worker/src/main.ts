import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { closeDatabase, explainError, openDatabase } from "@countonce/db";
import { proveUsable } from "@countonce/db/reads";
import { readSummaryTime, readWebhook } from "@countonce/pipeline/alerts";
import { openTemporal, readTemporalSettings } from "@countonce/pipeline/runs";
import { openThreads } from "@countonce/pipeline/steps";
import { CountonceError } from "@countonce/pipeline-core";
import { makeTelemetryFilterString, Runtime } from "@temporalio/worker";
import { pino } from "pino";
import { createActivities, createChores } from "./activities.ts";
import { outwardError } from "./boundary.ts";
import { serveProbes } from "./probes.ts";
import { keepUp } from "./upkeep.ts";
import { runWorker, WORKER_CONNECTIONS } from "./worker.ts";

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
  const stop = new AbortController();
  const stopped = once(stop.signal, "abort");
  for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => stop.abort());
  const [webhook, summary] = [readWebhook(process.env), readSummaryTime(process.env)];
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
  try {
    // Fails with a plain message if Temporal cannot be reached.
    await temporal.countWorkers();
    const check = (): Promise<unknown> => Promise.all([proveUsable(db), temporal.countWorkers()]);
    await serveProbes(process.env, { check, stopped });
    void keepUp({ db, temporal }, webhook, summary, stop.signal, (message) => logger.warn(message));
    const workflowsPath = fileURLToPath(new URL("workflows.js", import.meta.url));
    await runWorker(
      {
        temporal: settings,
        taskQueue: temporal.taskQueue,
        activities: createActivities(db, openThreads(new URL("thread.js", import.meta.url))),
        chores: createChores({ db, temporal }, webhook, stop.signal),
        workflowsPath,
      },
      stopped,
    );
  } finally {
    stop.abort();
    await Promise.all([temporal.close(), closeDatabase(db)]);
  }
}

// Node's own report would print the message and every field of the error, such as a statement's values.
process.on("uncaughtException", (error: unknown) => {
  const frames =
    error instanceof Error ? error.stack?.split(`${error.message}\n`).slice(1).at(-1) : undefined;
  logger.fatal({ frames }, outwardError(error).message);
  process.exit(1);
});

main().catch((error: unknown) => {
  logger.fatal(explainError(error).message);
  process.exit(1);
});
