import { type SQL, sql, type Table } from "drizzle-orm";
import type { Database, Transaction } from "./database.ts";
import { sqlState } from "./errors.ts";
import { query } from "./query.ts";

const STALL_TIMEOUT = "30s";

/** Postgres cuts off a session that stalls while it holds locks. A stricter setting of the server's own stands. */
export async function cutOffIfStalled(tx: Transaction): Promise<void> {
  await query(
    tx,
    sql`
    select set_config('idle_in_transaction_session_timeout', ${STALL_TIMEOUT}, true)
    where current_setting('idle_in_transaction_session_timeout')::interval
      not between '1 ms' and ${STALL_TIMEOUT}::text::interval`,
  );
}

/** For a transaction that is rightly idle while this process reads or checks rows. With no limit, it must hold no lock that others need. */
export async function allowIdling(tx: Transaction, limit = "0"): Promise<void> {
  await query(tx, sql`select set_config('idle_in_transaction_session_timeout', ${limit}, true)`);
}

/**
 * A role's time limits are meant for its quick queries. Ours take as long as their batch needs, and queue for the
 * source's lock. `transaction_timeout` is unknown before Postgres 17, and so is skipped there.
 */
export function noTimeLimits(scope: "transaction" | "session"): SQL {
  return sql.raw(`
    select set_config(name, '0', ${scope === "transaction"})
    from unnest(array['statement_timeout', 'lock_timeout', 'transaction_timeout', 'idle_session_timeout']) name
    where current_setting(name, true) <> '0'`);
}

type Work<Result> = (tx: Transaction) => Promise<Result>;

/** The settings travel as one message, since a round trip costs more than they do. */
function transact<Result>(db: Database, setUp: SQL, work: Work<Result>): Promise<Result> {
  return db.$transactions.transaction(async (tx) => {
    await query(tx, sql`${setUp}; ${noTimeLimits("transaction")}`);
    return work(tx);
  });
}

/** Whatever the server's default, READ COMMITTED: a statement after a lock must see what the lock's last holder committed. */
export function inTransaction<Result>(db: Database, work: Work<Result>): Promise<Result> {
  return transact(db, sql`set transaction isolation level read committed`, work);
}

/** For a long read, all of which sees the state between two commits. */
export function inSnapshot<Result>(db: Database, work: Work<Result>): Promise<Result> {
  return transact(
    db,
    sql`set transaction isolation level repeatable read, read only; set local idle_in_transaction_session_timeout = 0`,
    work,
  );
}

/**
 * A snapshot that may write, of which one runs at a time. The lock comes before the first query, which takes the
 * snapshot, so it sees all that the one before it wrote. Those who only read the table do not wait.
 */
export function inSnapshotAlone<Result>(db: Database, table: Table, work: Work<Result>): Promise<Result> {
  return transact(
    db,
    sql`set transaction isolation level repeatable read; set local lock_timeout = 0; set local statement_timeout = 0;
      lock table ${table} in share row exclusive mode`,
    work,
  );
}

export async function limitLockWaits(tx: Transaction, limit: string): Promise<void> {
  await query(tx, sql`select set_config('lock_timeout', ${limit}, true)`);
}

/** For plans that are costed for branches that seldom run: compiling one would take longer than running it. */
export async function skipCompiling(tx: Transaction): Promise<void> {
  await query(tx, sql`set local jit = off`);
}

/** Such statements by themselves. It takes a transaction, so it cannot be called from within another. */
export function readUncompiled<Result>(db: Database, read: Work<Result>): Promise<Result> {
  return inSnapshot(db, async (tx) => {
    await skipCompiling(tx);
    return read(tx);
  });
}

export const LOCK_NOT_AVAILABLE = "55P03";

/** For upkeep that a later call makes up for, and that should not wait for a lock. */
export async function unlessLocked(db: Database, upkeep: SQL): Promise<void> {
  await inTransaction(db, async (tx) => {
    await limitLockWaits(tx, "200ms");
    await query(tx, upkeep);
  }).catch((error: unknown) => {
    if (sqlState(error) !== LOCK_NOT_AVAILABLE) throw error;
  });
}

/**
 * For set-based work on a whole batch. With `posix` shared memory, a join that workers share would live in /dev/shm,
 * of which a container has only 64 MB. LZ4 packs an order's lines several times as fast as the default does.
 */
export async function tuneForBatch(tx: Transaction): Promise<void> {
  await query(
    tx,
    sql`
    select set_config('work_mem', '32MB', true), set_config('hash_mem_multiplier', '4', true),
      set_config('maintenance_work_mem', '256MB', true), set_config('parallel_tuple_cost', '0.001', true),
      set_config('jit', 'off', true),
      set_config('enable_parallel_hash', (current_setting('dynamic_shared_memory_type') <> 'posix')::text, true),
      (select set_config(name, 'lz4', true) from pg_settings where name = 'default_toast_compression' and 'lz4' = any (enumvals))`,
  );
}
