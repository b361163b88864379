import type { ISql } from "postgres";
import type { Database, Transaction } from "../database.ts";

const STALL_TIMEOUT = "30s";

/** Postgres cuts off a session that stalls while it holds locks. A stricter setting of the server's own stands. */
export async function cutOffIfStalled(tx: ISql): Promise<void> {
  await tx`
    select set_config('idle_in_transaction_session_timeout', ${STALL_TIMEOUT}, true)
    where current_setting('idle_in_transaction_session_timeout')::interval
      not between '1 ms' and ${STALL_TIMEOUT}::text::interval`;
}

/**
 * Whatever the server's default, READ COMMITTED: a statement after a lock must see what the lock's last
 * holder committed.
 */
export async function inTransaction<Result>(
  db: Database,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return (await db.$client.begin("isolation level read committed", work)) as Result;
}

/**
 * For set-based work on a whole batch. With `posix` shared memory, a join that workers share would live in
 * /dev/shm, of which a container has only 64 MB.
 */
export async function tuneForBatch(tx: Transaction): Promise<void> {
  await tx`select set_config('work_mem', '32MB', true), set_config('hash_mem_multiplier', '4', true),
 set_config('enable_parallel_hash', (current_setting('dynamic_shared_memory_type') <> 'posix')::text, true), set_config('maintenance_work_mem', '256MB', true), set_config('parallel_tuple_cost', '0.001', true), set_config('jit', 'off', true)`;
}
