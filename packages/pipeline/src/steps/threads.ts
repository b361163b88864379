import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import type { Task, TaskResult } from "./thread.ts";

/** With the thread that reads the file. It cannot read rows for more than about this many. */
const MOST_THREADS = 8;
/** One to work on, and two for while the reading thread is busy or waits for Postgres. */
const TASKS_PER_THREAD = 3;
const IDLE_MS = 5000;

/** A process's validating threads. They start when there is work for them, and end when there has been none for a while. */
export interface Threads {
  /** A file with fewer bytes than this, once unpacked, is validated without them. */
  fromBytes: number;
  /** How much of the file goes into one task. */
  taskBytes: number;
  /** How many tasks keep them all busy. */
  capacity: number;
  run(task: Task): Promise<TaskResult>;
}

/** A thread for each core but the reading thread's own. `bundle` is that of thread.ts. */
export function openThreads(bundle: URL, cores = availableParallelism()): Threads {
  const maxThreads = Math.min(cores, MOST_THREADS) - 1;
  let pool: Promise<Piscina<Task, TaskResult>> | undefined;
  return {
    // About 160,000 plain rows. A thread takes 0.3 s to start and warm up, which fewer would not make up for.
    fromBytes: 16 * 1024 ** 2,
    // About 3,000 plain rows, or 10 ms of work.
    taskBytes: 384 * 1024,
    capacity: maxThreads * TASKS_PER_THREAD,
    async run(task) {
      pool ??= import("piscina").then(
        ({ Piscina }) =>
          new Piscina({
            filename: bundle.href,
            minThreads: 0,
            maxThreads,
            concurrentTasksPerWorker: TASKS_PER_THREAD,
            idleTimeout: IDLE_MS,
          }),
      );
      return (await pool).run(task);
    },
  };
}
