import type { Books, JournalExport, JournalFormat, JournalPosting } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Database, Queryable, Transaction } from "../database.ts";
import { columnList, intArray, query, queryValue, textArray } from "../query.ts";
import type { SourcesInAccounts } from "../reports/accounts.ts";
import * as t from "../schema/tables.ts";
import { cutOffIfStalled, inSnapshotAlone } from "../transaction.ts";

export interface StoredExport extends JournalExport, SourcesInAccounts {
  id: number;
  books_id: number;
  /** The map as it was then. */
  books: Books;
  /** The last commit that it saw. */
  commit_number: number;
}

/** Every change to the exports or the map runs so: one at a time, seeing all before it, and holding up no load or close. */
export function changingBooks<Result>(
  db: Database,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return inSnapshotAlone(db, t.journalExports, async (tx) => {
    await cutOffIfStalled(tx);
    return work(tx);
  });
}

/** The latest first, with those that are void. */
export async function readStoredExports(on: Queryable, ofSample: boolean): Promise<StoredExport[]> {
  const rows = await query<StoredExport>(
    on,
    sql`
    select own.id, number as export, own.of_sample, through, settings ->> 'currency' as currency, lines as line_count, format,
      own.actor as exported_by, own.at as exported_at, voided_by, voided_at, voided_note, books_id, settings as books, commit_number, counted, posting
    from ${t.journalExports} own join ${t.books} on books.id = books_id where own.of_sample = ${ofSample} order by number desc`,
  );
  return [...rows];
}

const POSTING_KEY = ["day", "tracked_by", "track", "account", "book_account"] as const;

export async function readPostings(on: Queryable, id: number): Promise<JournalPosting[]> {
  const rows = await query<JournalPosting>(
    on,
    sql`select ${columnList(POSTING_KEY)}, amount_cents from ${t.exportPostings} where export_id = ${id}`,
  );
  return [...rows];
}

/** Of the postings of the export with this id. */
export function digestOf(id: SQL): SQL {
  const spelled = sql`json_build_array(${columnList(POSTING_KEY)}, amount_cents)::text`;
  return sql`(select encode(sha256(convert_to(coalesce(string_agg(${spelled}, '' order by ${columnList(POSTING_KEY)}), ''), 'UTF8')), 'hex')
    from ${t.exportPostings} where export_id = ${id})`;
}

interface NewExport extends SourcesInAccounts {
  of_sample: boolean;
  number: number;
  through: string;
  books_id: number;
  format: JournalFormat | null;
  lines: number;
  actor: string;
}

const CHUNK_ROWS = 10_000;

export async function insertExport(
  tx: Transaction,
  own: NewExport,
  postings: JournalPosting[],
): Promise<void> {
  const id = await queryValue<number>(
    tx,
    sql`
    insert into ${t.journalExports} (of_sample, number, through, books_id, commit_number, counted, posting, format, lines, digest, actor, at)
    select ${own.of_sample}, ${own.number}, ${own.through}, ${own.books_id}, last_commit_number, ${intArray(own.counted)}, ${intArray(own.posting)},
      ${own.format}, ${own.lines}, '', ${own.actor}, clock_timestamp()
    from ${t.installation} returning id`,
  );
  for (let start = 0; start < postings.length; start += CHUNK_ROWS) {
    const chunk = postings.slice(start, start + CHUNK_ROWS);
    const columns = [...POSTING_KEY, "amount_cents" as const].map((name) =>
      textArray(chunk.map((posting) => String(posting[name]))),
    );
    await query(
      tx,
      sql`
    insert into ${t.exportPostings} (export_id, ${columnList(POSTING_KEY)}, amount_cents)
    select ${id}, day::date, tracked_by, track, account, book_account, amount_cents::numeric
    from unnest(${sql.join(columns, sql`, `)}) posting (${columnList(POSTING_KEY)}, amount_cents)`,
    );
  }
  await query(tx, sql`update ${t.journalExports} set digest = ${digestOf(sql`${id}`)} where id = ${id}`);
}

export async function markVoid(tx: Transaction, id: number, actor: string, note: string): Promise<void> {
  await query(
    tx,
    sql`update ${t.journalExports} set voided_by = ${actor}, voided_at = clock_timestamp(), voided_note = ${note} where id = ${id}`,
  );
}
