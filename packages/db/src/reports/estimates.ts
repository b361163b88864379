import { sql } from "drizzle-orm";
import type { Queryable } from "../database.ts";
import { allOf, countsInTotals, groupConditions, sourceName } from "../filters/filters.ts";
import { query } from "../query.ts";
import * as t from "../schema/tables.ts";
import type { ReportQuery } from "./report.ts";

/** In one currency, the refunds whose day or tax no file states, and the additions whose day none does. */
export interface Estimates {
  currency: string;
  sources: string[];
  undated_cents: bigint;
  shared_tax_cents: bigint;
  added_cents: bigint;
}

/** Of the refunds as they are now. It takes no notice of the report's dimensions. */
export async function readEstimates(on: Queryable, report: ReportQuery): Promise<Estimates[]> {
  const rows = await query<Estimates>(
    on,
    sql`
    select currency, array_agg(${sourceName()} order by ${sourceName()}) as sources,
      sum(undated_cents) as undated_cents, sum(shared_tax_cents) as shared_tax_cents, sum(added_cents) as added_cents
    from (
      select currency, source_id, sum(case kind when 'refund' then undated_cents else 0 end) as undated_cents,
        sum(case kind when 'addition' then undated_cents else 0 end) as added_cents, sum(shared_tax_cents) as shared_tax_cents
      from ${t.storedEntries}
      where (undated_cents, shared_tax_cents) <> (0, 0) and ${allOf([countsInTotals(report.source), ...groupConditions(report)])}
      group by currency, source_id) by_source
    group by currency order by currency`,
  );
  return [...rows];
}
