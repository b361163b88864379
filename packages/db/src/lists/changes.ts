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
import { eachMeasure, GROUP, groupOf, SUMMED } from "../reports/grain.ts";
import * as t from "../schema/tables.ts";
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
      ${eachMeasure((name) => `so_far.${name} - movement.${name} as ${name}_before, so_far.${name} as ${name}_after`)}
    from (
      select * from ${t.movements}
      where ${allOf([
        values.run !== undefined && sql`run_id = ${values.run}`,
        ...groupConditions(values),
        after && sql`(run_id, ${GROUP}) > ${tuple(after)}`,
      ])}
      order by run_id, ${GROUP} limit ${limit}) movement
    cross join lateral (
      select ${SUMMED} from ${t.movements}
      where (${GROUP}) = (${groupOf("movement")}) and ${values.all_sources ? countsInTotals(undefined) : sql`source_id = movement.source_id`}
        and commit_number <= movement.commit_number) so_far
    order by run_id, ${GROUP}`,
};
