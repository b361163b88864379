import { type Actor, CountonceError, messageFor, STAGES, type Summary } from "@countonce/pipeline-core";
import { ADVICE } from "@countonce/pipeline-core/display";
import { eq, sql } from "drizzle-orm";
import type { Database, Queryable } from "../database.ts";
import { sourceName } from "../filters/filters.ts";
import { query } from "../query.ts";
import { COMMIT_OF_RUN } from "../schema/runs.ts";
import * as t from "../schema/tables.ts";

export type RunStage = typeof t.runStages.$inferSelect;

type Stored = typeof t.runs.$inferSelect;

/** The columns that a run has beside its summary. */
const BESIDE_SUMMARY = [
  "kind",
  "actor",
  "asked_from",
  "started_at",
  "finished_at",
  "commit_number",
  "provenance",
  "note",
  "settlement",
  "undone_by",
  "part_of",
] as const;

export interface Run extends Pick<Stored, (typeof BESIDE_SUMMARY)[number]> {
  summary: Summary;
}

/** The named columns of a row, and the others. */
function split<Row extends object, Name extends keyof Row>(
  row: Row,
  names: readonly Name[],
): [Pick<Row, Name>, Omit<Row, Name>] {
  const others = { ...row };
  for (const name of names) delete others[name];
  return [Object.fromEntries(names.map((name) => [name, row[name]])) as Pick<Row, Name>, others];
}

export async function requireRun(on: Queryable, runId: number): Promise<Run> {
  const [row] = await query<Stored & { source: string; commit: number | null }>(
    on,
    sql`select *, ${COMMIT_OF_RUN} as commit, ${sourceName()} as source from ${t.runs} where id = ${runId}`,
  );
  if (!row) throw new CountonceError("not_found", `There is no run ${runId}. ${ADVICE.listRuns}`);
  const { commit, ...stored } = row;
  const [run, rest] = split({ ...stored, commit_number: commit }, BESIDE_SUMMARY);
  const { id, batch_id, source, status, source_id, request_key, is_gathered, is_cleared, ...details } = rest;
  const [terms, results] = split(details, ["file_name", "on_conflict", "executor", "replay"]);
  const { checks, notes, error, ...counts } = results;
  // In the order in which a summary is printed.
  const summary = { run_id: id, batch_id, source, status, ...counts, ...terms, checks, notes, error };
  return { summary, ...run };
}

/** As `requireRun`, for showing to someone. */
export async function requireRunFor(db: Database, runId: number, reader: Actor): Promise<Run> {
  const run = await requireRun(db, runId);
  const { error } = run.summary;
  return {
    ...run,
    summary: { ...run.summary, error: error && { ...error, message: messageFor(reader, error.message) } },
  };
}

/** The stages that have begun, in order. */
export async function readStages(db: Database, runId: number): Promise<RunStage[]> {
  const stages = await db.select().from(t.runStages).where(eq(t.runStages.run_id, runId));
  return stages.sort((a, b) => STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage));
}

export async function readStagesFor(db: Database, runId: number, reader: Actor): Promise<RunStage[]> {
  const stages = await readStages(db, runId);
  return stages.map((stage) => ({ ...stage, last_failure: messageFor(reader, stage.last_failure) }));
}
