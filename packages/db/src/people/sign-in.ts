import { sql } from "drizzle-orm";
import type { Queryable } from "../database.ts";
import { query, queryOne } from "../query.ts";
import * as t from "../schema/tables.ts";

/** As better-auth names them. */
export const SIGN_IN_TABLES = {
  user: t.people,
  session: t.sessions,
  account: t.signInAccounts,
  verification: t.signInStates,
};

/** The stored secret, which is the one offered if there was none. */
export async function agreeOnSecret(on: Queryable, offered: string): Promise<string> {
  const text = sql`
    insert into ${t.signInSecret} (secret) values (${offered})
    on conflict (singleton) do update set singleton = true returning secret`;
  return (await queryOne<{ secret: string }>(on, text)).secret;
}

/** Counts one more attempt for a subject, in a window that its first one opened. */
export function countAttempt(
  on: Queryable,
  subject: string,
  windowSeconds: number,
): Promise<{ attempts: number; seconds_left: number }> {
  return queryOne(
    on,
    sql`
    insert into ${t.signInAttempts} as old (subject, attempts, ends_at)
    values (${subject}, 1, now() + ${windowSeconds}::float8 * interval '1 s')
    on conflict (subject) do update set
      attempts = case when old.ends_at > now() then old.attempts + 1 else 1 end,
      ends_at = case when old.ends_at > now() then old.ends_at else excluded.ends_at end
    returning attempts, ceil(extract(epoch from ends_at - now()))::int as seconds_left`,
  );
}

export async function uncountAttempt(on: Queryable, subject: string): Promise<void> {
  await query(on, sql`update ${t.signInAttempts} set attempts = attempts - 1 where subject = ${subject}`);
}

export async function forgetAttempts(on: Queryable, subjectsStart: string): Promise<void> {
  await query(on, sql`delete from ${t.signInAttempts} where starts_with(subject, ${subjectsStart})`);
}

export async function dropExpiredSignIns(on: Queryable): Promise<void> {
  await query(
    on,
    sql`
    with attempts as (delete from ${t.signInAttempts} where ends_at < now()),
      states as (delete from ${t.signInStates} where expires_at < now())
    delete from ${t.sessions} where expires_at < now()`,
  );
}
