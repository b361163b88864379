import type { Verification } from "@countonce/pipeline-core";
import { type Database, onlyRow } from "../database.ts";

export interface Storage {
  /** In the ledger now. */
  events: number;
  /** With indexes, in bytes. */
  ledger: number;
  facts: number;
  files: number;
  other: number;
}

export async function readStorage({ $client: sql }: Database): Promise<Storage> {
  const sizeOf = (...tables: string[]) =>
    sql`coalesce(sum(bytes) filter (where relname = any (${tables}::text[])), 0)::float8`;
  const { all, ...storage } = onlyRow(
    await sql<(Omit<Storage, "other"> & { all: number })[]>`
      select (select coalesce(sum("new" - withdrawn), 0)::float8 from countonce.runs) as events,
        ${sizeOf("ledger")} as ledger, ${sizeOf("facts")} as facts, ${sizeOf("files", "file_chunks")} as files,
        sum(bytes)::float8 as "all"
      from (
        select (select relname from pg_class root where root.oid = coalesce(pg_partition_root(own.oid), own.oid)), pg_total_relation_size(oid) as bytes
        from pg_class own
        where relnamespace = 'countonce'::regnamespace and relkind = 'r' and relpersistence = 'p') tables`,
  );
  return { ...storage, other: all - storage.ledger - storage.facts - storage.files };
}

export interface PastVerification {
  at: string;
  origin: string;
  results: Verification[];
}

export async function readLastVerification({
  $client: sql,
}: Database): Promise<PastVerification | undefined> {
  return (
    await sql<
      PastVerification[]
    >`select at, origin, results from countonce.verifications order by id desc limit 1`
  )[0];
}

export interface PastAction {
  at: string;
  origin: string;
  source: string | null;
  description: string;
}

/** Newest first. */
export async function readActions({ $client: sql }: Database, limit: number): Promise<PastAction[]> {
  return await sql<PastAction[]>`
    select at, origin, (select name from countonce.sources where id = source_id) as source, description
    from countonce.actions order by id desc limit ${limit}`;
}
