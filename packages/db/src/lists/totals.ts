import { z } from "zod";
import { countsInTotals, day, groupConditions, groupFilters, source, text } from "./filters.ts";
import { allOf, type List, tuple } from "./list.ts";

export interface TotalRow {
  day: string;
  channel: string;
  currency: string;
  orders: number;
  amount_cents: bigint;
}

const filters = z.object({
  source: source.describe("only this source (default: all but the sample)"),
  ...groupFilters,
});

export const totalsList: List<TotalRow, typeof filters> = {
  name: "totals",
  whenEmpty: "No orders count yet. Load a file with `countonce ingest FILE`.",
  filters,
  columns: [
    { key: "day", label: "Day", kind: "text" },
    { key: "channel", label: "Channel", kind: "text" },
    { key: "currency", label: "Currency", kind: "text" },
    { key: "orders", label: "Orders", kind: "count" },
    { key: "amount_cents", label: "Amount", kind: "money" },
  ],
  position: z.tuple([day, text, text]),
  positionOf: (row) => [row.day, row.channel, row.currency],
  select: (sql, values, after, limit) => sql`
    select day, channel, currency, sum(orders)::int as orders, sum(amount_cents) as amount_cents
    from countonce.groups
    where ${allOf(sql, [
      countsInTotals(sql, values.source),
      ...groupConditions(sql, values),
      after && sql`(day, channel, currency) > ${tuple(sql, after)}`,
    ])}
    group by day, channel, currency
    order by day, channel, currency
    limit ${limit}`,
};
