import { sql } from "drizzle-orm";
import { z } from "zod";
import { allOf, int, isSource, runNumber, source, sourceName, text } from "../filters/filters.ts";
import { EVENT_COLUMNS } from "../ledger/events.ts";
import * as t from "../schema/tables.ts";
import { type LedgerRow, ledgerList } from "./ledger.ts";
import { type List, tuple } from "./list.ts";

export interface WithdrawnRow extends LedgerRow {
  withdrawn_run_id: number;
  note: string | null;
}

const filters = z.object({
  source,
  run: runNumber.optional().describe("only the events that this run withdrew"),
  event: text.optional().describe("only this event id"),
  order: text.optional().describe("only this order's events"),
});

/** Events that have been taken out of the ledger, kept for audit. */
export const withdrawnList: List<WithdrawnRow, typeof filters> = {
  name: "withdrawn",
  whenEmpty: "No event has been withdrawn.",
  filters,
  columns: [
    ...ledgerList.columns,
    { key: "withdrawn_run_id", label: "Withdrawn by", kind: "number" },
    { key: "note", label: "Note", kind: "text" },
  ],
  position: z.tuple([int, int, int]),
  positionOf: (row) => [row.withdrawn_run_id, row.run_id, row.line],
  select: (values, after, limit) => sql`
    select ${sourceName()} as source, ${EVENT_COLUMNS}, encode(hash, 'hex') as hash, run_id, line, withdrawn_run_id,
      (select file_name from ${t.runs} where id = run_id) as file_name,
      (select coalesce(note, settlement ->> 'note') from ${t.runs} where id = withdrawn_run_id) as note
    from ${t.withdrawnEvents}
    where ${allOf([
      values.source && isSource(values.source),
      values.run !== undefined && sql`withdrawn_run_id = ${values.run}`,
      values.event && sql`event_id = ${values.event}`,
      values.order && sql`order_id = ${values.order}`,
      after && sql`(withdrawn_run_id, run_id, line) < ${tuple(after)}`,
    ])}
    order by withdrawn_run_id desc, run_id desc, line desc
    limit ${limit}`,
};
