import type { Group, RowType } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { allOf, day, entryFilters, isSource, sourceName, text } from "../filters/filters.ts";
import { NET_CENTS, statementRowsOf } from "../money/statements.ts";
import { isInPayout } from "../payouts/joined.ts";
import * as t from "../schema/tables.ts";
import { type List, tuple } from "./list.ts";

/** A row of a provider's statement. Its amounts are signed as they change the provider's balance, but for the fee and the tax. */
export interface RowOfPayout extends Group {
  source: string;
  order_id: string;
  type: RowType;
  /** The order that it is for. */
  reference: string | null;
  amount_cents: bigint;
  fee_cents: bigint;
  withheld_cents: bigint;
  net_cents: bigint;
}

const filters = z.object({
  source: z.string("must name the provider's source").pipe(text).describe("the provider's source"),
  payout: text.optional().describe("the payout's id (default: the rows that are in no payout)"),
  currency: entryFilters.currency,
});

const ORDER = sql`day, order_id`;

export const payoutRowsList: List<RowOfPayout, typeof filters> = {
  name: "payout_rows",
  whenEmpty: "It has no rows.",
  filters,
  columns: [
    { key: "day", label: "Day", kind: "text" },
    { key: "type", label: "Type", kind: "text" },
    { key: "source", label: "Source", kind: "text", detail: true },
    { key: "order_id", label: "Id", kind: "text" },
    { key: "reference", label: "Order", kind: "text", isRare: true },
    { key: "channel", label: "Channel", kind: "text", detail: true },
    { key: "currency", label: "Currency", kind: "text", detail: true },
    { key: "amount_cents", label: "Amount", kind: "money" },
    { key: "fee_cents", label: "Fee", kind: "money" },
    { key: "withheld_cents", label: "Tax withheld", kind: "money", isRare: true },
    { key: "net_cents", label: "Net", kind: "money" },
  ],
  position: z.tuple([day, text]),
  positionOf: (row) => [row.day, row.order_id],
  // The sums say which days and channels have its rows, and the facts have an index on those.
  select({ source, payout = "", currency }, after, limit) {
    const isWanted = allOf([
      isInPayout(source, payout),
      currency && sql`currency = ${currency}`,
      after && sql`day >= ${after[0]}`,
    ]);
    const facts = sql`(
      select fact.* from (select distinct source_id, day, channel from ${t.statementSums} where ${isSource(source)} and ${isWanted}) sum
      cross join lateral (select * from ${t.facts} where (source_id, day, channel) = (sum.source_id, sum.day, sum.channel) offset 0) fact)`;
    return sql`
      select *, ${sourceName()} as source, ${NET_CENTS} as net_cents,
        (select reference from ${t.facts} where (source_id, order_id) = (page.source_id, page.order_id)) as reference
      from (
        select * from ${statementRowsOf(facts)} own where ${allOf([isWanted, after && sql`(${ORDER}) > ${tuple(after)}`])}
        order by ${ORDER} limit ${limit}) page
      order by ${ORDER}`;
  },
};
