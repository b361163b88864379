import type { MovedOrder } from "@countonce/pipeline-core/display";
import type { Database } from "../database.ts";
import type { Fragment } from "../lists/list.ts";
import { COUNTED, EVENT_COLUMNS, WINNER_FIRST } from "../statements/fragments.ts";

const SMALL_RUN = 1000;

/**
 * Orders through which a run changed a day, largest effect first. With `quick`, only so many of a large
 * run's orders are searched, so a caller must show what these leave unexplained.
 */
export async function readMovedOrders(
  { $client: sql }: Database,
  runId: number,
  day: string,
  { limit, quick }: { limit: number | null; quick: boolean },
): Promise<MovedOrder[]> {
  const commitOf = (run: string): Fragment =>
    sql`(select commit_number from countonce.runs where id = ${sql(run)})`;
  const columns = sql.unsafe(`source_id, run_id, line, ${EVENT_COLUMNS}`);
  const winner = (commit: Fragment): Fragment => sql`(
    select *, day = ${day} and status in ${sql.unsafe(COUNTED)} as counts
    from (
      select ${columns} from countonce.ledger where order_id = searched.order_id
      union all
      select ${columns} from countonce.withdrawn_events
      where order_id = searched.order_id and ${commitOf("withdrawn_run_id")} > ${commit}) events
    where source_id = run.source_id and ${commitOf("run_id")} <= ${commit}
    order by ${sql.unsafe(WINNER_FIRST)} limit 1)`;
  const state = (row: Fragment): Fragment => sql`
    case when ${row}.day is not null then json_build_object('day', ${row}.day, 'channel', ${row}.channel,
      'status', ${row}.status, 'currency', ${row}.currency, 'amount_cents', ${row}.amount_cents::text) end`;
  const ofTheDay = (table: string): Fragment => sql`
    select order_id from ${sql.unsafe(table)} where run.is_large and day = ${day} and source_id = run.source_id`;
  const orders = quick
    ? sql`(${ofTheDay("countonce.facts")} order by day, channel limit ${SMALL_RUN})`
    : sql`${ofTheDay("countonce.ledger")} union ${ofTheDay("countonce.withdrawn_events")}`;
  const counted = (row: Fragment): Fragment =>
    sql`case when ${row}.counts then row(${row}.channel, ${row}.currency, ${row}.amount_cents) end`;
  return await sql<MovedOrder[]>`
    select searched.order_id, became.run_id, became.line, ${state(sql`was`)} as before, ${state(sql`became`)} as after
    from (
      select id, source_id, commit_number, "new" + withdrawn > ${SMALL_RUN} or status = 'reloaded' as is_large
      from countonce.runs where id = ${runId}) run
    cross join lateral (
      (select order_id from countonce.ledger where source_id = run.source_id and run_id = run.id order by line limit ${SMALL_RUN})
      union
      (select order_id from countonce.withdrawn_events where run_id = run.id order by line limit ${SMALL_RUN})
      union
      (select order_id from countonce.withdrawn_events where withdrawn_run_id = run.id order by run_id, line limit ${SMALL_RUN})
      union
      ${orders}) searched
    left join lateral ${winner(sql`run.commit_number`)} became on true
    left join lateral ${winner(sql`run.commit_number - 1`)} was on true
    where ${counted(sql`became`)} is distinct from ${counted(sql`was`)}
    order by abs(coalesce(became.amount_cents * became.counts::int, 0) - coalesce(was.amount_cents * was.counts::int, 0)) desc, 1
    limit ${limit}`;
}
