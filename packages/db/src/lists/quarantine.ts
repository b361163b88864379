import { QUARANTINE_STATES, REASONS } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import {
  allOf,
  flag,
  int,
  isSource,
  oneOf,
  runNumber,
  source,
  sourceName,
  text,
} from "../filters/filters.ts";
import { intArray, type RowOf } from "../query.ts";
import * as t from "../schema/tables.ts";
import type { List } from "./list.ts";

export interface QuarantineRow
  extends Omit<RowOf<typeof t.records>, "text_key" | "fields" | "is_attempt" | "mends">,
    RowOf<typeof t.problems, "state" | "resolved_run_id" | "event_id" | "order_id"> {
  /** How many batches have it. */
  batches: number;
  note: string | null;
  decided_by: string | null;
  decided_at: string | null;
  source: string;
  file_name: string;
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
  order: text.optional().describe("only this order's rows"),
  resolved_by: runNumber.optional().describe("only the problems that this run resolved"),
  every: flag.optional().describe("show a repeated row in each file that has it, not just once"),
  per_problem: flag.optional().describe("show an order of several lines once, by its first line at fault"),
});

export type QuarantineFilters = z.output<typeof filters>;

/** For a query on a quarantine `record` and its problem. */
export function recordIsPicked(values: QuarantineFilters): SQL {
  const state =
    values.state ?? ((values.run ?? values.problem ?? values.resolved_by) === undefined ? "open" : "all");
  return allOf([
    values.source && isSource(values.source),
    state !== "all" && sql`state = ${state}`,
    // `is true` keeps this from being a join key. Before the tables are analysed, Postgres would pair each problem with its whole batch.
    values.run === undefined && !values.every && sql`(record.batch_id = problem.batch_id) is true`,
    values.problem && sql`record.problem_id = any (${intArray(values.problem.split(",").map(Number))})`,
    values.order &&
      sql`record.problem_id = any (array(select id from ${t.problems} where order_id = ${values.order}))`,
    values.resolved_by !== undefined && sql`resolved_run_id = ${values.resolved_by}`,
    values.per_problem &&
      sql`not exists (select from ${t.records} other where (other.problem_id, other.batch_id) = (record.problem_id, record.batch_id)
        and (other.reason = 'incomplete_order', other.line) < (record.reason = 'incomplete_order', record.line))`,
    values.reason && sql`record.reason = ${values.reason}`,
    values.run !== undefined &&
      sql`record.batch_id = (select batch_id from ${t.runs} where id = ${values.run})`,
  ]);
}

/** A problem may come more than once. */
export function pickedProblemIds(values: QuarantineFilters): SQL {
  return sql`select problem.id from ${t.records} record
    cross join lateral (select * from ${t.problems} where id = record.problem_id offset 0) problem
    where ${recordIsPicked(values)}`;
}

/** `isPicked` is for a `record` and its `problem`. */
export function selectRecords(isPicked: SQL, limit: number | null): SQL {
  return sql`
    select ${sourceName()} as source, record.run_id, record.batch_id,
      (select file_name from ${t.runs} where id = record.run_id) as file_name, line, state, resolved_run_id,
      record.reason, field, message, event_id, order_id, original, decision.note, decision.actor as decided_by, decision.at as decided_at,
      problem.id::float8 as problem_id,
      (select count(distinct batch_id)::int from ${t.records} where problem_id = problem.id and not is_attempt) as batches
    from ${t.records} record
    cross join lateral (select * from ${t.problems} where id = record.problem_id limit 1) problem
    left join lateral (select note, actor, at from ${t.decisions} where id = decision_id offset 0) decision on true
    where ${isPicked}
    order by record.run_id desc, line
    limit ${limit}`;
}

export const quarantineList: List<QuarantineRow, typeof filters> = {
  name: "quarantine",
  whenEmpty: "Nothing is open in quarantine.",
  needs: "see_rows",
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
    { key: "decided_by", label: "Decided by", kind: "text", detail: true },
    { key: "decided_at", label: "Decided", kind: "time", detail: true },
  ],
  position: z.tuple([int, int]),
  positionOf: (row) => [row.run_id, row.line],
  select(values, after, limit) {
    const [afterRun = 0, afterLine = 0] = after ?? [];
    const isPicked = allOf([
      recordIsPicked(values),
      after && sql`record.run_id <= ${afterRun} and (record.run_id < ${afterRun} or line > ${afterLine})`,
    ]);
    return selectRecords(isPicked, limit);
  },
};
