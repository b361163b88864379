import { type Alert, type Concern, DEFAULT_MAX_QUARANTINE_RATE } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Database, Transaction } from "../database.ts";
import { isTrue, query, queryColumn } from "../query.ts";
import * as t from "../schema/tables.ts";
import type { Expectation } from "../sources/deliveries.ts";

/** After this an alert is stale, and a receiver that comes back should not be flooded with it. */
const ALERT_LIFETIME = "3 days";
const MOST_IN_FLIGHT = 50;

/** Call it in the transaction that ends the run, so that no crash can part the two. */
export async function recordRunAlert(tx: Transaction, runId: number): Promise<void> {
  await query(
    tx,
    sql`
    insert into ${t.alerts} (subject, source_id, kind, run_id, details)
    select
      -- A replay quarantines the same rows again, which is not news.
      -- Webhooks make a run every few seconds, so theirs raise one alert of a kind in an hour.
      case when is_gathered then concat_ws(' ', 'webhooks', runs.source_id, status, date_trunc('hour', now() at time zone 'UTC'))
        when status = 'committed' then 'quarantine ' || batch_id else 'run ' || runs.id end,
      runs.source_id, case status when 'committed' then 'quarantine' else status end, runs.id,
      jsonb_strip_nulls(jsonb_build_object(
        'batch_id', batch_id, 'file_name', file_name, 'input_rows', input_rows, 'quarantined', quarantined,
        'conflicts', conflicts, 'error_code', error ->> 'code', 'max_quarantine_rate', case status when 'committed' then rate end))
    from ${t.runs}
    join ${t.sources} on sources.id = runs.source_id and not sources.is_sample
    join ${t.sourceVersions} current on (current.source_id, current.version) = (sources.id, sources.version)
    cross join lateral coalesce(current.settings ->> 'max_quarantine_rate', ${DEFAULT_MAX_QUARANTINE_RATE}) rate
    where runs.id = ${runId} and (
      status in ('rejected', 'refused', 'failed')
      or (status = 'committed' and quarantined * 100.0 > rtrim(rate, '%')::numeric * (input_rows - filtered)))
    on conflict do nothing`,
  );
}

/** One alert for each silence, which is known by the delivery that it follows. */
export async function recordLateAlert(
  db: Database,
  { source, expect_every, last_delivery }: Expectation,
): Promise<void> {
  const details = { expect_every, ...(last_delivery && { last_delivery_at: last_delivery.at }) };
  await query(
    db,
    sql`
    insert into ${t.alerts} (subject, source_id, kind, details)
    select 'late ' || id || ' after run ' || ${last_delivery?.run_id ?? 0}::int, id, 'late', ${JSON.stringify(details)}
    from ${t.sources} where name = ${source}
    on conflict do nothing`,
  );
}

/** One alert for a concern, and another when its fingerprint changes. Its title must not quote a file. */
export async function recordConcernAlert(
  db: Database,
  { kind, source, fingerprint, title }: Concern,
): Promise<void> {
  await query(
    db,
    sql`
    insert into ${t.alerts} (subject, source_id, kind, details)
    select concat_ws(' ', ${kind}::text, id, ${fingerprint}::text), id, 'attention', ${JSON.stringify({ concern: kind, title })}
    from ${t.sources} where name = ${source}
    on conflict do nothing`,
  );
}

export async function recordSummaryAlert(
  db: Database,
  day: string,
  details: Alert["details"],
): Promise<void> {
  await query(
    db,
    sql`insert into ${t.alerts} (subject, kind, details) values (${`summary ${day}`}, 'summary', ${JSON.stringify(details)}) on conflict do nothing`,
  );
}

export function readHasSummary(db: Database, day: string): Promise<boolean> {
  return isTrue(db, sql`exists (select from ${t.alerts} where subject = ${`summary ${day}`})`);
}

/** The oldest unsent alerts that have no workflow yet, or whose workflow may have been lost with its Temporal. */
function dueAlerts(): SQL {
  return sql`
    (dispatched_at is null or dispatched_at < now() - interval '1 minute') and id in (
      select id from ${t.alerts} where sent_at is null and created_at > now() - ${ALERT_LIFETIME}::text::interval
      order by created_at limit ${MOST_IN_FLIGHT})`;
}

export async function claimAlerts(db: Database): Promise<string[]> {
  return queryColumn<string>(
    db,
    sql`update ${t.alerts} set dispatched_at = now() where ${dueAlerts()} returning id`,
  );
}

/** As `claimAlerts`, but one at most, and none if any worker has claimed one within `spacingMs`. */
export async function claimNextAlert(db: Database, spacingMs: number): Promise<string[]> {
  return queryColumn<string>(
    db,
    sql`
    update ${t.alerts} set dispatched_at = now()
    where id = (select id from ${t.alerts} where ${dueAlerts()} order by dispatched_at nulls first, created_at limit 1)
      and not exists (select from ${t.alerts} where dispatched_at > now() - ${spacingMs} * interval '1 ms')
    returning id`,
  );
}

export async function recordAlertAttempt(
  db: Database,
  id: string,
  failure: string | null,
  retryAfterMs: number | null,
): Promise<void> {
  await query(
    db,
    sql`
    update ${t.alerts} set last_failure = ${failure}, sent_at = case when ${failure === null} then now() end,
      retry_at = now() + ${retryAfterMs}::int * interval '1 ms'
    where id = ${id} and sent_at is null`,
  );
}
