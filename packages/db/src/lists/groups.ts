import { type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import { allOf, countsInTotals, flag, groupConditions } from "../filters/filters.ts";
import { GROUP, SUMMED } from "../grain.ts";
import * as t from "../schema/tables.ts";
import { type List, tuple } from "./list.ts";
import { type TotalRow, totalsList } from "./totals.ts";

export interface GroupRow extends TotalRow {
  /** Its day is revised in its currency, in this channel or another. */
  revised: boolean;
}

const filters = totalsList.filters
  .omit({ as_of: true })
  .extend({ revised: flag.optional().describe("only revised days") });

export type GroupFilters = z.output<typeof filters>;

/** A day is revised in a currency once an order that counted in it has changed. New orders revise nothing. */
export function isRevised(row: string, source: string | undefined): SQL {
  return sql`exists (select from ${t.movements} where revised and ${countsInTotals(source)}
    and (day, currency) = (${sql.raw(row)}.day, ${sql.raw(row)}.currency) offset 0)`;
}

/** All such days, for testing many rows. It skips through the index, so a day costs the same however many runs revised it. */
function revisedDays(source: string | undefined): SQL {
  const key = sql`day, currency, source_id`;
  const firstWhere = (condition: SQL): SQL =>
    sql`(select ${key} from ${t.movements} where revised and ${condition} order by ${key} limit 1)`;
  return sql`(with recursive found as (
      ${firstWhere(sql`true`)}
      union all
      select later.* from found cross join lateral ${firstWhere(sql`(${key}) > (found.day, found.currency, found.source_id)`)} later)
    select day, currency from found where ${countsInTotals(source)})`;
}

/** For a query on `groups`. */
export function groupIsPicked(values: GroupFilters): SQL {
  return allOf([
    countsInTotals(values.source),
    groupIsShown(values),
    // This says nothing more, but an index can follow it.
    values.revised && sql`day = any (array(select day from ${revisedDays(values.source)} revised))`,
  ]);
}

/** The same, whatever the row's source. Null where the row's day or currency is not known, as a quarantined row's may not be. */
export function groupIsShown(values: GroupFilters): SQL {
  return allOf([
    ...groupConditions(values),
    values.revised &&
      sql`case when day is not null and currency is not null then (day, currency) in ${revisedDays(values.source)} end`,
  ]);
}

/** The totals as a person browses them: newest day first, with revised days marked. */
export const groupsList: List<GroupRow, typeof filters> = {
  name: "groups",
  sumsSources: true,
  whenEmpty: totalsList.whenEmpty,
  filters,
  columns: [...totalsList.columns, { key: "revised", label: "Revised", kind: "text" }],
  position: totalsList.position,
  positionOf: totalsList.positionOf,
  select(values, after, limit) {
    const [day = "", ...rest] = after ?? [];
    return sql`
      select page.*, ${isRevised("page", values.source)} as revised from (
        select ${GROUP}, ${SUMMED}
        from ${t.groups}
        where ${allOf([
          groupIsPicked(values),
          after && sql`day <= ${day} and (day < ${day} or (channel, currency) > ${tuple(rest)})`,
        ])}
        group by ${GROUP}
        order by day desc, channel, currency
        limit ${limit}) page
      order by day desc, channel, currency`;
  },
};
