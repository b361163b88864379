import type { Group } from "@countonce/pipeline-core";
import { ADVICE } from "@countonce/pipeline-core/display";
import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { allOf, hexPrefix, int, isSource, runNumber, source, sourceName, text } from "../filters/filters.ts";
import { HASH_START } from "../ledger/partitions.ts";
import type { RowOf } from "../query.ts";
import * as t from "../schema/tables.ts";
import type { List } from "./list.ts";

/** An event's fields, as the ledger and the order facts hold them. */
export interface EventRow
  extends Group,
    RowOf<
      typeof t.facts,
      "event_id" | "order_id" | "ordered_at" | "updated_at" | "version" | "status" | "amount_cents"
    > {
  source: string;
}

export interface LedgerRow extends EventRow {
  hash: string;
  run_id: number;
  file_name: string;
  line: number;
}

// A shorter prefix would match by chance, as when an order number is searched for.
const hash = hexPrefix(8);

const filters = z.object({
  source,
  search: text.optional().describe("an event id, an order id, or the start of a hash"),
  event: text.optional().describe("only this event id"),
  order: text.optional().describe("only this order's events"),
  hash: hash.optional().describe("only payload hashes that start so"),
  run: runNumber.optional().describe("only the events that this run added"),
});

function hashStartsWith(prefix: string): SQL {
  return sql`(${HASH_START} = decode(${prefix.slice(0, 8)}, 'hex') and encode(hash, 'hex') like ${`${prefix}%`})`;
}

function matches(search: string): SQL {
  const prefix = hash.safeParse(search).data;
  return sql`(event_id = ${search} or order_id = ${search} or ${prefix ? hashStartsWith(prefix) : sql`false`})`;
}

export const ledgerList: List<LedgerRow, typeof filters> = {
  name: "ledger",
  whenEmpty: `The ledger is empty. ${ADVICE.loadFile}`,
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
  select(values, after, limit) {
    const [afterRun = 2 ** 31 - 1, afterLine = 0] = after ?? [];
    const lookUps = [
      values.search && matches(values.search),
      values.event && sql`event_id = ${values.event}`,
      values.order && sql`order_id = ${values.order}`,
      values.hash && hashStartsWith(values.hash),
    ].filter(Boolean);
    const ofRun = allOf([
      sql`runs.id <= ${afterRun}`,
      values.run !== undefined && sql`runs.id = ${values.run}`,
      values.source && sql`runs.${isSource(values.source)}`,
    ]);
    const firstLine = sql`case when runs.id = ${afterRun} then ${afterLine}::int else 0 end`;
    // A look-up finds its few events first. Otherwise runs lead, so that no page sorts a whole run.
    const events =
      lookUps.length > 0
        ? sql`(select * from ${t.ledger} where ${allOf([...lookUps, values.source && isSource(values.source)])} offset 0) ledger
            join (select id, file_name from ${t.runs} where ${ofRun}) runs
              on runs.id = ledger.run_id and ledger.line > ${firstLine}`
        : sql`(select id, source_id as own_source, file_name from ${t.runs} where "new" > 0 and ${ofRun} order by id desc limit ${limit}::bigint + 1) runs
            cross join lateral (
              select * from ${t.ledger}
              where source_id = own_source and run_id = runs.id and line > ${firstLine} order by line limit ${limit}) ledger`;
    return sql`
      select ${sourceName()} as source, event_id, order_id, day, ordered_at, updated_at, version, channel, status,
        amount_cents, currency, encode(hash, 'hex') as hash, run_id, file_name, line
      from ${events}
      order by runs.id desc, line
      limit ${limit}`;
  },
};
