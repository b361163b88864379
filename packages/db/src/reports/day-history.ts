import type { Group, RunStatus, SumsAs } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { countsInTotals, sourceName } from "../filters/filters.ts";
import { query } from "../query.ts";
import { IS_ROUTINE } from "../schema/runs.ts";
import * as t from "../schema/tables.ts";
import { requireSummable } from "../sources/overlaps.ts";
import { eachMeasure } from "./grain.ts";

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

export const SUMMED_CHANGES = eachMeasure((name, type) => `sum(${name})::${type} as ${name}_change`);

/** Every run that changed a day, the latest commit first. */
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
      ${eachMeasure((name, type) => `${name}_change, (sum(${name}_change) over so_far)::${type} as ${name}_after`)}
    from (
      select run_id, day, currency, ${SUMMED_CHANGES}, bool_or(revised) as revised
      from ${t.movements} where day = ${day} and ${countsInTotals(source)}
      group by run_id, day, currency) changes
    join ${t.runs} on runs.id = run_id
    window so_far as (partition by currency order by commit_number)
    order by commit_number desc, currency`,
  );
}
