import { CountonceError, type Provenance, STAGES, type Summary } from "@countonce/pipeline-core";
import { eq, getTableColumns } from "drizzle-orm";
import type { Database } from "../database.ts";
import { runStages, runs, sources } from "../schema/tables.ts";

export type RunStage = typeof runStages.$inferSelect;

export interface Run {
  summary: Summary;
  origin: string;
  started_at: string;
  finished_at: string | null;
  commit_number: number | null;
  provenance: Provenance;
}

export async function requireRun(db: Database, runId: number): Promise<Run> {
  const [row] = await db
    .select({ ...getTableColumns(runs), source: sources.name })
    .from(runs)
    .innerJoin(sources, eq(sources.id, runs.source_id))
    .where(eq(runs.id, runId));
  if (!row) throw new CountonceError("not_found", `There is no run ${runId}. \`countonce runs\` lists them.`);
  const { id, batch_id, source, status, source_id, request_key, ...rest } = row;
  const { origin, started_at, finished_at, commit_number, provenance, ...details } = rest;
  const { on_conflict, executor, replay, file_name, checks, error, ...counts } = details;
  return {
    summary: {
      run_id: id,
      batch_id,
      source,
      status,
      ...counts,
      file_name,
      on_conflict,
      executor,
      replay,
      checks,
      error,
    },
    origin,
    started_at,
    finished_at,
    commit_number,
    provenance,
  };
}

/** The stages that have begun, in order. */
export async function readStages(db: Database, runId: number): Promise<RunStage[]> {
  const stages = await db.select().from(runStages).where(eq(runStages.run_id, runId));
  return stages.sort((a, b) => STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage));
}
