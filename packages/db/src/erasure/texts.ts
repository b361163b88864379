// Every other column of text. They are found in the schema, so that a new one cannot be forgotten.

import { inspect } from "node:util";
import { deserialize } from "node:v8";
import { getTableColumns, getTableName, is, type SQL, sql } from "drizzle-orm";
import { PgTable } from "drizzle-orm/pg-core";
import type { Transaction } from "../database.ts";
import { hiddenLocation } from "../inboxes/files.ts";
import { intArray, query, queryInChunks, textArray } from "../query.ts";
import * as t from "../schema/tables.ts";
import { EVENT_TABLES, RECORD_TABLES } from "./rows.ts";

const CHUNK_ROWS = 2000;

/**
 * These have only the ids, dimensions and figures of events, which are searched where they come from. The postings of
 * exports are not among them, since they outlive a source that is removed.
 */
const DERIVED = [
  t.facts,
  t.sums,
  t.movements,
  t.storedEntries,
  t.lateEntries,
  t.statementSums,
  t.storedPayouts,
  t.numberRanges,
  t.runRows,
  t.rates,
];
const SEARCHED_AS_ROWS: PgTable[] = [...DERIVED, ...EVENT_TABLES, t.conflicts];
const RECORD_TEXTS = ["original", "message", "fields"];

export interface TextColumn {
  table: PgTable;
  tableName: string;
  name: string;
  type: string;
}

export const TEXT_COLUMNS: TextColumn[] = Object.values<unknown>(t)
  .filter((table): table is PgTable => is(table, PgTable) && !SEARCHED_AS_ROWS.includes(table))
  .flatMap((table) =>
    Object.values(getTableColumns(table))
      .filter((column) => !column.enumValues?.length)
      .map((column) => ({
        table,
        tableName: getTableName(table),
        name: column.name,
        type: /^(?:text|jsonb?)\b/.exec(column.getSQLType())?.[0] ?? "",
      })),
  )
  .filter(({ table, name, type }) => {
    const isRecordText = RECORD_TABLES.some((one) => one === table) && RECORD_TEXTS.includes(name);
    return type !== "" && !isRecordText;
  });

export interface FoundText {
  /** Names every row that has this text. */
  md5: string;
  text: string;
  /** It is about one of the given files. */
  is_of_file: boolean;
}

function isOfFiles({ table }: TextColumn, fileIds: number[]): SQL {
  const batches = sql`select id from ${t.batches} where file_id = any (${intArray(fileIds)})`;
  const columns = getTableColumns(table);
  if ("batch_id" in columns) return sql`coalesce(batch_id in (${batches}), false)`;
  if (!("run_id" in columns)) return sql`false`;
  return sql`coalesce(run_id in (select id from ${t.runs} where batch_id in (${batches})), false)`;
}

export function searchTexts(
  tx: Transaction,
  column: TextColumn,
  fileIds: number[],
): AsyncIterable<FoundText[]> {
  const text = sql`${sql.identifier(column.name)}::text`;
  return queryInChunks(
    tx,
    sql`
    select md5(text) as md5, text, bool_or(is_of_file) as is_of_file
    from (select ${text} as text, ${isOfFiles(column, fileIds)} as is_of_file from ${column.table}) texts
    where text is not null group by text`,
    CHUNK_ROWS,
  );
}

/** `texts` gives each new text under the MD5 of the old. */
export async function replaceTexts(
  tx: Transaction,
  { table, name, type }: TextColumn,
  texts: Record<string, string>,
): Promise<void> {
  const key = sql`md5(${sql.identifier(name)}::text)`;
  await query(
    tx,
    sql`
    update ${table} set ${sql.identifier(name)} = (${JSON.stringify(texts)}::jsonb ->> ${key})::${sql.raw(type)}
    where ${key} = any (${textArray(Object.keys(texts))})`,
  );
}

/** A loaded file must still be known when its inbox lists it. Any other is simply listed again, if it is still there. */
export async function hideInboxFiles(tx: Transaction, md5s: string[]): Promise<void> {
  const isChosen = sql`md5(location) = any (${textArray(md5s)})`;
  await query(
    tx,
    sql`
    delete from ${t.inboxFiles} where (${isChosen} and state <> 'loaded')
      or (source_id, location) in (select source_id, ${hiddenLocation(sql`location`)} from ${t.inboxFiles} where ${isChosen})`,
  );
  await query(
    tx,
    sql`update ${t.inboxFiles} set location = ${hiddenLocation(sql`location`)} where ${isChosen}`,
  );
}

export async function* searchJobs(tx: Transaction): AsyncGenerator<{ id: string; text: string }> {
  const whole = { depth: null, maxArrayLength: null, maxStringLength: null };
  const jobs = sql`select id, request, outcome from ${t.jobs}`;
  for await (const chunk of queryInChunks<typeof t.jobs.$inferSelect>(tx, jobs, 20))
    for (const { id, request, outcome } of chunk) {
      // Who asked stays known, as in the audit trail.
      const asked = { ...deserialize(request), actor: null };
      yield { id, text: inspect([asked, outcome && deserialize(outcome)], whole) };
    }
}

export async function deleteJobs(tx: Transaction, ids: string[]): Promise<void> {
  await query(tx, sql`delete from ${t.jobs} where id = any (${textArray(ids)}::uuid[])`);
}
