import type { Alert } from "@countonce/pipeline-core";
import type { Database } from "../database.ts";

/** Undefined once it has been sent. */
export async function readUnsentAlert({ $client: sql }: Database, id: string): Promise<Alert | undefined> {
  const [alert] = await sql<Alert[]>`
    select alerts.id, kind, sources.name as source, created_at, run_id, details
    from countonce.alerts left join countonce.sources on sources.id = source_id
    where alerts.id = ${id} and sent_at is null`;
  return alert;
}

/** Undefined unless the webhook is failing now. */
export async function readAlertTrouble({
  $client: sql,
}: Database): Promise<{ unsent: number; failure: string } | undefined> {
  const [trouble] = await sql<{ unsent: number; failure: string }[]>`
    select count(*)::int as unsent, max(last_failure) as failure from countonce.alerts
    where sent_at is null and dispatched_at > now() - interval '10 minutes'
    having max(last_failure) is not null`;
  return trouble;
}
