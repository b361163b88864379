import type { ErasedValue } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Database, Queryable, Transaction } from "../database.ts";
import { isTrue, literal, query, queryOne } from "../query.ts";
import * as t from "../schema/tables.ts";

const DELIVERIES_LOCK = 0x65726173;
const COMPLETING_LOCK = 0x636f6d70;

export const HAS_ERASURES = sql`exists (select from ${t.erasedValues})`;

export interface Erasures {
  key: string;
  values: ErasedValue[];
}

export function readErasures(on: Queryable, which: "all" | "incomplete" = "all"): Promise<Erasures> {
  return queryOne<Erasures>(
    on,
    sql`
    select erasure_key as key, (
      select coalesce(json_agg(json_build_object('hmac', hmac, 'length', length, 'hint', hint)), '[]') from ${t.erasedValues}
      where ${which === "all"} or not is_complete) as values
    from ${t.installation}`,
  );
}

export async function storeErasedValues(tx: Transaction, values: ErasedValue[]): Promise<void> {
  const distinct = new Map(values.map((value) => [value.hmac, { ...value, is_complete: true }]));
  await tx
    .insert(t.erasedValues)
    .values([...distinct.values()])
    .onConflictDoUpdate({ target: t.erasedValues.hmac, set: { is_complete: true } });
}

/** Has all that is stored searched again, since it may now be read in a way that shows a value. */
export async function markErasuresIncomplete(tx: Transaction): Promise<void> {
  await query(tx, sql`update ${t.erasedValues} set is_complete = false`);
}

/** Gives null at once if another process is completing the erasures. */
export async function unlessCompleting<Result>(
  db: Database,
  work: () => Promise<Result>,
): Promise<Result | null> {
  if (!(await isTrue(db.$owner, sql`pg_try_advisory_lock(${literal(COMPLETING_LOCK)})`))) return null;
  return work().finally(() => query(db.$owner, sql`select pg_advisory_unlock(${literal(COMPLETING_LOCK)})`));
}

export function hasIncompleteErasures(db: Database): Promise<boolean> {
  return isTrue(db, sql`exists (select from ${t.erasedValues} where not is_complete)`);
}

/** Keeps erasures waiting while a delivery is stored. False if one has come since it was searched for so many values. */
export async function shareErasuresLock(tx: Transaction, searched: number): Promise<boolean> {
  await query(tx, sql`select pg_advisory_xact_lock_shared(${literal(DELIVERIES_LOCK)})`);
  return isTrue(tx, sql`(select count(*) from ${t.erasedValues}) = ${searched}`);
}

/** Waits for every delivery and step of a run that is under way, and keeps later ones waiting. Readers and webhooks go on. */
export async function lockOutDeliveries(tx: Transaction): Promise<void> {
  await query(tx, sql`select pg_advisory_xact_lock(${literal(DELIVERIES_LOCK)})`);
  await query(tx, sql`lock table ${t.batches}, ${t.runs} in exclusive mode`);
}

/**
 * For the one statement that stores webhooks: no erasure has come since they were searched for so many values. `for share`
 * of no rows takes only the table's lock, so the statement waits for `lockOutWebhooks`, and then sees that erasure's values.
 */
export function isSearchCurrent(searched: number): SQL {
  return sql`(not exists (select from ${t.erasedValues} where false for share)
    and (select count(*) from ${t.erasedValues}) = ${searched})`;
}

/** For the last moment of an erasure, since a sender waits only seconds for its answer. */
export async function lockOutWebhooks(tx: Transaction): Promise<void> {
  await query(tx, sql`lock table ${t.erasedValues} in exclusive mode`);
}
