import { type TemporalSettings, WORKER_IDENTITY } from "@countonce/pipeline/runs";
import { type Chores, choresQueue, type IngestActivities } from "@countonce/pipeline-core/contract";
import { NativeConnection, Worker, type WorkerOptions } from "@temporalio/worker";
import { nameRunInLogs } from "./step-log.ts";
import { measureSteps } from "./step-metrics.ts";

const ACTIVITY_SLOTS = 4;
const CHORE_SLOTS = 8;
/** Half of them are for transactions, of which each step or chore holds one at most. */
export const WORKER_CONNECTIONS = 2 * (ACTIVITY_SLOTS + CHORE_SLOTS);

export interface WorkerSetup {
  temporal: TemporalSettings;
  taskQueue: string;
  activities: IngestActivities;
  chores?: Chores;
  /** The prebuilt workflow bundle. */
  workflowsPath: string;
}

/** Takes tasks until `stopped` settles, then lets running activities finish. */
export async function runWorker(
  { temporal, taskQueue, activities, chores, workflowsPath }: WorkerSetup,
  stopped: Promise<unknown>,
): Promise<void> {
  const connection = await NativeConnection.connect(temporal.connection);
  try {
    const common = {
      connection,
      identity: WORKER_IDENTITY,
      namespace: temporal.namespace,
      maxHeartbeatThrottleInterval: "5s",
      shutdownGraceTime: "20s",
      interceptors: { activity: [measureSteps, nameRunInLogs] },
    } satisfies Partial<WorkerOptions>;
    const workers = await Promise.all([
      Worker.create({
        ...common,
        taskQueue,
        activities: { ...activities },
        workflowBundle: { codePath: workflowsPath },
        maxConcurrentActivityTaskExecutions: ACTIVITY_SLOTS,
      }),
      chores &&
        Worker.create({
          ...common,
          taskQueue: choresQueue(taskQueue),
          activities: { ...chores },
          maxConcurrentActivityTaskExecutions: CHORE_SLOTS,
        }),
    ]);
    await Promise.all(workers.map((worker) => worker?.runUntil(stopped)));
  } finally {
    await connection.close();
  }
}
