import type { Books } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Queryable, Transaction } from "../database.ts";
import { queryFirst, queryValue } from "../query.ts";
import * as t from "../schema/tables.ts";

/** One version of the map of accounts. */
export interface StoredBooks {
  id: number;
  books: Books;
  changed_by: string;
  changed_at: string;
}

/** The one in force, if there is one. */
export function readBooks(on: Queryable, ofSample: boolean): Promise<StoredBooks | undefined> {
  return queryFirst<StoredBooks>(
    on,
    sql`select id, settings as books, actor as changed_by, at as changed_at from ${t.books} where of_sample = ${ofSample} order by id desc limit 1`,
  );
}

/** Returns its id. */
export function insertBooks(
  tx: Transaction,
  ofSample: boolean,
  books: Books,
  actor: string,
): Promise<number> {
  return queryValue<number>(
    tx,
    sql`insert into ${t.books} (of_sample, settings, actor, at) values (${ofSample}, ${JSON.stringify(books)}::json, ${actor}, clock_timestamp()) returning id`,
  );
}
