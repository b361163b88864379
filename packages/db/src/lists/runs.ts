import { RUN_STATUSES, type Summary } from "@countonce/pipeline-core";
import { z } from "zod";
import { hexPrefix, int, isSource, oneOf, source, sourceName } from "./filters.ts";
import { allOf, type List, tuple } from "./list.ts";

export interface RunRow extends Omit<Summary, "checks" | "error" | "reasons"> {
  started_at: string;
  finished_at: string | null;
  origin: string;
  /** Why it was refused or failed. */
  message: string | null;
}

const filters = z.object({
  source,
  status: oneOf(RUN_STATUSES).optional().describe("only runs in this state"),
  batch: hexPrefix(1).optional().describe("only runs of the batch whose id starts so"),
});

export const runsList: List<RunRow, typeof filters> = {
  name: "runs",
  whenEmpty: "No runs yet. Load a file with `countonce ingest FILE`.",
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
    { key: "tied_revisions", label: "Tied revisions", kind: "count", detail: true },
    { key: "groups_changed", label: "Groups changed", kind: "count", detail: true },
    { key: "on_conflict", label: "Policy", kind: "text", detail: true },
    { key: "executor", label: "Executor", kind: "text", detail: true },
    { key: "replay", label: "Replay", kind: "text", detail: true },
    { key: "origin", label: "Origin", kind: "text", detail: true },
    { key: "finished_at", label: "Finished", kind: "time", detail: true },
    { key: "message", label: "Message", kind: "text", detail: true },
  ],
  position: z.tuple([int]),
  positionOf: (row) => [row.run_id],
  select: (sql, values, after, limit) => sql`
    select id as run_id, started_at, ${sourceName(sql)} as source, file_name, batch_id, status, input_rows, filtered,
      merged_lines, duplicates, accepted, "new", ignored, quarantined, conflicts, tied_revisions, groups_changed,
      on_conflict, executor, replay, origin, finished_at, error ->> 'message' as message
    from countonce.runs
    where ${allOf(sql, [
      values.source && isSource(sql, values.source),
      values.status && sql`status = ${values.status}`,
      values.batch && sql`batch_id like ${`${values.batch}%`}`,
      after && sql`id < ${tuple(sql, after)}`,
    ])}
    order by id desc
    limit ${limit}`,
};
