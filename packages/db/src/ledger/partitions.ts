import { type SQL, sql } from "drizzle-orm";
import type { Database, Transaction } from "../database.ts";
import { isTrue, literal } from "../query.ts";
import { eventCountOf } from "../sources/counts.ts";
import { statement } from "../statement.ts";
import { unlessLocked } from "../transaction.ts";

export function ledgerOf(source: number): SQL {
  return sql`countonce.ledger_${literal(source)}`;
}

export function factsOf(source: number): SQL {
  return sql`countonce.facts_${literal(source)}`;
}

/** What a search by hash looks up. */
export const HASH_START = sql`substring(hash for 4)`;

const hashIndexOf = (source: number): SQL => sql`ledger_${literal(source)}_hash_idx`;

/** A source's partitions have no indexes until its first commit builds them. */
export function lacksIndexes(tx: Transaction, source: number): Promise<boolean> {
  return isTrue(
    tx,
    sql`not exists (select from pg_index where indrelid = '${ledgerOf(source)}'::regclass and indisunique)`,
  );
}

// A change to these needs a migration for the partitions that exist. Hashes come in random order, so a B-tree on
// them would take a quarter of the time of an append; a Bloom filter for every 16 pages takes almost none.
// The index by day has the currency and the status, so a list that few orders pass skips the others without reading them.
export const buildIndexes = statement<{ source: number }>(
  "Build the source's indexes",
  "Once for each source: after the rows of a large first load, which is six times as quick, and before those of a small one. The first two keep event ids and order ids unique.",
  ({ source }) => sql`create unique index on ${ledgerOf(source)} (event_id);
create unique index on ${factsOf(source)} (order_id);
create index on ${ledgerOf(source)} (order_id);
create index on ${ledgerOf(source)} (run_id, line);
create index ${hashIndexOf(source)} on ${ledgerOf(source)}
  using brin ((${HASH_START}) bytea_bloom_ops (n_distinct_per_range = 1000, false_positive_rate = 0.002))
  with (pages_per_range = 16);
create index facts_${literal(source)}_day_channel_idx on ${factsOf(source)} (day, channel, currency, status);
create index on ${factsOf(source)} (day, channel) where tied`,
);

/** Gives the ledger's new pages their Bloom filters. Until they have them, a search by hash reads those pages. */
export function summariseHashes(db: Database, source: number): Promise<void> {
  return unlessLocked(
    db,
    sql`select brin_summarize_new_values(to_regclass('countonce.${hashIndexOf(source)}'))`,
  );
}

const SCAN_FROM_ROWS = 20_000;
/** About how many rows a scan reads in the time of one index look-up. */
const SCAN_ADVANTAGE = 4;

/** Whether one scan of the source's ledger costs less than a look-up for each of so many rows. */
export function isWorthScanning(tx: Transaction, source: number, rows: number): Promise<boolean> {
  return isTrue(
    tx,
    sql`case
    when ${literal(rows)} >= coalesce(nullif(current_setting('countonce.scan_from_rows', true), '')::int, ${literal(SCAN_FROM_ROWS)})
    then ${literal(rows * SCAN_ADVANTAGE)} >= ${eventCountOf(literal(source))} end`,
  );
}
