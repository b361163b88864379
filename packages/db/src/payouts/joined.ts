// Some rows give a payout's day and no id. If other rows give one id for that day, both are the same payout, and it is
// listed under the id.

import { type SQL, sql } from "drizzle-orm";
import type { Queryable } from "../database.ts";
import { allOf, isSource } from "../filters/filters.ts";
import { HAS_NO_ID } from "../money/statements.ts";
import { queryColumn } from "../query.ts";
import * as t from "../schema/tables.ts";

/** Most sources have none, and are then spared a reading of all their sums. The index finds the names that start with a digit. */
export function hasPayoutsWithoutId(isWanted: SQL): SQL {
  return sql`exists (select from ${t.statementSums} where ${isWanted} and payout > '0' and payout < ':' and ${HAS_NO_ID} offset 0)`;
}

/** Each `day_name` of these sources that is a part of the payout `whole`. One with a row of its own is a payout by itself. */
export function joinedPayouts(isWanted: SQL): SQL {
  return sql`(select source_id, currency, payout_day::text collate "C" as day_name,
      case when min(payout) = payout_day::text then max(payout) else min(payout) end as whole
    from (
      select source_id, currency, payout_day, payout, bool_or(type = 'payout') as has_own_row
      from ${t.statementSums} where ${isWanted} and payout <> '' and ${hasPayoutsWithoutId(isWanted)} group by 1, 2, 3, 4) named
    group by source_id, currency, payout_day having count(*) = 2 and bool_or(${HAS_NO_ID} and not has_own_row))`;
}

/** Whether a row or a sum of this source is in the payout. */
export function isInPayout(source: string, payout: string): SQL {
  const parts = sql`${joinedPayouts(isSource(source))} joined where whole = ${payout}`;
  return sql`payout = any (${payout}::text || array(select day_name from ${parts}))
    and (payout = ${payout} or (payout, currency) in (select day_name, currency from ${parts}))`;
}

/** The id of the payout that has the rows which name only this day, if there is one. */
export async function readJoinedPayout(
  on: Queryable,
  { source, payout, currency }: { source: string; payout: string; currency?: string | undefined },
): Promise<string | undefined> {
  const isWanted = allOf([isSource(source), currency && sql`currency = ${currency}`]);
  return (
    await queryColumn<string>(
      on,
      sql`select whole from ${joinedPayouts(isWanted)} joined where day_name = ${payout}`,
    )
  )[0];
}
