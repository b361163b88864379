import type { Group, Sums } from "@countonce/pipeline-core";
import { ADVICE } from "@countonce/pipeline-core/display";
import { sql } from "drizzle-orm";
import { z } from "zod";
import {
  allOf,
  countsInTotals,
  day,
  groupConditions,
  groupFilters,
  moment,
  source,
  text,
} from "../filters/filters.ts";
import { GROUP, SUMMED } from "../grain.ts";
import { groupsAt } from "../money/sums.ts";
import { type List, tuple } from "./list.ts";

export interface TotalRow extends Group, Sums {}

const filters = z.object({
  source: source.describe("only this source (default: all but the sample and check sources)"),
  ...groupFilters,
  as_of: moment.optional().describe("as they read after this run, or at this date or time"),
});

export const totalsList: List<TotalRow, typeof filters> = {
  name: "totals",
  sumsSources: true,
  whenEmpty: `No orders count yet. ${ADVICE.loadFile}`,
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
  select: (values, after, limit) => sql`
    select ${GROUP}, ${SUMMED}
    from ${groupsAt(values.as_of ? Number(values.as_of) : undefined)} groups
    where ${allOf([
      countsInTotals(values.source),
      ...groupConditions(values),
      after && sql`(${GROUP}) > ${tuple(after)}`,
    ])}
    group by ${GROUP}
    having sum(orders) > 0
    order by ${GROUP}
    limit ${limit}`,
};
