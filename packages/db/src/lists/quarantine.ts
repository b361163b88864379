import { QUARANTINE_STATES, type QuarantineState, REASONS, type Reason } from "@countonce/pipeline-core";
import type { ISql } from "postgres";
import { z } from "zod";
import { flag, int, isSource, oneOf, runNumber, source, sourceName } from "./filters.ts";
import { allOf, type Fragment, type List } from "./list.ts";

export interface QuarantineRow {
  problem_id: number;
  /** How many batches have it. */
  batches: number;
  note: string | null;
  source: string;
  run_id: number;
  batch_id: string;
  file_name: string;
  line: number;
  state: QuarantineState;
  resolved_run_id: number | null;
  reason: Reason;
  field: string | null;
  message: string;
  event_id: string | null;
  order_id: string | null;
  original: string;
}

const filters = z.object({
  source,
  state: oneOf([...QUARANTINE_STATES, "all"])
    .optional()
    .describe("default: open, or all of one run's"),
  reason: oneOf(REASONS).optional().describe("only this reason"),
  run: runNumber.optional().describe("only the rows of this run's batch"),
  problem: z
    .string()
    .regex(/^\d{1,15}(?:,\d{1,15})*$/, "must be problem numbers, with commas between")
    .optional()
    .describe("only these problems"),
  resolved_by: runNumber.optional().describe("only the problems that this run resolved"),
  every: flag.optional().describe("show a repeated row in each file that has it, not just once"),
});

/** For a query on a quarantine `record` and its problem. */
export function recordIsPicked(sql: ISql, values: z.output<typeof filters>): Fragment {
  const state =
    values.state ?? ((values.run ?? values.problem ?? values.resolved_by) === undefined ? "open" : "all");
  return allOf(sql, [
    values.source && isSource(sql, values.source),
    state !== "all" && sql`state = ${state}`,
    values.run === undefined && !values.every && sql`record.batch_id = problem.batch_id`,
    values.problem && sql`record.problem_id = any (${values.problem.split(",")}::bigint[])`,
    values.resolved_by !== undefined && sql`resolved_run_id = ${values.resolved_by}`,
    values.reason && sql`record.reason = ${values.reason}`,
    values.run !== undefined &&
      sql`record.batch_id = (select batch_id from countonce.runs where id = ${values.run})`,
  ]);
}

export const quarantineList: List<QuarantineRow, typeof filters> = {
  name: "quarantine",
  whenEmpty: "Nothing is open in quarantine.",
  filters,
  columns: [
    { key: "problem_id", label: "No.", kind: "number" },
    { key: "source", label: "Source", kind: "text" },
    { key: "run_id", label: "Run", kind: "number" },
    { key: "batch_id", label: "Batch", kind: "hash", detail: true },
    { key: "file_name", label: "File", kind: "text" },
    { key: "line", label: "Line", kind: "number" },
    { key: "state", label: "State", kind: "text" },
    { key: "reason", label: "Reason", kind: "text" },
    { key: "field", label: "Field", kind: "text", detail: true },
    { key: "message", label: "Problem", kind: "text" },
    { key: "event_id", label: "Event", kind: "text", detail: true },
    { key: "order_id", label: "Order", kind: "text", detail: true },
    { key: "batches", label: "Files", kind: "count" },
    { key: "note", label: "Note", kind: "text", detail: true },
    { key: "resolved_run_id", label: "Resolved by", kind: "number", detail: true },
    { key: "original", label: "Original text", kind: "text", detail: true },
  ],
  position: z.tuple([int, int]),
  positionOf: (row) => [row.run_id, row.line],
  select(sql, values, after, limit) {
    const [afterRun = 0, afterLine = 0] = after ?? [];
    return sql`
      select ${sourceName(sql)} as source, record.run_id, record.batch_id,
        (select file_name from countonce.runs where id = record.run_id) as file_name, line, state, resolved_run_id,
        record.reason, field, message, event_id, order_id, original, note, problem.id::float8 as problem_id,
        (select count(distinct batch_id)::int from countonce.quarantine_records where problem_id = problem.id) as batches
      from countonce.quarantine_records record
      cross join lateral (select * from countonce.quarantine_problems where id = record.problem_id limit 1) problem
      where ${allOf(sql, [
        recordIsPicked(sql, values),
        after && sql`record.run_id <= ${afterRun} and (record.run_id < ${afterRun} or line > ${afterLine})`,
      ])}
      order by record.run_id desc, line
      limit ${limit}`;
  },
};
