import { sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { columnList, query } from "../query.ts";
import * as t from "../schema/tables.ts";
import { SPLIT_SUMS } from "./entry-movements.ts";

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
    select dimension as name, count(distinct value)::int as values, bit_xor(hashtextextended(split::text, 0))::text as digest
    from (
      select dimension, value, date_trunc('month', day::timestamp), currency, ${columnList(SPLIT_SUMS, (name) => `sum(${name})`)}
      from ${t.monthlySplits} where source_id = ${source} and value <> '' group by 1, 2, 3, 4
      having not (0 = all (array[${columnList(SPLIT_SUMS, (name) => `sum(${name})`)}]))) split
    group by dimension`,
  );
}
