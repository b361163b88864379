import type { Who } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import { type Database, onlyRow, type Transaction } from "../database.ts";
import { isTrue, query } from "../query.ts";
import * as t from "../schema/tables.ts";
import { cutOffIfStalled, inTransaction, noTimeLimits } from "../transaction.ts";
import { lockBatch } from "./locks.ts";
import { OWNER_LOCK } from "./open-runs.ts";

export type NewRun = Omit<typeof t.runs.$inferInsert, "actor" | "asked_from"> & { actor: Who };

export async function insertRun(tx: Transaction, { actor, ...run }: NewRun): Promise<number> {
  const row = { ...run, actor: actor.name, asked_from: actor.from };
  return onlyRow(await tx.insert(t.runs).values(row).returning({ id: t.runs.id })).id;
}

export function hasRunBefore(tx: Transaction, batch: string): Promise<boolean> {
  return isTrue(tx, sql`exists (select from ${t.runs} where batch_id = ${batch})`);
}

type NewLoad = Omit<NewRun, "kind" | "replay"> & { batch_id: string; request_key: string | null };

export type Opening =
  /** The caller owns the run until it calls `release`, or dies. */
  | { kind: "opened"; runId: number; release(): Promise<void> }
  /** The batch's open run has the same policy, or an earlier run has the same request key. */
  | { kind: "joined"; runId: number }
  /** The batch's open run has another policy. */
  | { kind: "busy"; runId: number };

async function insertUnlessOpen(
  tx: Transaction,
  run: NewLoad,
): Promise<{ kind: Opening["kind"]; runId: number }> {
  await cutOffIfStalled(tx);
  await lockBatch(tx, run.batch_id);
  const [other] = await query<{ id: number; joins: boolean }>(
    tx,
    sql`
    select id, (on_conflict = ${run.on_conflict} and settlement is null and ${!run.settlement})
      or status <> 'running' or coalesce(request_key = ${run.request_key}, false) as joins
    from ${t.runs}
    where batch_id = ${run.batch_id} and (status = 'running' or request_key = ${run.request_key})
    order by request_key = ${run.request_key} desc nulls last limit 1`,
  );
  if (other) return { kind: other.joins ? "joined" : "busy", runId: other.id };

  return {
    kind: "opened",
    runId: await insertRun(tx, { ...run, kind: "load", replay: await hasRunBefore(tx, run.batch_id) }),
  };
}

/** A batch has at most one open run. Owning one takes no connection from any other work. */
export async function openRun(db: Database, run: NewLoad): Promise<Opening> {
  let owned: number | undefined;
  const release = async (): Promise<void> => {
    // If the session is gone, so is its lock.
    if (owned)
      await query(db.$owner, sql`select pg_advisory_unlock(${OWNER_LOCK}, ${owned})`).catch(() => {});
  };
  try {
    return await inTransaction(db, async (tx): Promise<Opening> => {
      const { kind, runId } = await insertUnlessOpen(tx, run);
      if (kind !== "opened") return { kind, runId };
      owned = runId;
      // Taken before the run can be seen, and held by a session, so it ends exactly when the owner does.
      await Promise.all([
        query(db.$owner, noTimeLimits("session")),
        query(db.$owner, sql`select pg_advisory_lock(${OWNER_LOCK}, ${runId})`),
      ]);
      return { kind, runId, release };
    });
  } catch (error) {
    await release();
    throw error;
  }
}
