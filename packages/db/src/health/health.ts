import type { Days } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Database, Queryable } from "../database.ts";
import { queryFirst, queryOne, type RowOf } from "../query.ts";
import * as t from "../schema/tables.ts";

export interface Storage {
  /** In the ledger now. */
  events: number;
  /** With indexes, in bytes. */
  ledger: number;
  facts: number;
  files: number;
  other: number;
}

export async function readStorage(db: Database): Promise<Storage> {
  const sizeOf = (...tables: string[]) =>
    sql`coalesce(sum(bytes) filter (where relname = any (${sql.param(tables)}::text[])), 0)::float8`;
  const { all, ...storage } = await queryOne<Omit<Storage, "other"> & { all: number }>(
    db,
    sql`
      select (select coalesce(sum("new" - withdrawn), 0)::float8 from ${t.runCounts}) as events,
        ${sizeOf("ledger")} as ledger, ${sizeOf("facts")} as facts, ${sizeOf("files", "file_chunks")} as files,
        sum(bytes)::float8 as "all"
      from (
        select (select relname from pg_class root where root.oid = coalesce(pg_partition_root(own.oid), own.oid)), pg_total_relation_size(oid) as bytes
        from pg_class own
        where relnamespace = 'countonce'::regnamespace and relkind = 'r' and relpersistence = 'p') tables`,
  );
  return { ...storage, other: all - storage.ledger - storage.facts - storage.files };
}

export type PastVerification = RowOf<typeof t.verifications, "at" | "actor" | "results">;

export async function readLastVerification(db: Queryable): Promise<PastVerification | undefined> {
  return queryFirst(db, sql`select at, actor, results from ${t.verifications} order by id desc limit 1`);
}

/** When the last run ended that changed the figures of these days while they were open. It takes one look-up for each day. */
export async function readLastChangeOf(on: Queryable, { from, to }: Days): Promise<string | undefined> {
  const last = await queryFirst<{ finished_at: string }>(
    on,
    sql`
    select finished_at from ${t.runs} where commit_number = (
      select max((
        select max(commit_number) from ${t.movements}
        where close_id = 0 and day = each_day::date and kind in ('sale', 'refund', 'tender', 'provider')))
      from generate_series(${from}::timestamp, ${to}::timestamp, '1 day') each_day)`,
  );
  return last?.finished_at;
}
