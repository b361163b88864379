import type { Alert } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { queryFirst } from "../query.ts";
import * as t from "../schema/tables.ts";

/** Undefined once it has been sent. */
export async function readUnsentAlert(db: Database, id: string): Promise<Alert | undefined> {
  return queryFirst(
    db,
    sql`
    select alerts.id, kind, sources.name as source, created_at, run_id, details
    from ${t.alerts} left join ${t.sources} on sources.id = source_id
    where alerts.id = ${id} and sent_at is null`,
  );
}

/** Undefined unless the webhook is failing now. */
export async function readAlertTrouble(
  db: Database,
): Promise<{ unsent: number; failure: string } | undefined> {
  return queryFirst(
    db,
    sql`
    select count(*)::int as unsent, max(last_failure) as failure from ${t.alerts}
    where sent_at is null and dispatched_at > now() - interval '10 minutes'
    having max(last_failure) is not null`,
  );
}

/** What is left of the pause that the receiver asked for, and how many older alerts wait for it. Undefined if there is none. */
export async function readAlertPause(
  db: Database,
  id: string,
): Promise<{ remainingMs: number; ahead: number } | undefined> {
  return queryFirst(
    db,
    sql`
    select ceil(extract(epoch from max(other.retry_at) - now()) * 1000)::int as "remainingMs",
      count(*) filter (
        where (other.created_at, other.id) < (this.created_at, this.id) and other.dispatched_at > now() - interval '10 minutes'
      )::int as ahead
    from ${t.alerts} this, ${t.alerts} other
    where this.id = ${id} and other.sent_at is null
    having max(other.retry_at) > now()`,
  );
}
