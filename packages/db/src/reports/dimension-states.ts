import { sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { isNotSales } from "../money/components.ts";
import { IS_REPORTED, itemsOf } from "../money/sums.ts";
import { query } from "../query.ts";
import * as t from "../schema/tables.ts";

export interface DimensionState {
  name: string;
  /** How many of its values have figures. */
  values: number;
  /** Changes when a month's figures for one of its values do. */
  digest: string;
}

/** Each dimension that splits any of a source's figures. */
export function readDimensionStates(tx: Transaction, source: number): Promise<DimensionState[]> {
  return query<DimensionState>(
    tx,
    sql`
    select split as name, count(distinct value)::int as values, bit_xor(hashtextextended(month::text, 0))::text as digest
    from (
      select split, dimensions as value, date_trunc('month', day::timestamp), currency, kind, account = 'tax', ${isNotSales("account")}, sum(part.orders), sum(part.amount_cents)
      from ${t.sums} cross join lateral (${itemsOf()}) part
      where source_id = ${source} and split <> '' and ${IS_REPORTED} and dimensions <> '' group by 1, 2, 3, 4, 5, 6, 7
      having sum(part.orders) <> 0 or sum(part.amount_cents) <> 0) month
    group by split`,
  );
}
