import { type DimensionFilter, ENTRY_KINDS, type Group } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import {
  allOf,
  countsInTotals,
  day,
  entryFilters,
  groupConditions,
  int,
  oneOf,
  runNumber,
  sourceName,
  text,
} from "../filters/filters.ts";
import { PARTS_OF_ENTRY, reportedEntries } from "../money/entries.ts";
import { valueIn } from "../money/sums.ts";
import { textArray } from "../query.ts";
import { mayMatch } from "../reports/report.ts";
import { type List, tuple } from "./list.ts";

const KINDS = [...ENTRY_KINDS, "adjustment"] as const;

export interface EntryRow extends Group {
  source: string;
  source_id: number;
  order_id: string;
  kind: (typeof KINDS)[number];
  amount_cents: bigint;
  tax_cents: bigint | null;
  /** As `category: Food, store: Bondi`. */
  dimensions: string;
  corrects_day: string | null;
  run_id: number | null;
  id: number;
}

const filters = z.object({
  ...entryFilters,
  kind: oneOf(KINDS).optional().describe("only sales, refunds or adjustments"),
  order: text.optional().describe("only this order id"),
  run: runNumber.optional().describe("only the adjustments that this run made"),
});

const ORDER = sql`day, channel, order_id, source_id, kind, id`;

/** The figures of the parts that have these values. An entry that has no such part is left out. */
function shareWith(where: DimensionFilter): SQL {
  const matches = Object.entries(where).map(
    ([name, values]) => sql`coalesce(${valueIn(name)}, '') = any (${textArray(values)})`,
  );
  return sql`lateral (
    select sum(amount_cents)::bigint as amount_cents, sum(tax_cents)::bigint as tax_cents from ${PARTS_OF_ENTRY}
    where ${allOf(matches)} having count(*) > 0) share`;
}

/** What the report adds up. With `where`, each has only the parts that fit. */
export const entriesList: List<EntryRow, typeof filters> = {
  name: "entries",
  sumsSources: true,
  whenEmpty: "No sales are in the books.",
  filters,
  columns: [
    { key: "day", label: "Day", kind: "text" },
    { key: "kind", label: "Kind", kind: "text" },
    { key: "source", label: "Source", kind: "text" },
    { key: "order_id", label: "Order", kind: "text" },
    { key: "channel", label: "Channel", kind: "text" },
    { key: "dimensions", label: "Dimensions", kind: "text" },
    { key: "currency", label: "Currency", kind: "text", detail: true },
    { key: "amount_cents", label: "Amount", kind: "money" },
    { key: "tax_cents", label: "Tax", kind: "money" },
    { key: "corrects_day", label: "Corrects", kind: "text" },
    { key: "run_id", label: "By run", kind: "number" },
  ],
  position: z.tuple([day, text, text, int, oneOf(KINDS), int]),
  positionOf: (row) => [row.day, row.channel, row.order_id, row.source_id, row.kind, row.id],
  select(values, after, limit) {
    const { where } = values;
    const figures = sql.raw(where ? "share" : "entry");
    const pick = (entries: SQL): SQL => sql`
      select source_id, order_id, kind, day, channel, currency, entry.dimensions, ${figures}.amount_cents, ${figures}.tax_cents, corrects_day, run_id, id
      from ${entries} entry ${where ? sql`cross join ${shareWith(where)}` : sql``}
      where ${allOf([
        // As in the list of orders, this keeps the planner from expecting no row to pass.
        values.source ? countsInTotals(values.source) : sql`coalesce(${countsInTotals(undefined)}, false)`,
        ...groupConditions(values),
        where && mayMatch(sql`coalesce(parts, entry.dimensions)`, where),
        values.kind && sql`kind = ${values.kind}`,
        values.order && sql`order_id = ${values.order}`,
        values.run !== undefined && sql`run_id = ${values.run}`,
        after && sql`day >= ${after[0]} and (${ORDER}) > ${tuple(after)}`,
      ])}
      order by ${ORDER} limit ${limit}`;
    return sql`
    select ${sourceName()} as source, source_id, order_id, kind, day, channel, currency, amount_cents, tax_cents, corrects_day, run_id, id,
      coalesce((select string_agg(key || ': ' || value, ', ') from json_each_text(dimensions::json) where value <> ''), '') as dimensions
    from (select * from ${reportedEntries(pick)} picked order by ${ORDER} limit ${limit}) page order by ${ORDER}`;
  },
};
