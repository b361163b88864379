import type { AccessRole } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Queryable, Transaction } from "../database.ts";
import { isTrue, query, queryColumn } from "../query.ts";
import * as t from "../schema/tables.ts";
import { OPENID_STATE, type OpenIdState } from "./links.ts";

/** The row that owns the sessions of whoever signs in with the token. No address can equal it, since those are in lower case. */
export const TOKEN_USER = "COUNTONCE_TOKEN";
/** better-auth's name for a password. */
const PASSWORD = "credential";

export interface Person {
  email: string;
  role: AccessRole;
  has_password: boolean;
  openid: OpenIdState;
  added_at: string;
}

export async function readPeople(on: Queryable): Promise<Person[]> {
  return query<Person>(
    on,
    sql`
      select email, role, created_at as added_at, ${OPENID_STATE} as openid,
        exists (select from ${t.signInAccounts} where person_id = people.id and provider_id = ${PASSWORD}) as has_password
      from ${t.people} where id <> ${TOKEN_USER} order by email`,
  );
}

/** Whether there is any person or key, so that the console needs a sign-in. */
export function hasAnyone(on: Queryable): Promise<boolean> {
  return isTrue(
    on,
    sql`exists (select from ${t.people} where id <> ${TOKEN_USER}) or exists (select from ${t.keys})`,
  );
}

/** Gives the person's id, or undefined if the address is taken. */
export async function insertPerson(
  tx: Transaction,
  email: string,
  role: AccessRole,
  mayUseOpenId: boolean,
): Promise<string | undefined> {
  const text = sql`insert into ${t.people} (id, email, role, may_use_openid) values (gen_random_uuid(), ${email}, ${role}, ${mayUseOpenId}) on conflict do nothing returning id`;
  return (await query<{ id: string }>(tx, text))[0]?.id;
}

export async function ensureTokenUser(on: Queryable): Promise<void> {
  await query(
    on,
    sql`insert into ${t.people} (id, email, role) values (${TOKEN_USER}, ${TOKEN_USER}, 'admin') on conflict do nothing`,
  );
}

/** Gives the person's id, or undefined if there is none. */
export async function lockPerson(tx: Transaction, email: string): Promise<string | undefined> {
  return (
    await queryColumn<string>(tx, sql`select id from ${t.people} where email = ${email} for update`)
  )[0];
}

export async function updateRole(tx: Transaction, person: string, role: AccessRole): Promise<void> {
  await query(tx, sql`update ${t.people} set role = ${role}, updated_at = now() where id = ${person}`);
}

/** The person's sessions and ways in go too. */
export async function deletePerson(tx: Transaction, person: string): Promise<void> {
  await query(tx, sql`delete from ${t.people} where id = ${person}`);
}

/** Ends the person's sessions, which the old password may have opened. */
export async function storePassword(tx: Transaction, person: string, hash: string): Promise<void> {
  await query(
    tx,
    sql`
    with ended as (delete from ${t.sessions} where person_id = ${person})
    insert into ${t.signInAccounts} (id, person_id, provider_id, account_id, password_hash)
    values (gen_random_uuid(), ${person}, ${PASSWORD}, ${person}, ${hash})
    on conflict (provider_id, account_id) do update set password_hash = excluded.password_hash, updated_at = now()`,
  );
}

export async function readPasswordHash(on: Queryable, email: string): Promise<string | undefined> {
  const [account] = await query<{ password_hash: string }>(
    on,
    sql`select password_hash from ${t.signInAccounts} join ${t.people} on people.id = person_id where email = ${email} and provider_id = ${PASSWORD}`,
  );
  return account?.password_hash;
}
