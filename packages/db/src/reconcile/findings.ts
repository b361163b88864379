import type { Days, Finding, FindingState, SalesFindingKind } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Queryable, Transaction } from "../database.ts";
import { sourceName } from "../filters/filters.ts";
import { intArray, literal, query, queryColumn } from "../query.ts";
import * as t from "../schema/tables.ts";
import { COUNTED_AS, FINDING_STATE, IS_DUE, IS_OF_PAYOUT, IS_OPEN, LAST_DAY, touchesDays } from "./state.ts";

export interface FindingCount {
  day: string;
  channel: string | null;
  kind: SalesFindingKind;
  state: FindingState;
  count: number;
}

/** Those that stand on a source's days, open or accepted. A silence counts on each of its days. */
export function readFindingCounts(
  on: Queryable,
  source: number,
  { from, to }: Days,
): Promise<FindingCount[]> {
  return query<FindingCount>(
    on,
    sql`
    select first + later as day, channel, kind, ${FINDING_STATE} as state, count(*)::int from ${t.storedFindings}
    cross join greatest(day, ${from}::date) first cross join generate_series(0, least(${LAST_DAY}, ${to}::date) - first) later
    where source_id = ${source} and ${touchesDays({ from, to })} and cleared_at is null and ${IS_DUE} and not ${IS_OF_PAYOUT} group by 1, 2, 3, 4`,
  );
}

/** The last day of a standing finding that starts after this day, and points at an order whose date may be wrong. */
export async function readStrayEnd(
  on: Queryable,
  source: number,
  after: string,
): Promise<string | undefined> {
  const [found] = await query<{ last_day: string }>(
    on,
    sql`
    select last_day from ${t.storedFindings}
    where source_id = ${source} and day > ${after} and cleared_at is null and kind = 'missing' and reference is not null`,
  );
  return found?.last_day;
}

export interface FindingToDecide extends Finding {
  id: number;
  source: string;
  check: string | null;
  state: FindingState;
  accepted_by: string | null;
}

export function readFindingsToDecide(tx: Transaction, ids: number[]): Promise<FindingToDecide[]> {
  return query<FindingToDecide>(
    tx,
    sql`
    select *, ${sourceName()} as source, (select name from ${t.sources} where id = check_id) as "check", ${FINDING_STATE} as state
    from ${t.storedFindings} where id = any (${intArray(ids)}) and ${IS_DUE} order by day, id`,
  );
}

/** With no note, it takes the acceptance back. */
export async function markAccepted(
  tx: Transaction,
  ids: number[],
  actor: string,
  note: string | null,
): Promise<void> {
  await query(
    tx,
    sql`
    update ${t.storedFindings} set note = ${note}, accepted_by = ${note && actor}, accepted_at = case when ${note !== null} then now() end
    where id = any (${intArray(ids)})`,
  );
}

/** Gives each the close's own time, actor and note. That time is how a reopening finds them again. */
export async function acceptWithClose(tx: Transaction, ids: number[], close: number): Promise<void> {
  await query(
    tx,
    sql`
    update ${t.storedFindings} set (accepted_at, accepted_by, note) = (select at, actor, note from ${t.closes} where id = ${close})
    where id = any (${intArray(ids)})`,
  );
}

/** Those that still stand as the close accepted them. */
export async function readAcceptedWithClose(tx: Transaction, close: number): Promise<number[]> {
  return queryColumn<number>(
    tx,
    sql`select id from ${t.storedFindings} where cleared_at is null and accepted_at = (select at from ${t.closes} where id = ${close})`,
  );
}

/** Older findings come from loading a history, and nobody can act on them at once. */
const DAYS_ALERTED = 60;

/** One alert for each source and day, once one of its findings has been open for the source's grace time. */
export async function recordFindingAlerts(
  on: Queryable,
  source: number,
  graceMs: number,
  about: "findings" | "payouts" = "findings",
): Promise<void> {
  const isOwn = sql`source_id = ${source} and ${IS_OPEN} and ${IS_OF_PAYOUT} = ${about === "payouts"}`;
  // A bank's statement may come months late, so the latest lost payout is always news.
  const latest =
    about === "payouts"
      ? sql`max(day) from ${t.storedFindings} where ${isOwn}`
      : sql`least(last_day, current_date) from ${t.reviews} where source_id = ${source}`;
  await query(
    on,
    sql`
    insert into ${t.alerts} (subject, source_id, kind, details)
    select concat_ws(' ', ${about}::text, ${literal(source)}, day), ${literal(source)}, 'findings', jsonb_build_object('day', day, 'findings', jsonb_object_agg(kind, count))
    from (
      select day, ${COUNTED_AS} as kind, count(*), min(greatest(due_at, found_at)) as since from ${t.storedFindings}
      where ${isOwn} and day >= coalesce((select ${latest}) - ${literal(DAYS_ALERTED)}, '-infinity')
      group by 1, 2) kinds
    group by day having min(since) <= now() - ${graceMs}::float8 * interval '1 ms'
    on conflict do nothing`,
  );
}
