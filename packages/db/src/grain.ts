// What a total is split by, and what it sums, as SQL.

import { GROUP_KEYS } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { columnList } from "./query.ts";

export const GROUP = columnList(GROUP_KEYS);

export function groupOf(row: string): SQL {
  return columnList(GROUP_KEYS, (key) => `${row}.${key}`);
}

export const SUMMED = sql`sum(orders)::int as orders, sum(amount_cents) as amount_cents`;
