import { type SQL, sql } from "drizzle-orm";
import type { Queryable } from "../database.ts";
import { allOf, countsInTotals, groupConditions, sourceName } from "../filters/filters.ts";
import { daySumsAt } from "../money/sums.ts";
import { query } from "../query.ts";
import type { ReportQuery } from "./reported-sums.ts";

/** In one currency, the refunds whose day or tax no file states, and the additions whose day none does. */
export interface Estimates {
  currency: string;
  sources: string[];
  undated_cents: bigint;
  shared_tax_cents: bigint;
  added_cents: bigint;
}

/** It takes no notice of the report's dimensions. */
export async function readEstimates(on: Queryable, report: ReportQuery): Promise<Estimates[]> {
  const sumOf = (account: string): SQL => sql`coalesce(sum(cents) filter (where account = ${account}), 0)`;
  const rows = await query<Estimates>(
    on,
    sql`
    select currency, array_agg(distinct source order by source) as sources, ${sumOf("undated_refund")} as undated_cents,
      ${sumOf("shared_tax")} as shared_tax_cents, ${sumOf("undated_addition")} as added_cents
    from (
      select currency, ${sourceName()} as source, account, sum(amount_cents) as cents from ${daySumsAt(report.asOf)} sum
      where kind = 'estimate' and ${allOf([countsInTotals(report.source), ...groupConditions(report)])}
      group by currency, source_id, account having sum(amount_cents) <> 0) by_source
    group by currency order by currency`,
  );
  return [...rows];
}
