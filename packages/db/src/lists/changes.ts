import type { Group, SumsAs } from "@countonce/pipeline-core";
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
  runNumber,
  sourceName,
  text,
} from "../filters/filters.ts";
import { GROUP, groupOf } from "../grain.ts";
import { GROUP_MOVEMENTS, groupsAt } from "../money/sums.ts";
import { type List, tuple } from "./list.ts";

export interface ChangeRow extends Group, SumsAs<"before">, SumsAs<"after"> {
  run_id: number;
  source: string;
}

const filters = z.object({
  run: runNumber.optional().describe("only this run's"),
  ...groupFilters,
  all_sources: flag
    .optional()
    .describe("before and after are of all sources' groups, and not only the run's own"),
});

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
  select: (values, after, limit) => sql`
    select run_id, ${sourceName()} as source, ${GROUP},
      so_far.orders - movement.orders as orders_before, so_far.orders as orders_after,
      so_far.amount_cents - movement.amount_cents as amount_cents_before, so_far.amount_cents as amount_cents_after
    from (
      select * from ${GROUP_MOVEMENTS} own
      where ${allOf([
        values.run !== undefined && sql`run_id = ${values.run}`,
        ...groupConditions(values),
        after && sql`(run_id, ${GROUP}) > ${tuple(after)}`,
      ])}
      order by run_id, ${GROUP} limit ${limit}) movement
    cross join lateral (
      select coalesce(sum(orders), 0)::int as orders, coalesce(sum(amount_cents), 0) as amount_cents from ${groupsAt(sql`movement.commit_number`)} groups
      where (${GROUP}) = (${groupOf("movement")}) and ${values.all_sources ? countsInTotals(undefined) : sql`source_id = movement.source_id`}) so_far
    order by run_id, ${GROUP}`,
};
