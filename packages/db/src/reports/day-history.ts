import type { Group, RunStatus, SumsAs } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { countsInTotals, sourceName } from "../filters/filters.ts";
import { query } from "../query.ts";
import { IS_ROUTINE } from "../schema/runs.ts";
import * as t from "../schema/tables.ts";
import { requireSummable } from "../sources/overlaps.ts";

/** What one run did to one day's total in one currency. */
export interface DayChange extends Pick<Group, "day" | "currency">, SumsAs<"change"> {
  run_id: number;
  status: RunStatus;
  source: string;
  file_name: string;
  committed_at: string;
}

/** With the day's total as that run left it. */
export interface DayHistoryEntry extends DayChange, SumsAs<"after"> {
  /** It changed an order that counted on the day. */
  revised: boolean;
  is_routine: boolean;
}

export const SUMMED_CHANGES = sql`sum(orders)::int as orders_change, sum(amount_cents) as amount_cents_change`;

/** Every run that changed a day, even if its corrections cancel out, the latest commit first. */
export async function readDayHistory(
  db: Database,
  day: string,
  source: string | undefined,
): Promise<DayHistoryEntry[]> {
  await requireSummable(db, source);
  return await query<DayHistoryEntry>(
    db,
    sql`
    select run_id, status, ${sourceName()} as source, file_name, finished_at as committed_at, day, currency, revised, ${IS_ROUTINE} as is_routine,
      orders_change, (sum(orders_change) over so_far)::int as orders_after,
      amount_cents_change, sum(amount_cents_change) over so_far as amount_cents_after
    from (
      select run_id, day, currency, ${SUMMED_CHANGES}, bool_or(revised) as revised
      from ${t.movements} where kind = 'total' and day = ${day} and ${countsInTotals(source)}
      group by run_id, day, currency) changes
    join ${t.runs} on runs.id = run_id
    window so_far as (partition by currency order by commit_number)
    order by commit_number desc, currency`,
  );
}
