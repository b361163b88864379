import type { TemporalSettings } from "@countonce/pipeline/runs";
import type { IngestSteps } from "@countonce/pipeline-core/contract";
import { NativeConnection, Worker } from "@temporalio/worker";

const ACTIVITY_SLOTS = 4;
/** An activity uses up to three at once (its transaction, the file, its progress), and the sweep one. */
export const WORKER_CONNECTIONS = ACTIVITY_SLOTS * 3 + 1;

export interface WorkerSetup {
  temporal: TemporalSettings;
  taskQueue: string;
  activities: IngestSteps;
  /** The prebuilt workflow bundle. */
  workflowsPath: string;
}

/** Takes tasks until `stopped` settles, then lets running activities finish. */
export async function runWorker(
  { temporal, taskQueue, activities, workflowsPath }: WorkerSetup,
  stopped: Promise<unknown>,
): Promise<void> {
  const connection = await NativeConnection.connect(temporal.connection);
  try {
    const worker = await Worker.create({
      connection,
      namespace: temporal.namespace,
      taskQueue,
      activities: { ...activities },
      workflowBundle: { codePath: workflowsPath },
      maxConcurrentActivityTaskExecutions: ACTIVITY_SLOTS,
      maxHeartbeatThrottleInterval: "5s",
      shutdownGraceTime: "20s",
    });
    await worker.runUntil(stopped);
  } finally {
    await connection.close();
  }
}
