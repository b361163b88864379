import { messageFor, RUN_STATUSES, type RunKind, type Summary } from "@countonce/pipeline-core";
import { ADVICE } from "@countonce/pipeline-core/display";
import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { allOf, flag, hexPrefix, int, isSource, oneOf, source, sourceName } from "../filters/filters.ts";
import { IS_DISMISSED, isMadeGood } from "../ledger/unloaded.ts";
import { IS_ROUTINE, IS_UNCLEARED } from "../schema/runs.ts";
import * as t from "../schema/tables.ts";
import { type List, tuple } from "./list.ts";

export interface RunRow extends Omit<Summary, "checks" | "notes" | "error" | "reasons"> {
  started_at: string;
  finished_at: string | null;
  kind: RunKind;
  /** Its actor. */
  origin: string;
  /** The revert or reload that took this commit back. */
  undone_by: number | null;
  /** Why it was refused or failed. */
  message: string | null;
}

const filters = z.object({
  source,
  status: oneOf(RUN_STATUSES).optional().describe("only runs in this state"),
  batch: hexPrefix(1).optional().describe("only runs of the batch whose id starts so"),
  hours: z
    .string()
    .regex(/^\d{1,6}$/, "must be a whole number")
    .transform(Number)
    .optional()
    .describe("only runs that started in the last so many hours"),
  routine: oneOf(["hide", "only"])
    .optional()
    .describe("loads of webhooks that need nobody: leave them out, or show only them"),
  real: flag.optional().describe("leave out the sample's runs"),
  unsettled: flag
    .optional()
    .describe("only runs that loaded nothing, until their orders are in or they are dismissed"),
});

/** For a query on `${t.runs}`: the run loaded nothing, its orders are not in, and nobody has dismissed it. */
export function needsAttention(): SQL {
  return sql`(${IS_UNCLEARED} and not ${IS_DISMISSED} and not ${isMadeGood(sql`runs.batch_id`)})`;
}

/** For a query on `runs`. */
export function runIsPicked(values: z.output<typeof filters>): SQL {
  return allOf([
    values.source && isSource(values.source),
    values.status && sql`status = ${values.status}`,
    values.batch && sql`batch_id like ${`${values.batch}%`}`,
    values.hours !== undefined && sql`started_at > now() - make_interval(hours => ${values.hours})`,
    values.routine && (values.routine === "only" ? IS_ROUTINE : sql`not ${IS_ROUTINE}`),
    // With `<> all`, the planner expects almost no run to pass, and sorts them all to find the latest.
    values.real && sql`source_id not in (select id from ${t.sources} where is_sample)`,
    values.unsettled && needsAttention(),
  ]);
}

export const runsList: List<RunRow, typeof filters> = {
  name: "runs",
  whenEmpty: `No runs yet. ${ADVICE.loadFile}`,
  filters,
  columns: [
    { key: "run_id", label: "Run", kind: "number" },
    { key: "started_at", label: "Started", kind: "time" },
    { key: "source", label: "Source", kind: "text" },
    { key: "file_name", label: "File", kind: "text" },
    { key: "batch_id", label: "Batch", kind: "hash" },
    { key: "status", label: "Status", kind: "text" },
    { key: "input_rows", label: "Rows", kind: "count" },
    { key: "filtered", label: "Filtered", kind: "count", detail: true },
    { key: "merged_lines", label: "Merged lines", kind: "count", detail: true },
    { key: "duplicates", label: "Duplicates", kind: "count", detail: true },
    { key: "accepted", label: "Accepted", kind: "count", detail: true },
    { key: "new", label: "New", kind: "count" },
    { key: "ignored", label: "Ignored", kind: "count" },
    { key: "quarantined", label: "Quarantined", kind: "count" },
    { key: "conflicts", label: "Conflicts", kind: "count" },
    { key: "undone_by", label: "Undone by", kind: "number" },
    { key: "tied_revisions", label: "Tied revisions", kind: "count", detail: true },
    { key: "withdrawn", label: "Withdrawn", kind: "count", detail: true },
    { key: "groups_changed", label: "Groups changed", kind: "count", detail: true },
    { key: "on_conflict", label: "Policy", kind: "text", detail: true },
    { key: "executor", label: "Executor", kind: "text", detail: true },
    { key: "replay", label: "Replay", kind: "text", detail: true },
    { key: "origin", label: "Asked by", kind: "text", detail: true },
    { key: "finished_at", label: "Finished", kind: "time", detail: true },
    { key: "message", label: "Message", kind: "text", detail: true },
    { key: "kind", label: "Kind", kind: "text", detail: true },
  ],
  position: z.tuple([int]),
  positionOf: (row) => [row.run_id],
  select: (values, after, limit) => sql`
    select id as run_id, started_at, ${sourceName()} as source, file_name, batch_id, status, input_rows, filtered,
      merged_lines, duplicates, accepted, "new", ignored, quarantined, conflicts, tied_revisions, withdrawn, groups_changed,
      on_conflict, executor, replay, actor as origin, kind, undone_by, finished_at, error ->> 'message' as message
    from ${t.runs}
    where ${allOf([runIsPicked(values), after && sql`id < ${tuple(after)}`])}
    order by id desc
    limit ${limit}`,
  toRow: (run, reader) => ({ ...(run as RunRow), message: messageFor(reader, (run as RunRow).message) }),
};
