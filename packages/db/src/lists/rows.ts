import { sql } from "drizzle-orm";
import { z } from "zod";
import { int, oneOf, runNumber } from "../filters/filters.ts";
import { LINES_PER_PAGE, ROW_OUTCOMES } from "../schema/runs.ts";
import * as t from "../schema/tables.ts";
import type { List } from "./list.ts";

/** A line of a run's file, and the ledger event that it repeats or belongs to. A filtered line has none. */
export interface OutcomeRow {
  line: number;
  outcome: (typeof ROW_OUTCOMES)[number];
  event_id: string | null;
  order_id: string | null;
  ledger_run_id: number | null;
  ledger_file_name: string | null;
  ledger_line: number | null;
}

const filters = z.object({
  run: z.string("must be a run number").pipe(runNumber).describe("the run whose lines to list"),
  outcome: oneOf(ROW_OUTCOMES).describe("what became of them"),
});

/** The lines of a run that are in neither the ledger nor quarantine. */
export const rowsList: List<OutcomeRow, typeof filters> = {
  name: "rows",
  whenEmpty: "No row of this run had this outcome.",
  filters,
  columns: [
    { key: "line", label: "Line", kind: "number" },
    { key: "outcome", label: "Outcome", kind: "text", detail: true },
    { key: "event_id", label: "Event", kind: "text" },
    { key: "order_id", label: "Order", kind: "text" },
    { key: "ledger_run_id", label: "Added by", kind: "number" },
    { key: "ledger_file_name", label: "From", kind: "text" },
    { key: "ledger_line", label: "From line", kind: "number", detail: true },
  ],
  position: z.tuple([int]),
  positionOf: (row) => [row.line],
  // Stored pages lead, so that only those that are shown are unpacked.
  select({ run, outcome }, after, limit) {
    const afterLine = Number(after?.[0] ?? 0);
    const stored = sql`${t.runRows} where run_id = ${run} and outcome = ${outcome}`;
    return sql`
      select shown.line, ${outcome}::text as outcome, event_id, order_id, ledger_run_id, ledger_line,
        (select file_name from ${t.runs} where id = ledger_run_id) as ledger_file_name
      from (
        select lines.*
        from (
          select distinct page from ${stored} and page >= ${Math.floor(afterLine / LINES_PER_PAGE)}
          order by page limit ${limit}::bigint + 1) pages
        cross join lateral (
          select * from (
            select ledger_run_id, unnest(lines) as line, unnest(ledger_lines) as ledger_line
            from ${stored} and page = pages.page) unpacked
          where line > ${afterLine} order by line limit ${limit}) lines
        order by pages.page, line
        limit ${limit}) shown
      left join lateral (
        select event_id, order_id from ${t.ledger}
        where source_id = (select source_id from ${t.runs} where id = ${run}) and run_id = ledger_run_id and line = ledger_line
        union all
        select event_id, order_id from ${t.withdrawnEvents} where run_id = ledger_run_id and line = ledger_line
        limit 1) event on true
      order by shown.line`;
  },
};
