import type { WebhookScheme } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { query, type RowOf } from "../query.ts";
import * as t from "../schema/tables.ts";
import { BACKLOG, IS_OVERDUE } from "./backlog.ts";

type Tallied = RowOf<typeof t.webhookTallies>["outcome"];
/** `unverified` is a refusal that anyone could have caused. It is tallied with the other refusals. */
export type DeliveryOutcome = Tallied | "unverified";

export type Tally = RowOf<typeof t.webhookTallies, "deliveries" | "last_at" | "detail">;

export interface WebhookState {
  source: string;
  verify: WebhookScheme;
  /** Null unless a secret was set in the console. */
  secret_set_at: string | null;
  tallies: Partial<Record<Tallied, Tally>>;
  backlog: number;
  oldest_at: string | null;
  is_overdue: boolean;
}

/** Counts are stored after a delay, so one may arrive after a later one. The latest delivery gives the detail. */
const ADDED_UP = sql`deliveries = old.deliveries + excluded.deliveries, last_at = greatest(old.last_at, excluded.last_at),
  detail = case when excluded.last_at < old.last_at then old.detail else excluded.detail end`;

export async function addToTally(
  db: Database,
  source: number,
  outcome: DeliveryOutcome,
  { deliveries, detail, lastAgoMs }: Omit<Tally, "last_at"> & { lastAgoMs: number },
): Promise<void> {
  const tallied = outcome === "unverified" ? "refused" : outcome;
  await query(
    db,
    sql`
    with added as (
      select id, ${deliveries}::bigint as deliveries, ${detail}::text as detail, now() - ${lastAgoMs}::float8 * interval '1 ms' as at
      from ${t.sources} where id = ${source}
    ), undismissed as (
      insert into ${t.webhookRefusals} as old (source_id, is_genuine, deliveries, detail, first_at, last_at)
      select id, ${outcome === "refused"}, deliveries, detail, at, at from added where ${tallied === "refused"}
      on conflict (source_id, is_genuine) do update set ${ADDED_UP})
    insert into ${t.webhookTallies} as old (source_id, outcome, deliveries, detail, last_at)
    select id, ${tallied}, deliveries, detail, at from added
    on conflict (source_id, outcome) do update set ${ADDED_UP}`,
  );
}

/** Every source that takes webhooks. */
export async function readWebhookStates(db: Database): Promise<WebhookState[]> {
  return await query<WebhookState>(
    db,
    sql`
    select name as source, settings #>> '{webhook,verify}' as verify, waiting.*, seen.*,
      (select set_at from ${t.webhookSecrets} where source_id = sources.id) as secret_set_at
    from ${t.sources} join ${t.sourceVersions} current on (source_id, current.version) = (sources.id, sources.version)
    cross join lateral (
      select coalesce(sum(bodies), 0)::int as backlog, min(received_at) as oldest_at, coalesce(bool_or(${IS_OVERDUE}), false) as is_overdue
      from ${BACKLOG} backlog where source_id = sources.id) waiting
    cross join lateral (
      select coalesce(json_object_agg(outcome, json_build_object('deliveries', deliveries, 'last_at', last_at, 'detail', detail)), '{}') as tallies
      from ${t.webhookTallies} where source_id = sources.id) seen
    where settings ? 'webhook' order by name`,
  );
}
