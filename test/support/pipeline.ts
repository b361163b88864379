import { Readable } from "node:stream";
import type { Database } from "@countonce/db";
import { requireSource } from "@countonce/db/reads";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { applyBatch, applySource, receiveFile, verify } from "@countonce/pipeline/operations";
import { loadRates } from "@countonce/pipeline/rates";
import type { Runner } from "@countonce/pipeline/runs";
import { createSteps } from "@countonce/pipeline/steps";
import type { ConflictPolicy } from "@countonce/pipeline-core";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { TESTER } from "./actors.ts";

export interface LoadOptions {
  source?: string;
  policy?: ConflictPolicy;
  fileName?: string;
  snapshotAt?: string;
}

export function directRunner(db: Database) {
  return { db, steps: createSteps(db) };
}

export async function receive(
  db: Database,
  content: string | Buffer,
  { source = "default", fileName = "orders.csv", snapshotAt }: LoadOptions = {},
) {
  return receiveFile(db, {
    actor: TESTER,
    source: await requireSource(db, source),
    fileName,
    snapshotAt,
    bytes: Readable.from([Buffer.from(content)]),
  });
}

/** Loads a file directly, or with the runner given. */
export async function load(target: Database | Runner, content: string | Buffer, options: LoadOptions = {}) {
  const runner = "db" in target ? target : directRunner(target);
  const batch = await receive(runner.db, content, options);
  return applyBatch(runner, { batch, policy: options.policy, actor: TESTER });
}

export function loadRatesText(db: Database, content: string | Buffer, actor = TESTER) {
  return loadRates(db, { actor, fileName: "rates.csv", bytes: Readable.from([Buffer.from(content)]) });
}

export function apply(db: Database, yaml: string) {
  return applySource(db, parseSourceFile(yaml, "source.yaml"), yaml, { actor: TESTER });
}

/** Each group as `day channel currency orders amount_cents`. */
export async function totalsOf(db: Database, source?: string) {
  const { rows } = await readPage(db, LISTS.totals, { source }, { limit: 100_000 });
  return rows.map((row) => Object.values(row).join(" "));
}

export async function stagingTablesOf(db: Database) {
  const tables =
    await db.$client`select tablename from pg_tables where schemaname = 'countonce' and tablename like 'staging%'`;
  return tables.map((table) => table.tablename as string);
}

/** How many of this database's sessions wait for a lock. */
export async function lockWaiters(db: Database) {
  const waiting =
    await db.$client`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  return waiting.count;
}

/** Holds every source's lock, so that runs stop at the start of their commit. Returns how to let go. */
export async function holdCommits(db: Database) {
  const session = await db.$client.reserve();
  await session`begin`;
  await session`select from countonce.sources for no key update`;
  return async () => {
    await session`commit`;
    session.release();
  };
}

/** The definitions of a source's indexes, without its id. */
export async function indexesOf({ $client: sql }: Database, sourceId: number) {
  const rows = await sql`select indexdef from pg_indexes where tablename ~ ${`^(ledger|facts)_${sourceId}$`}`;
  return rows.map(({ indexdef }) => indexdef.replaceAll(`_${sourceId}`, "")).sort();
}

/** What `verify` finds wrong. */
export async function differencesIn(db: Database) {
  return (await verify(db)).flatMap((result) => result.examples);
}
