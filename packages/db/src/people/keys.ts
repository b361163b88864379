import type { AccessRole } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Queryable, Transaction } from "../database.ts";
import { query, queryFirst, type RowOf } from "../query.ts";
import * as t from "../schema/tables.ts";

export type Key = RowOf<typeof t.keys, "name" | "role" | "created_at" | "last_used_at">;

export async function readKeys(on: Queryable): Promise<Key[]> {
  return query<Key>(on, sql`select name, role, created_at, last_used_at from ${t.keys} order by name`);
}

/** False if the name is taken. */
export async function insertKey(
  tx: Transaction,
  name: string,
  role: AccessRole,
  sha256: string,
): Promise<boolean> {
  const text = sql`insert into ${t.keys} (name, role, sha256) values (${name}, ${role}, ${sha256}) on conflict do nothing`;
  return (await query(tx, text)).count > 0;
}

export async function deleteKey(tx: Transaction, name: string): Promise<boolean> {
  return (await query(tx, sql`delete from ${t.keys} where name = ${name}`)).count > 0;
}

/** Finds a key, and notes its use at most once a minute, so that reading seldom writes. */
export async function presentKey(
  on: Queryable,
  sha256: string,
): Promise<Pick<Key, "name" | "role"> | undefined> {
  return queryFirst(
    on,
    sql`
    with noted as (
      update ${t.keys} set last_used_at = now()
      where sha256 = ${sha256} and coalesce(last_used_at < now() - interval '1 minute', true))
    select name, role from ${t.keys} where sha256 = ${sha256}`,
  );
}
