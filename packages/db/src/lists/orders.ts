import { isCounted, STATUSES } from "@countonce/pipeline-core";
import type { ISql } from "postgres";
import { z } from "zod";
import { COUNTED } from "../statements/fragments.ts";
import {
  countsInTotals,
  day,
  flag,
  groupConditions,
  groupFilters,
  int,
  isSource,
  oneOf,
  source,
  sourceName,
  text,
} from "./filters.ts";
import type { EventRow } from "./ledger.ts";
import { allOf, type Fragment, type List, tuple } from "./list.ts";

export interface OrderRow extends EventRow {
  source_id: number;
  tied: boolean;
}

const filters = z.object({
  source,
  order: text.optional().describe("only this order id"),
  ...groupFilters,
  status: oneOf(STATUSES).optional().describe("only orders in this status"),
  counted: flag.optional().describe("only the orders that make up the totals"),
  tied: flag.optional().describe("only orders with a tied revision"),
});

const SMALL_SOURCE_EVENTS = 10_000;

/** No index starts with the source. A small one's orders are found from its runs, not among everyone else's. */
function ofOneSource(sql: ISql, name: string, pageWhere: (condition: Fragment) => Fragment): Fragment {
  const runs = sql`countonce.runs where ${isSource(sql, name)} and "new" > 0`;
  const isSmall = sql`(select coalesce(sum("new"), 0) <= ${SMALL_SOURCE_EVENTS} from ${runs})`;
  const orderIds = sql`array(
    select order_id from (select id from ${runs}) runs
    cross join lateral (select order_id from countonce.ledger where run_id = runs.id offset 0) events)`;
  return sql`(${pageWhere(sql`${isSmall} and order_id = any (${orderIds})`)} union all ${pageWhere(sql`not ${isSmall}`)})`;
}

export const ordersList: List<OrderRow, typeof filters> = {
  name: "orders",
  whenEmpty: "No orders yet. Load a file with `countonce ingest FILE`.",
  filters,
  columns: [
    { key: "source", label: "Source", kind: "text" },
    { key: "order_id", label: "Order", kind: "text" },
    { key: "day", label: "Day", kind: "text" },
    { key: "ordered_at", label: "Ordered", kind: "time", detail: true },
    { key: "channel", label: "Channel", kind: "text" },
    { key: "status", label: "Status", kind: "text" },
    { key: "amount_cents", label: "Amount", kind: "money" },
    { key: "currency", label: "Currency", kind: "text", detail: true },
    { key: "event_id", label: "Winning event", kind: "text" },
    { key: "updated_at", label: "Updated", kind: "time" },
    { key: "version", label: "Version", kind: "number", detail: true },
    { key: "tied", label: "Tied", kind: "text" },
  ],
  position: z.tuple([day, text, text, int]),
  positionOf: (row) => [row.day, row.channel, row.order_id, row.source_id],
  select(sql, values, after, limit) {
    const pageWhere = (condition: Fragment): Fragment => sql`(
      select * from countonce.facts
      where ${allOf(sql, [
        condition,
        values.source && isSource(sql, values.source),
        // Where one source has nearly every order, the planner expects no row to pass, and sorts them all. It cannot see into coalesce.
        values.counted && !values.source && sql`coalesce(${countsInTotals(sql, undefined)}, false)`,
        values.counted && sql`status in ${sql.unsafe(COUNTED)}`,
        // Else the whole table would be read to find that out.
        values.counted && values.status && !isCounted(values.status) && sql`false`,
        values.order && sql`order_id = ${values.order}`,
        ...groupConditions(sql, values),
        values.status && sql`status = ${values.status}`,
        values.tied && sql`tied`,
        after && sql`(day, channel, order_id, source_id) < ${tuple(sql, after)}`,
      ])}
      order by day desc, channel desc, order_id desc, source_id desc
      limit ${limit})`;
    return sql`
      select ${sourceName(sql)} as source, page.*
      from ${values.source ? ofOneSource(sql, values.source, pageWhere) : pageWhere(sql`true`)} page
      order by day desc, channel desc, order_id desc, source_id desc`;
  },
};
