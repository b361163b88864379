import { EVENT_STATUSES, isCounted } from "@countonce/pipeline-core";
import { ADVICE } from "@countonce/pipeline-core/display";
import { sql } from "drizzle-orm";
import { z } from "zod";
import {
  allOf,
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
} from "../filters/filters.ts";
import { COUNTED } from "../ledger/events.ts";
import * as t from "../schema/tables.ts";
import type { EventRow } from "./ledger.ts";
import { type List, tuple } from "./list.ts";

export interface OrderRow extends EventRow {
  source_id: number;
  tied: boolean;
}

const filters = z.object({
  source,
  order: text.optional().describe("only this order id"),
  ...groupFilters,
  status: oneOf(EVENT_STATUSES)
    .optional()
    .describe("only orders in this status; posted gives the providers' rows that are no orders"),
  counted: flag.optional().describe("only the orders that make up the totals"),
  tied: flag.optional().describe("only orders with a tied revision"),
});

export const ordersList: List<OrderRow, typeof filters> = {
  name: "orders",
  whenEmpty: `No orders yet. ${ADVICE.loadFile}`,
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
  select(values, after, limit) {
    const page = sql`(
      select * from ${t.facts}
      where ${allOf([
        values.source && isSource(values.source),
        // Where one source has nearly every order, the planner expects no row to pass, and sorts them all. It cannot see into coalesce.
        values.counted && !values.source && sql`coalesce(${countsInTotals(undefined)}, false)`,
        values.counted && sql`status in ${COUNTED}`,
        // Without this, the whole table would be read to find that no order matches.
        values.counted && values.status && !isCounted(values.status) && sql`false`,
        values.order && sql`order_id = ${values.order}`,
        ...groupConditions(values),
        values.status && sql`status = ${values.status}`,
        !values.status && !values.order && !values.tied && sql`status <> 'posted'`,
        values.tied && sql`tied`,
        after && sql`(day, channel, order_id, source_id) < ${tuple(after)}`,
      ])}
      order by day desc, channel desc, order_id desc, source_id desc
      limit ${limit})`;
    return sql`
      select ${sourceName()} as source, page.*
      from ${page} page
      order by day desc, channel desc, order_id desc, source_id desc`;
  },
};
