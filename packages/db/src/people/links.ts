// A link ties a person to one identity at the OpenID provider.

import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { isTrue, query, queryValue } from "../query.ts";
import * as t from "../schema/tables.ts";

/** The provider's id, in `accounts` and in the address that it sends people back to. */
export const OPENID = "openid";

/** `awaited`: the person's first sign-in at the provider will make the link. */
export type OpenIdState = "no" | "awaited" | "linked";

/** The `OpenIdState` of a row of `people`. */
export const OPENID_STATE: SQL = sql`case
  when exists (select from ${t.signInAccounts} where person_id = people.id and provider_id = ${OPENID}) then 'linked'
  when may_use_openid then 'awaited' else 'no' end`;

export async function readOpenIdState(tx: Transaction, person: string): Promise<OpenIdState> {
  return queryValue(tx, sql`select ${OPENID_STATE} from ${t.people} where id = ${person}`);
}

export function isLinked(tx: Transaction, account: string): Promise<boolean> {
  return isTrue(
    tx,
    sql`exists (select from ${t.signInAccounts} where (provider_id, account_id) = (${OPENID}, ${account}))`,
  );
}

export async function insertLink(tx: Transaction, person: string, account: string): Promise<void> {
  await query(
    tx,
    sql`insert into ${t.signInAccounts} (id, person_id, provider_id, account_id) values (gen_random_uuid(), ${person}, ${OPENID}, ${account})`,
  );
}

/** Drops any link, and then ends the person's sessions, which that identity may have opened. */
export async function awaitLink(tx: Transaction, person: string): Promise<void> {
  await query(
    tx,
    sql`
    with dropped as (delete from ${t.signInAccounts} where person_id = ${person} and provider_id = ${OPENID} returning person_id),
      ended as (delete from ${t.sessions} where person_id in (select person_id from dropped))
    update ${t.people} set may_use_openid = true, updated_at = now() where id = ${person}`,
  );
}
