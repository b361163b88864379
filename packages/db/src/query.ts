import { type SQL, sql, type Table } from "drizzle-orm";
import { PgDialect } from "drizzle-orm/pg-core";
import type { PostgresJsSession } from "drizzle-orm/postgres-js";
import type { Sql } from "postgres";
import { onlyRow, type Queryable, type Transaction } from "./database.ts";

/** `count` is how many rows were read or changed. */
export type Rows<Row> = Row[] & { count: number };

/** A row of a table, or some of its columns, with the types that the schema gives them. */
export type RowOf<Of extends Table, Name extends keyof Of["$inferSelect"] = keyof Of["$inferSelect"]> = Pick<
  Of["$inferSelect"],
  Name
>;

export async function query<Row extends object = object>(on: Queryable, text: SQL): Promise<Rows<Row>> {
  return (await on.execute(text)) as unknown as Rows<Row>;
}

export async function queryOne<Row extends object>(on: Queryable, text: SQL): Promise<Row> {
  return onlyRow(await query<Row>(on, text));
}

/** Undefined if there is no row. */
export async function queryFirst<Row extends object>(on: Queryable, text: SQL): Promise<Row | undefined> {
  return (await query<Row>(on, text))[0];
}

/** The values of a query that selects one column. */
export async function queryColumn<Value>(on: Queryable, text: SQL): Promise<Value[]> {
  return (await query(on, text)).map((row) => Object.values(row)[0]);
}

/** The value of a query that selects one column of one row. */
export async function queryValue<Value>(on: Queryable, text: SQL): Promise<Value> {
  return Object.values(await queryOne(on, text))[0];
}

export async function isTrue(on: Queryable, condition: SQL): Promise<boolean> {
  return (await query(on, sql`select where ${condition}`)).count > 0;
}

export function compile(text: SQL): { sql: string; params: unknown[] } {
  return new PgDialect().sqlToQuery(text);
}

/** For COPY and cursors, which Drizzle lacks. */
export function driverOf(tx: Transaction): Sql {
  return (tx._.session as unknown as PostgresJsSession<Sql, never, never>).client;
}

export function queryInChunks<Row extends object>(
  tx: Transaction,
  text: SQL,
  size: number,
): AsyncIterable<Row[]> {
  const compiled = compile(text);
  return driverOf(tx)
    .unsafe<Row[]>(compiled.sql, compiled.params as never[])
    .cursor(size);
}

/** For a reader that never waits. It needs no cursor, and under a cursor Postgres uses no parallel workers. */
export async function streamInChunks<Row extends object>(
  tx: Transaction,
  text: SQL,
  size: number,
  take: (chunk: Row[]) => void,
): Promise<void> {
  const compiled = compile(text);
  const chunk: Row[] = [];
  await driverOf(tx)
    .unsafe<Row[]>(compiled.sql, compiled.params as never[])
    .forEach((row) => {
      if (chunk.push(row) === size) take(chunk.splice(0));
    });
  if (chunk.length > 0) take(chunk);
}

let cursors = 0;

/** Unlike `queryInChunks`, it leaves the connection free between chunks. The rows are those of the moment when it starts. */
export async function* fetchInChunks<Row extends object>(
  tx: Transaction,
  text: SQL,
  size: number,
): AsyncGenerator<Row[]> {
  const cursor = sql.raw(`cursor_${++cursors}`);
  await query(tx, sql`declare ${cursor} no scroll cursor for ${text}`);
  try {
    for (let isLast = false; !isLast; ) {
      const rows = await query<Row>(tx, sql`fetch ${literal(size)} from ${cursor}`);
      isLast = rows.length < size;
      if (rows.length > 0) yield rows;
    }
  } finally {
    // An open cursor keeps its tables from being emptied. If the transaction has failed, the first error is the one to tell.
    await query(tx, sql`close ${cursor}`).catch(() => {});
  }
}

/** A whole number, written into the SQL: it needs no cast, and the planner can pick a partition by it. */
export function literal(value: number): SQL {
  return sql.raw(value < 0 ? `(${value.toFixed()})` : value.toFixed());
}

export function intArray(values: readonly number[]): SQL {
  return sql`${sql.param(values)}::bigint[]`;
}

export function textArray(values: readonly string[]): SQL {
  return sql`${sql.param(values)}::text[]`;
}

/** Our own column names, or SQL made from each of them, with commas between. */
export function columnList<Name extends string>(
  names: readonly Name[],
  form: (name: Name) => string = (name) => name,
  separator = ", ",
): SQL {
  return sql.raw(names.map(form).join(separator));
}

/** The database's time, to the microsecond. In a transaction it is the time at which that began. */
export function readClock(on: Queryable): Promise<string> {
  return queryValue<string>(on, sql`select now()`);
}
