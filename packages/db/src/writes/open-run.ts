import type { ConflictPolicy, Executor, Provenance, Settlement } from "@countonce/pipeline-core";
import type { ISql } from "postgres";
import { type Database, onlyRow } from "../database.ts";
import { OWNER_LOCK } from "../reads/open-runs.ts";
import { cutOffIfStalled } from "./transaction.ts";

export interface NewRun {
  batch_id: string;
  source_id: number;
  on_conflict: ConflictPolicy;
  executor: Executor;
  file_name: string;
  origin: string;
  request_key: string | null;
  settlement: Settlement | null;
  provenance: Provenance;
}

export type Opening =
  /** The caller owns the run until it calls `release`, or dies. */
  | { kind: "opened"; runId: number; release(): Promise<void> }
  /** The batch's open run has the same policy, or an earlier run has the same request key. */
  | { kind: "joined"; runId: number }
  /** The batch's open run has another policy. */
  | { kind: "busy"; runId: number };

async function insertUnlessOpen(
  session: ISql,
  run: NewRun,
): Promise<{ kind: Opening["kind"]; runId: number }> {
  await cutOffIfStalled(session);
  await session`select from countonce.batches where id = ${run.batch_id} for no key update`;
  const [other] = await session<{ id: number; joins: boolean }[]>`
    select id, (on_conflict = ${run.on_conflict} and settlement is null and ${!run.settlement})
      or status <> 'running' or coalesce(request_key = ${run.request_key}, false) as joins
    from countonce.runs
    where batch_id = ${run.batch_id} and (status = 'running' or request_key = ${run.request_key})
    order by request_key = ${run.request_key} desc nulls last limit 1`;
  if (other) return { kind: other.joins ? "joined" : "busy", runId: other.id };

  const earlier = await session`select from countonce.runs where batch_id = ${run.batch_id} limit 1`;
  const values = {
    ...run,
    replay: earlier.count > 0,
    provenance: JSON.stringify(run.provenance),
    settlement: run.settlement && JSON.stringify(run.settlement),
  };
  const { id } = onlyRow(
    await session<{ id: number }[]>`insert into countonce.runs ${session(values)} returning id`,
  );
  // Taken before the run can be seen, and held by the session, so it ends exactly when the owner does.
  await session`select pg_advisory_lock(${OWNER_LOCK}, ${id})`;
  return { kind: "opened", runId: id };
}

/** A batch has at most one open run. */
export async function openRun(db: Database, run: NewRun): Promise<Opening> {
  const session = await db.$client.reserve();
  // If the connection is gone, so are its transaction and its lock.
  const ignore = (): void => {};
  const release = async (): Promise<void> => {
    await session`select pg_advisory_unlock_all()`.catch(ignore);
    session.release();
  };
  try {
    await session`begin isolation level read committed`;
    const { kind, runId } = await insertUnlessOpen(session, run);
    await session`commit`;
    if (kind === "opened") return { kind, runId, release };
    session.release();
    return { kind, runId };
  } catch (error) {
    await session`rollback`.catch(ignore);
    await release();
    throw error;
  }
}
