// The tables that hold what a delivered row says. They are searched in the client, so that no value is sent to
// Postgres, whose log may keep every statement. A row is named by its `ctid`, which holds under an erasure's locks.

import { type ErasedOrder, type Payload, TENDER } from "@countonce/pipeline-core";
import { getTableColumns, type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { erasedDigestOf, payloadOf } from "../ledger/events.ts";
import { HAS_TENDER, isTender } from "../money/components.ts";
import type { ConflictPayloads } from "../quarantine/conflict-payloads.ts";
import { keepOnlyFields } from "../quarantine/keep-less.ts";
import { columnList, intArray, literal, query, queryInChunks, queryValue, textArray } from "../query.ts";
import * as t from "../schema/tables.ts";

const CHUNK_ROWS = 2000;

/** A line of a stored file that is erased, as one source numbers it. */
export interface ErasedLine {
  source_id: number;
  file_id: number;
  line: number;
}

/** For a row with a run and a line. Earlier settings gave the same line other hashes. */
function isOnLine(lines: readonly ErasedLine[]): SQL {
  const column = (name: keyof ErasedLine): SQL => intArray(lines.map((line) => line[name]));
  return sql`(run_id, line) in (
    select runs.id, erased.line::int
    from unnest(${column("source_id")}, ${column("file_id")}, ${column("line")}) erased (source_id, file_id, line)
    join ${t.batches} using (source_id, file_id) join ${t.runs} on batch_id = batches.id)`;
}

interface Searched {
  ctid: string;
  is_on_line: boolean;
}

export const RECORD_TABLES = [t.records, t.withdrawnRecords] as const;
type RecordTable = (typeof RECORD_TABLES)[number];

export interface SearchedRecord extends Searched {
  /** Its problem's, unless that has gone. */
  hash: string | null;
  source_id: number | null;
  order_id: string | null;
  original: string;
  message: string;
}

export function searchRecords(
  tx: Transaction,
  table: RecordTable,
  lines: readonly ErasedLine[],
): AsyncIterable<SearchedRecord[]> {
  return queryInChunks(
    tx,
    sql`
    select record.ctid::text, ${isOnLine(lines)} as is_on_line, original, message, encode(hash, 'hex') as hash, source_id, order_id
    from ${table} record left join ${t.problems} on id = problem_id`,
    CHUNK_ROWS,
  );
}

/** Leaves these records only their fields, and then has `mask` take the values from those. */
export async function eraseRecords(
  tx: Transaction,
  table: RecordTable,
  ctids: string[],
  mask: (record: Pick<SearchedRecord, "original" | "message">) => { original: string; message: string },
): Promise<void> {
  const trimmed = await query<SearchedRecord>(
    tx,
    sql`${keepOnlyFields(table, sql`ctid = any (${textArray(ctids)}::tid[])`)} returning ctid::text, original, message`,
  );
  const masked = trimmed.map(({ ctid, ...record }) => ({ place: ctid, ...mask(record) }));
  await query(
    tx,
    sql`
    update ${table} record set original = masked.original, message = masked.message
    from json_to_recordset(${JSON.stringify(masked)}::json) masked (place tid, original text, message text)
    where record.ctid = masked.place`,
  );
}

export const EVENT_TABLES = [t.ledger, t.withdrawnEvents, t.heldEvents] as const;
type EventTable = (typeof EVENT_TABLES)[number];

/** The fields of an event that are text, which erasure must leave. They are found in the schema, so that none is forgotten. */
const LABELS = Object.values(getTableColumns(t.facts))
  .filter((column) => column.getSQLType().startsWith("text"))
  .map(({ name }) => name);

/** As they are stored, and with the spaces that their file had. */
const TENDER_NAMES = sql`case when ${HAS_TENDER} then (
  select string_agg(name || ' ' || replace(name, '_', ' '), ' ') from jsonb_object_keys(components) key, substr(key, ${literal(TENDER.length + 1)}) name where ${isTender("key")}) end`;

export interface SearchedEvent extends Searched {
  source_id: number;
  hash: string;
  order_id: string;
  details: string | null;
  is_erased: boolean;
  labels: Record<string, string | null>;
}

export function searchEvents(
  tx: Transaction,
  table: EventTable,
  lines: readonly ErasedLine[],
): AsyncIterable<SearchedEvent[]> {
  const [hash, isErased] =
    table === t.heldEvents
      ? [sql`(select hash from ${t.problems} where id = problem_id)`, sql`false`]
      : [sql`hash`, isOnLine(lines)];
  return queryInChunks(
    tx,
    sql`
    select ctid::text, source_id, encode(${hash}, 'hex') as hash, ${isErased} as is_on_line, order_id, details,
      ${erasedDigestOf("event")} is not null as is_erased, json_build_object(${columnList(LABELS, (name) => `'${name}', ${name}`)},
        'tenders', ${TENDER_NAMES}) as labels
    from ${table} event`,
    CHUNK_ROWS,
  );
}

/** Gives these events of one source the details that `erase` makes of their payloads. */
export async function eraseEvents(
  tx: Transaction,
  table: EventTable,
  source: number,
  ctids: string[],
  erase: (payload: Payload) => string,
): Promise<void> {
  const isChosen = sql`source_id = ${source} and event.ctid = any (${textArray(ctids)}::tid[])`;
  const events = await query<{ ctid: string; payload: Payload }>(
    tx,
    sql`select ctid::text, ${payloadOf("event")} as payload from ${table} event where ${isChosen}`,
  );
  const details = Object.fromEntries(events.map(({ ctid, payload }) => [ctid, erase(payload)]));
  await query(
    tx,
    sql`update ${table} event set details = ${JSON.stringify(details)}::jsonb ->> ctid::text where ${isChosen}`,
  );
}

export function searchConflicts(
  tx: Transaction,
  lines: readonly ErasedLine[],
): AsyncIterable<(ConflictPayloads & { source_id: number; is_on_line: boolean })[]> {
  return queryInChunks(
    tx,
    sql`
    select run_id, line, payload, standing_payload, source_id, ${isOnLine(lines)} as is_on_line
    from ${t.conflicts} join ${t.runs} own on own.id = run_id`,
    CHUNK_ROWS,
  );
}

export async function countOrders(tx: Transaction): Promise<number> {
  return queryValue<number>(tx, sql`select count(*)::int as orders from ${t.facts}`);
}

/** The given orders, oldest first, with what the ledger has of each. */
export function readErasedOrders(
  tx: Transaction,
  orders: Pick<ErasedOrder, "source" | "order_id">[],
): Promise<ErasedOrder[]> {
  return query<ErasedOrder>(
    tx,
    sql`
    select source, given.order_id, day, amount_cents, currency
    from json_to_recordset(${JSON.stringify(orders)}::json) given (source text, order_id text)
    left join ${t.sources} on name = source
    left join lateral (select * from ${t.facts} where source_id = sources.id and order_id = given.order_id offset 0) fact on true
    order by day, source, given.order_id collate "C"`,
  );
}
