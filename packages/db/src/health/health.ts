import { sql } from "drizzle-orm";
import type { Database, Queryable } from "../database.ts";
import { closings } from "../money/closings.ts";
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

/**
 * When the last run ended that changed what is reported on these days. It takes one look-up for each day, from the first that
 * has any figures, and reads what has changed on closed days.
 */
export async function readLastChangeOf(
  on: Queryable,
  from: string | null,
  to: string,
): Promise<string | undefined> {
  const moved = sql`(select * from ${t.movements} where kind in ('sale', 'refund', 'tender', 'provider'))`;
  const first = sql`coalesce(${from}::date, (select min(day) from ${moved} moved where close_id = 0))`;
  const last = await queryFirst<{ finished_at: string }>(
    on,
    sql`
    select finished_at from ${t.runs} where commit_number = greatest(
      (select max((select max(commit_number) from ${moved} moved where close_id = 0 and day = each_day::date))
        from generate_series(${first}::timestamp, ${to}::timestamp, '1 day') each_day),
      (select max(moved.commit_number) from ${moved} moved join ${closings()} closing using (close_id)
        where close_id > 0 and greatest(day, through + 1) between coalesce(${from}::date, '-infinity') and ${to}))`,
  );
  return last?.finished_at;
}
