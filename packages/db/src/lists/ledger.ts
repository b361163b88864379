import type { Status } from "@countonce/pipeline-core";
import type { ISql } from "postgres";
import { z } from "zod";
import { HASH_START } from "../statements/fragments.ts";
import { hexPrefix, int, isSource, runNumber, source, sourceName, text } from "./filters.ts";
import { allOf, type Fragment, type List } from "./list.ts";

/** An event's fields, as the ledger and the order facts hold them. */
export interface EventRow {
  source: string;
  event_id: string;
  order_id: string;
  ordered_at: string;
  day: string;
  updated_at: string | null;
  version: bigint;
  channel: string;
  status: Status;
  amount_cents: bigint;
  currency: string;
}

export interface LedgerRow extends EventRow {
  hash: string;
  run_id: number;
  file_name: string;
  line: number;
}

// A shorter one would match by chance, as when an order number is searched for.
const hash = hexPrefix(8);

const filters = z.object({
  source,
  search: text.optional().describe("an event id, an order id, or the start of a hash"),
  event: text.optional().describe("only this event id"),
  order: text.optional().describe("only this order's events"),
  hash: hash.optional().describe("only payload hashes that start so"),
  run: runNumber.optional().describe("only the events that this run added"),
});

function hashStartsWith(sql: ISql, prefix: string): Fragment {
  return sql`(${sql.unsafe(HASH_START)} = ${Number.parseInt(prefix.slice(0, 4), 16)} and encode(hash, 'hex') like ${`${prefix}%`})`;
}

function matches(sql: ISql, search: string): Fragment {
  const prefix = hash.safeParse(search).data;
  return sql`(event_id = ${search} or order_id = ${search} or ${prefix ? hashStartsWith(sql, prefix) : sql`false`})`;
}

export const ledgerList: List<LedgerRow, typeof filters> = {
  name: "ledger",
  whenEmpty: "The ledger is empty. Load a file with `countonce ingest FILE`.",
  filters,
  columns: [
    { key: "source", label: "Source", kind: "text" },
    { key: "event_id", label: "Event", kind: "text" },
    { key: "order_id", label: "Order", kind: "text" },
    { key: "day", label: "Day", kind: "text" },
    { key: "ordered_at", label: "Ordered", kind: "time", detail: true },
    { key: "updated_at", label: "Updated", kind: "time", detail: true },
    { key: "version", label: "Version", kind: "number", detail: true },
    { key: "channel", label: "Channel", kind: "text" },
    { key: "status", label: "Status", kind: "text" },
    { key: "amount_cents", label: "Amount", kind: "money" },
    { key: "currency", label: "Currency", kind: "text", detail: true },
    { key: "hash", label: "Hash", kind: "hash" },
    { key: "run_id", label: "Run", kind: "number" },
    { key: "file_name", label: "File", kind: "text", detail: true },
    { key: "line", label: "Line", kind: "number" },
  ],
  position: z.tuple([int, int]),
  positionOf: (row) => [row.run_id, row.line],
  // Newest run first, and each run in the order of its file.
  select(sql, values, after, limit) {
    const [afterRun = 2 ** 31 - 1, afterLine = 0] = after ?? [];
    const lookUps = [
      values.search && matches(sql, values.search),
      values.event && sql`event_id = ${values.event}`,
      values.order && sql`order_id = ${values.order}`,
      values.hash && hashStartsWith(sql, values.hash),
    ].filter(Boolean);
    const ofRun = allOf(sql, [
      sql`runs.id <= ${afterRun}`,
      values.run !== undefined && sql`runs.id = ${values.run}`,
      values.source && sql`runs.${isSource(sql, values.source)}`,
    ]);
    const firstLine = sql`case when runs.id = ${afterRun} then ${afterLine}::int else 0 end`;
    // A look-up finds its few events first. Otherwise runs lead, so that no page sorts a whole run.
    const events =
      lookUps.length > 0
        ? sql`(select * from countonce.ledger where ${allOf(sql, [...lookUps, values.source && isSource(sql, values.source)])} offset 0) ledger
            join (select id, file_name from countonce.runs where ${ofRun}) runs
              on runs.id = ledger.run_id and ledger.line > ${firstLine}`
        : sql`(select id, source_id as own_source, file_name from countonce.runs where "new" > 0 and ${ofRun} order by id desc limit ${limit}::bigint + 1) runs
            cross join lateral (
              select * from countonce.ledger
              where source_id = own_source and run_id = runs.id and line > ${firstLine} order by line limit ${limit}) ledger`;
    return sql`
      select ${sourceName(sql)} as source, event_id, order_id, day, ordered_at, updated_at, version, channel, status,
        amount_cents, currency, encode(hash, 'hex') as hash, run_id, file_name, line
      from ${events}
      order by runs.id desc, line
      limit ${limit}`;
  },
};
