import type { Status } from "@countonce/pipeline-core";
import type { Database } from "../database.ts";
import type { Fragment } from "../lists/list.ts";
import { COUNTED, WINNER_FIRST } from "../statements/fragments.ts";

/** An order's winning event at one point in history. */
export interface OrderState {
  day: string;
  channel: string;
  status: Status;
  currency: string;
  /** As text, to keep every digit through JSON. */
  amount_cents: string;
}

export interface MovedOrder {
  order_id: string;
  /** Where the run's file stated the new winner. */
  line: number;
  before: OrderState | null;
  after: OrderState;
}

const ORDERS_SEARCHED = 1000;

/**
 * Orders through which a run changed a day, largest effect first. Only so many of the run's orders and of
 * the day's are searched, so a caller must show what these leave unexplained.
 */
export async function readMovedOrders(
  { $client: sql }: Database,
  runId: number,
  day: string,
  limit: number,
): Promise<MovedOrder[]> {
  const winner = (commitsUpTo: Fragment): Fragment => sql`(
    select run_id, line, day, channel, status, currency, amount_cents, day = ${day} and status in ${sql.unsafe(COUNTED)} as counts
    from countonce.ledger
    where order_id = searched.order_id and source_id = run.source_id
      and (select commit_number from countonce.runs where id = run_id) <= ${commitsUpTo}
    order by ${sql.unsafe(WINNER_FIRST)} limit 1)`;
  const state = (row: Fragment): Fragment => sql`
    json_build_object('day', ${row}.day, 'channel', ${row}.channel, 'status', ${row}.status,
      'currency', ${row}.currency, 'amount_cents', ${row}.amount_cents::text)`;
  return await sql<MovedOrder[]>`
    select order_id, became.line, case when was.day is not null then ${state(sql`was`)} end as before,
      ${state(sql`became`)} as after
    from (select id, source_id, commit_number, "new" from countonce.runs where id = ${runId}) run
    cross join lateral (
      (select order_id from countonce.ledger where run_id = run.id order by line limit ${ORDERS_SEARCHED})
      union
      (select order_id from countonce.facts
       where run."new" > ${ORDERS_SEARCHED} and day = ${day} and source_id = run.source_id
       order by day, channel limit ${ORDERS_SEARCHED})) searched
    cross join lateral ${winner(sql`run.commit_number`)} became
    left join lateral ${winner(sql`run.commit_number - 1`)} was on true
    where became.run_id = run.id and (became.counts or was.counts)
      and (became.counts, became.channel, became.currency, became.amount_cents)
        is distinct from (was.counts, was.channel, was.currency, was.amount_cents)
    order by abs(became.amount_cents * became.counts::int - coalesce(was.amount_cents * was.counts::int, 0)) desc, order_id
    limit ${limit}`;
}
