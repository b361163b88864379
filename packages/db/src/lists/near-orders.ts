import { sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { allOf, isSource, sourceName } from "../filters/filters.ts";
import { listingRunOf } from "../ledger/unloaded.ts";
import { query } from "../query.ts";
import * as t from "../schema/tables.ts";
import { latestRunsNeedingAttention } from "./unloaded-files.ts";

/** Ids have no index for a part of their text, so only so many of the latest orders are searched for one. */
export const ORDERS_SEARCHED_BY_SUBSTRING = 100_000;

export interface OrderName {
  source: string;
  order_id: string;
}

/** Orders whose id is like this one: in another case, with or without a #, or with more around it. They may be only in quarantine. */
export function readNearOrders(db: Database, id: string, limit: number): Promise<OrderName[]> {
  const bare = id.replace(/^#/, "");
  const spellings = [bare, bare.toLowerCase(), bare.toUpperCase()].flatMap((one) => [one, `#${one}`]);
  const hasIt = sql`strpos(lower(order_id), lower(${bare} collate "C")) > 0`;
  return query<OrderName>(
    db,
    sql`
    select ${sourceName()} as source, order_id from (
      select source_id, order_id from ${t.facts} where order_id = any (${sql.param(spellings)}::text[])
      union
      select source_id, order_id from ${t.problems} where state = 'open' and ${hasIt}
      union
      select * from (select source_id, order_id from ${t.facts} order by day desc limit ${ORDERS_SEARCHED_BY_SUBSTRING}) latest where ${hasIt}) near
    where order_id <> ${id} order by length(order_id), order_id, source limit ${limit}`,
  );
}

/** The runs that loaded nothing, still need attention, and have a row of this order that the ledger lacks. */
export function readUnloadedWith(
  db: Database,
  id: string,
  source: string | undefined,
): Promise<{ run_id: number; file_name: string }[]> {
  return query(
    db,
    sql`
    select id as run_id, file_name from ${latestRunsNeedingAttention()} runs
    where ${allOf([source && isSource(source)])} and exists (
      select from ${t.unloadedEvents} where run_id = ${listingRunOf(sql`runs.batch_id`)} and missing and order_id = ${id} offset 0)
    order by id desc`,
  );
}
