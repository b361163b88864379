import { type SQL, sql } from "drizzle-orm";
import { customType, jsonb, numeric, type PgColumn, pgSchema, timestamp } from "drizzle-orm/pg-core";

// The migrator creates the schema for its own table, so tables.ts does not export it to drizzle-kit.
export const countonce = pgSchema("countonce");

/** Compared as bytes: quicker, and the same order on every machine. */
export const byteText = customType<{ data: string }>({ dataType: () => 'text COLLATE "C"' });

export const bytea = customType<{ data: Buffer }>({ dataType: () => "bytea" });

/** As text, because a Date would lose the microseconds. */
export const instant = () => timestamp({ withTimezone: true, mode: "string" });

/** A sum of amounts: a million orders at the limit would overflow a bigint. */
export const summedCents = () => numeric({ precision: 30, scale: 0, mode: "bigint" });

/** What an amount is made of, in minor units by account, as `{"tax": "100"}`. Null if nothing is stated. */
export const components = () => jsonb();

export function isOneOf(column: PgColumn, values: readonly string[]): SQL {
  return sql`${column} in (${sql.raw(values.map((value) => `'${value}'`).join(", "))})`;
}
