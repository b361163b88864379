import type { DimensionFilter } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Queryable } from "../database.ts";
import { dimensionValues } from "../money/roll-up.ts";
import { movementsSince, valueIn } from "../money/sums.ts";
import { query } from "../query.ts";

/** The stored values that differ from this one only in case. Under the collation "C", `lower()` would fold only ASCII. */
async function spellingsOf(
  on: Queryable,
  dimension: string,
  value: string,
  asOf?: number,
): Promise<string[]> {
  const lower = value.toLowerCase();
  const letters = [...new Set(lower)].filter((letter) => letter.toUpperCase().length === letter.length);
  // A past moment may have had a value that has gone since.
  const gone =
    asOf === undefined
      ? sql``
      : sql`union select ${valueIn(dimension)} from ${movementsSince(asOf)} moved, unnest(part_dimensions) dimensions`;
  const found = await query<{ value: string }>(
    on,
    sql`
    select value from (select distinct value from ${dimensionValues(dimension)} own ${gone} offset 0) known
    where value = ${value} or translate(value, ${letters.join("").toUpperCase()}, ${letters.join("")}) = ${lower}
    order by value`,
  );
  return found.length > 0 ? found.map((row) => row.value) : [value];
}

/** Each value as it is stored, in every case that it has there, so that the queries can compare bytes. */
export async function inEveryCase(
  on: Queryable,
  where: DimensionFilter,
  asOf?: number,
): Promise<DimensionFilter> {
  const spelled: DimensionFilter = {};
  for (const [dimension, values] of Object.entries(where)) {
    const all = await Promise.all(values.map((value) => spellingsOf(on, dimension, value, asOf)));
    spelled[dimension] = [...new Set(all.flat())];
  }
  return spelled;
}
