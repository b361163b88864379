import { z } from "zod";
import { day, groupConditions, groupFilters, int, runNumber, sourceName, text } from "./filters.ts";
import { allOf, type List, tuple } from "./list.ts";

export interface ChangeRow {
  run_id: number;
  source: string;
  day: string;
  channel: string;
  currency: string;
  orders_before: number;
  orders_after: number;
  amount_cents_before: bigint;
  amount_cents_after: bigint;
}

const filters = z.object({ run: runNumber.optional().describe("only this run's"), ...groupFilters });

/** What each run did to its source's daily groups. */
export const changesList: List<ChangeRow, typeof filters> = {
  name: "changes",
  whenEmpty: "No run has changed a daily group.",
  filters,
  columns: [
    { key: "run_id", label: "Run", kind: "number" },
    { key: "source", label: "Source", kind: "text" },
    { key: "day", label: "Day", kind: "text" },
    { key: "channel", label: "Channel", kind: "text" },
    { key: "currency", label: "Currency", kind: "text", detail: true },
    { key: "orders_before", label: "Orders before", kind: "count" },
    { key: "orders_after", label: "Orders after", kind: "count" },
    { key: "amount_cents_before", label: "Amount before", kind: "money" },
    { key: "amount_cents_after", label: "Amount after", kind: "money" },
  ],
  position: z.tuple([int, day, text, text]),
  positionOf: (row) => [row.run_id, row.day, row.channel, row.currency],
  select: (sql, values, after, limit) => sql`
    select run_id, ${sourceName(sql)} as source, day, channel, currency,
      orders_before, orders_after, amount_cents_before, amount_cents_after
    from countonce.group_changes
    where ${allOf(sql, [
      values.run !== undefined && sql`run_id = ${values.run}`,
      ...groupConditions(sql, values),
      after && sql`(run_id, day, channel, currency) > ${tuple(sql, after)}`,
    ])}
    order by run_id, day, channel, currency
    limit ${limit}`,
};
