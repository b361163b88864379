import { CountonceError } from "@countonce/pipeline-core";
import {
  ALERT_WORKFLOW,
  GATHER_WORKFLOW,
  INGEST_WORKFLOW,
  type IngestInput,
  isWithheld,
  JOB_WORKFLOW,
} from "@countonce/pipeline-core/contract";
import {
  Client,
  Connection,
  defaultGrpcRetryOptions,
  type GrpcRetryOptions,
  makeGrpcRetryInterceptor,
  WorkflowNotFoundError,
} from "@temporalio/client";
import { unless } from "../unless.ts";
import type { Temporal, TemporalSettings } from "./temporal.ts";
import { scheduleCalls } from "./temporal-schedules.ts";

const CALL_TIMEOUT_MS = 10_000;
// A poll lasts up to a minute, and Temporal lists a worker for five minutes after its last.
const WORKER_SILENCE_MS = 75_000;
const WORKFLOW_QUEUE = 1;
const ACTIVITY_STARTED = 2;

// The client's own ten attempts would keep a person waiting a quarter of a minute for "it is down".
const FEW_RETRIES = defaultGrpcRetryOptions({ maxAttempts: 4 });
const NAMESPACE_RETRY_MS = 500;
/** Fewer than a call's time allows, so that a namespace that really is missing is named as the cause. */
const NAMESPACE_ATTEMPTS = 16;

/** Temporal also says this of a namespace that exists: while it is new, or when the look-up fails or is slow. */
const lacksNamespace = ({ details }: { details: string }): boolean =>
  /^Namespace .+ is not found/.test(details);

const RETRIES: GrpcRetryOptions = {
  retryableDecider: (attempt, status) =>
    lacksNamespace(status) ? attempt < NAMESPACE_ATTEMPTS : FEW_RETRIES.retryableDecider(attempt, status),
  delayFunction: (attempt, status) =>
    lacksNamespace(status) ? NAMESPACE_RETRY_MS : FEW_RETRIES.delayFunction(attempt, status),
};

type Timestamp = { seconds?: unknown; nanos?: number | null } | null | undefined;

function toMs(time: Timestamp): number {
  return Number(time?.seconds ?? 0) * 1000 + Math.floor((time?.nanos ?? 0) / 1e6);
}

function rootMessage(error: unknown): string {
  return error instanceof Error ? (error.cause ? rootMessage(error.cause) : error.message) : String(error);
}

/** Null for a withheld message, which the run's stage has in full. */
function shownMessage(message: string | null | undefined): string | null {
  return message && !isWithheld(message) ? message : null;
}

export function createTemporal(
  settings: TemporalSettings,
  taskQueue: string,
  readSilent: () => Promise<string[]>,
): Temporal {
  const { address, namespace } = settings;
  const connection = Connection.lazy({
    ...settings.connection,
    connectTimeout: CALL_TIMEOUT_MS,
    interceptors: [makeGrpcRetryInterceptor(RETRIES)],
  });
  const client = new Client({ connection, namespace });
  const workflowId = ({ batchId, runId }: IngestInput): string => `${taskQueue}-${batchId}-${runId}`;

  const unanswered = new Set<Promise<unknown>>();

  async function call<Result>(request: () => Promise<Result>): Promise<Result> {
    try {
      const answer = connection.withDeadline(Date.now() + CALL_TIMEOUT_MS, request);
      unanswered.add(answer);
      return await answer.finally(() => unanswered.delete(answer));
    } catch (cause) {
      throw new CountonceError(
        "temporal_unreachable",
        `Cannot use Temporal at ${address}, namespace ${namespace} (${rootMessage(cause).split(". ")[0]}). ` +
          "Check that it is running and that the TEMPORAL_* settings are right.",
        { cause },
      );
    }
  }

  const start = (workflow: string, id: string, input: unknown): Promise<void> =>
    call(async () => {
      await client.workflow.start(workflow, {
        taskQueue,
        workflowId: id,
        workflowIdConflictPolicy: "USE_EXISTING",
        args: [input],
      });
    });
  const schedules = scheduleCalls(client.schedule, taskQueue);

  return {
    settings,
    taskQueue,
    workflowId,
    startIngest: (input) => start(INGEST_WORKFLOW, workflowId(input), input),
    startAlert: (id) => start(ALERT_WORKFLOW, `${taskQueue}-alert-${id}`, id),
    startJob: (id) => start(JOB_WORKFLOW, `${taskQueue}-job-${id}`, id),
    startGathering: (source) => start(GATHER_WORKFLOW, `${taskQueue}-webhooks-${source}`, source),
    putSchedule: (name, definition) => call(() => schedules.putSchedule(name, definition)),
    describeSchedule: (name) => call(() => schedules.describeSchedule(name)),
    triggerSchedule: (name) => call(() => schedules.triggerSchedule(name)),

    describeIngest: (input) =>
      call(async () => {
        const workflow = await client.workflow
          .getHandle(workflowId(input))
          .describe()
          .catch(unless(WorkflowNotFoundError, null));
        if (workflow?.status.name !== "RUNNING") return null;
        const pending = (workflow.raw.pendingActivities ?? []).map((activity) => ({
          step: activity.activityType?.name ?? "",
          attempt: activity.attempt ?? 1,
          started: activity.state === ACTIVITY_STARTED,
          lastFailure: shownMessage(activity.lastFailure?.message),
          nextRetryAt: activity.nextAttemptScheduleTime
            ? new Date(toMs(activity.nextAttemptScheduleTime)).toISOString()
            : null,
        }));
        return { pending };
      }),

    async countWorkers() {
      const { pollers } = await call(() =>
        client.workflowService.describeTaskQueue({
          namespace,
          taskQueue: { name: taskQueue },
          taskQueueType: WORKFLOW_QUEUE,
        }),
      );
      const recent = pollers.filter((poller) => Date.now() - toMs(poller.lastAccessTime) < WORKER_SILENCE_MS);
      const silent = recent.length > 0 ? await readSilent() : [];
      return recent.filter(({ identity }) => !silent.includes(identity ?? "")).length;
    },

    async close() {
      // The client retries from a timer, which on a closed connection throws where nothing can catch it.
      while (unanswered.size > 0) await Promise.allSettled(unanswered);
      await connection.close();
    },
  };
}
