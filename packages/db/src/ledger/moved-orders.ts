import type { MovedOrder } from "@countonce/pipeline-core/display";
import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { literal, query, queryOne } from "../query.ts";
import { COMMIT_OF_RUN } from "../schema/runs.ts";
import * as t from "../schema/tables.ts";
import { COUNTED, WINNER_FIRST } from "./events.ts";
import { factsOf, ledgerOf } from "./partitions.ts";

/** Up to this size, a run's own events show which orders it changed. */
const SMALL_RUN = 1000;

interface RunOfDay {
  id: number;
  source: number;
  commit: number;
  is_large: boolean;
  /** What it added to the day, over all currencies. It only serves to show that no order was missed. */
  orders: number;
  cents: bigint;
}

export interface MovedOrders {
  orders: MovedOrder[];
  /** With those on other pages. */
  count: number;
}

type Row = MovedOrder & { count: number; orders: number; cents: bigint };

function selectMoved(
  { source, commit }: RunOfDay,
  day: string,
  searched: SQL,
  limit: number | null,
  offset: number,
): SQL {
  const columns = sql`order_id, version, updated_at, event_id, run_id, line, day, channel, status, currency, amount_cents`;
  const runsUpTo = (number: number): SQL =>
    sql`(select id from ${t.runs} where source_id = ${literal(source)} and ${COMMIT_OF_RUN} <= ${literal(number)})`;
  const winners = (number: number): SQL => sql`(
    select distinct on (order_id) *, (day = ${day} and status in ${COUNTED})::int as counts from events
    where run_id in ${runsUpTo(number)} and (withdrawn_run_id is null or withdrawn_run_id not in ${runsUpTo(number)})
    order by order_id, ${WINNER_FIRST})`;
  const state = (row: SQL): SQL => sql`
    case when ${row}.day is not null then json_build_object('day', ${row}.day, 'channel', ${row}.channel, 'status', ${row}.status,
      'currency', ${row}.currency, 'amount_cents', ${row}.amount_cents::text) end`;
  const counted = (row: SQL): SQL =>
    sql`case when ${row}.counts = 1 then row(${row}.channel, ${row}.currency, ${row}.amount_cents) end`;
  return sql`
    with events as materialized (
      select event.* from (${searched}) searched cross join lateral (
        select ${columns}, null::int as withdrawn_run_id from ${ledgerOf(source)} where order_id = searched.order_id
        union all
        select ${columns}, withdrawn_run_id from ${t.withdrawnEvents} where order_id = searched.order_id and source_id = ${literal(source)}
        offset 0) event
    ), page as (
      select order_id, became, was, effect, (count(*) over ())::int as count, (sum(effect) over ())::numeric as cents,
        (sum(coalesce(became.counts, 0) - coalesce(was.counts, 0)) over ())::int as orders
      from ${winners(commit)} became full join ${winners(commit - 1)} was using (order_id)
      cross join lateral (select coalesce(became.amount_cents * became.counts, 0) - coalesce(was.amount_cents * was.counts, 0) as effect) moved
      where ${counted(sql`became`)} is distinct from ${counted(sql`was`)}
      order by was.counts = 1 is not true, abs(effect) desc, order_id limit ${limit} offset ${offset}
    )
    select order_id, (became).run_id, (became).line, ${state(sql`(was)`)} as before, ${state(sql`(became)`)} as after, count, orders, cents from page`;
}

/** The orders through which a run changed a day: those that counted before come first, and the largest effects. */
export async function readMovedOrders(
  db: Database,
  runId: number,
  day: string,
  { limit = null, offset = 0 }: { limit?: number | null; offset?: number } = {},
): Promise<MovedOrders> {
  const run = await queryOne<RunOfDay>(
    db,
    sql`
    select id, source_id as source, ${COMMIT_OF_RUN} as commit, "new" + withdrawn > ${SMALL_RUN} or kind = 'reload' as is_large, moved.*
    from ${t.runs} cross join (
      select coalesce(sum(orders), 0)::int as orders, coalesce(sum(amount_cents), 0) as cents from ${t.movements} where run_id = ${runId} and kind = 'total' and day = ${day}) moved
    where id = ${runId}`,
  );
  const ofTheDay = (table: SQLWrapper): SQL =>
    sql`select order_id from ${table} where day = ${day} and source_id = ${literal(run.source)}`;
  const ofTheRun = sql`
    select order_id from ${ledgerOf(run.source)} where run_id = any (array(select id from ${t.runs} where ${runId} in (id, part_of)))
    union select order_id from ${t.withdrawnEvents} where run_id = ${runId} or withdrawn_run_id = ${runId}`;
  const search = (searched: SQL): Promise<Row[]> =>
    query<Row>(db, selectMoved(run, day, searched, limit, offset));

  // The day's orders as they stand have an index. They lack those that have left it, which then takes a scan.
  let rows = await search(run.is_large ? ofTheDay(factsOf(run.source)) : ofTheRun);
  if (rows[0]?.orders !== run.orders || rows[0].cents !== run.cents)
    rows = await search(sql`${ofTheDay(ledgerOf(run.source))} union ${ofTheDay(t.withdrawnEvents)}`);
  return { orders: rows.map(({ count, orders, cents, ...order }) => order), count: rows[0]?.count ?? 0 };
}
