// SQL about the column `components`.

import { NOT_SALES, TENDER } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { columnList } from "../query.ts";

export const TAX = sql`(components ->> 'tax')::bigint`;

/** The tips, gift cards sold and marketplace tax within an amount. */
export const NOT_SALES_CENTS = sql`(${columnList(NOT_SALES, (name) => `coalesce((components ->> '${name}')::bigint, 0)`, " + ")})`;

export const isNotSales = (account: string): SQL =>
  sql`${sql.raw(account)} in (${columnList(NOT_SALES, (name) => `'${name}'`)})`;

export const isTender = (account: string): SQL => sql.raw(`starts_with(${account}, '${TENDER}')`);

export const HAS_TENDER = sql.raw(`(strpos(components::text, '"${TENDER}') > 0) is true`);

/** Rows that differ in this have postings of another shape, and so cannot be added up. */
export const SHAPE = sql`components -> 'tax' is null, parts is not null and ${HAS_TENDER}`;

/** An aggregate: the components of a group's rows, each times its `sign`. */
export const SUMMED_COMPONENTS = sql`(
    select jsonb_object_agg(key, cents::text) from (
      select key, sum(own.factor * value::numeric) as cents
      from (select unnest(array_agg(components) filter (where components is not null)) as stated,
        unnest(array_agg(sign) filter (where components is not null)) as factor) own
      cross join jsonb_each_text(own.stated) group by key) summed
    where cents <> 0 or key = 'tax')`;
