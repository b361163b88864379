import { CountonceError } from "@countonce/pipeline-core";
import { drizzle, type PostgresJsDatabase } from "drizzle-orm/postgres-js";
import postgres, { type Sql, type TransactionSql } from "postgres";

export type Database = PostgresJsDatabase & { $client: Sql };
export type Transaction = TransactionSql;

const OID = { int8: 20, timestamptz: 1184, numeric: 1700 };

/** Connects on first use. Instants come back in their one spelling, and bigints and numerics as `bigint`. */
export function openDatabase(url: string, { connections = 10 } = {}): Database {
  if (!/^postgres(?:ql)?:\/\//.test(url)) {
    throw new CountonceError(
      "usage",
      "DATABASE_URL must look like postgres://USER:PASSWORD@HOST:5432/DATABASE.",
    );
  }
  const client = postgres(url, {
    max: connections,
    connect_timeout: 10,
    idle_timeout: 60,
    // A plan kept from when the ledger was empty would scan all of it later.
    prepare: false,
    onnotice: () => {},
    connection: { application_name: "countonce", TimeZone: "UTC", DateStyle: "ISO" },
  });
  const db = drizzle(client);
  // Set after drizzle, which installs parsers of its own.
  Object.assign(client.options.parsers, {
    [OID.int8]: BigInt,
    [OID.numeric]: BigInt,
    [OID.timestamptz]: (text: string) => text.replace(" ", "T").replace(/\+00$/, "Z"),
  });
  return db;
}

/** Gives running queries this many seconds to end. */
export async function closeDatabase(db: Database, timeout = 5): Promise<void> {
  await db.$client.end({ timeout });
}

/** The only row of a query that always gives one. */
export function onlyRow<Row>(rows: readonly Row[]): Row {
  const [row] = rows;
  if (row === undefined) throw new Error("A query that always returns a row returned none.");
  return row;
}

/** Where the database is, without its credentials. */
export function describeDatabase({ $client: { options } }: Database): string {
  return `${options.host.map((host, i) => `${host}:${options.port[i]}`).join(",")}/${options.database}`;
}
