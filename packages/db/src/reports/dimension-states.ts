import { sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { ADDS_ANYTHING } from "../money/sums.ts";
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
      select split, value, date_trunc('month', day::timestamp), currency, kind, account = 'tax', sum(orders), sum(amount_cents)
      from ${t.sums} where source_id = ${source} and split not in ('', 'channel') and value <> '' group by 1, 2, 3, 4, 5, 6
      having ${ADDS_ANYTHING}) month
    group by split`,
  );
}
