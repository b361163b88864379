import { inspect, isDeepStrictEqual } from "node:util";
import { requireRun } from "@countonce/db/reads";
import { Client, Connection } from "@temporalio/client";
import { differencesIn, stagingTablesOf } from "../support/pipeline.ts";
import type { Journal } from "./clients.ts";
import { type Judge, requireSameLines } from "./judge.ts";
import type { Stack } from "./stack.ts";
import { readReportAsOf, readState } from "./state.ts";
import { eventually, Violation } from "./violation.ts";

const OPEN_WORKFLOWS =
  "WorkflowType in ('ingestBatch', 'doJob', 'gatherWebhooks') and ExecutionStatus = 'Running'";

/** Once the faults have stopped, the workers alone must leave nothing open and nothing behind. */
export async function untilAtRest({ postgres: { db }, temporal }: Stack, halt: AbortSignal) {
  const backlog = () =>
    db.$client`select from countonce.webhook_bodies union all select from countonce.webhook_batches`;
  await eventually("every webhook to be loaded", halt, async () => (await backlog()).count === 0);
  const openRuns = () => db.$client`select from countonce.runs where status = 'running'`;
  await eventually("every run to end", halt, async () => (await openRuns()).count === 0);
  const connection = await Connection.connect({ address: temporal.address });
  const { workflow } = new Client({ connection });
  await eventually(
    "every workflow to end",
    halt,
    async () => (await workflow.count(OPEN_WORKFLOWS)).count === 0,
  ).finally(() => connection.close());
  await eventually("staging to be dropped", halt, async () => (await stagingTablesOf(db)).length === 0);
}

/** Judges the final state, and returns what it holds. */
export async function checkAtRest(
  { postgres: { db } }: Stack,
  { deliveries, answers, periodChanges }: Journal,
  judge: Judge,
) {
  let pastReports = 0;
  for (const source of new Set([...deliveries.values()].map(({ source }) => source))) {
    const state = await readState(db, source);
    judge.check(state);
    judge.checkRejections(state);
    if (state.periodChanges.length !== periodChanges.length)
      throw new Violation("The last close or reopening was acknowledged, and is not there.");
    for (const { id, report } of judge.pastReportsOf(source)) {
      requireSameLines(
        `The report of ${source} as of run ${id}`,
        await readReportAsOf(db, source, id),
        report,
      );
      pastReports++;
    }
  }
  for (const answer of answers) {
    const { summary } = await requireRun(db, answer.run_id);
    if (!isDeepStrictEqual(answer, summary))
      throw new Violation(`A client was given ${inspect(answer)}, and the run now says ${inspect(summary)}.`);
  }
  const [difference] = await differencesIn(db);
  if (difference) throw new Violation(`countonce verify says: ${difference}`);

  const [held] = await db.$client`
    select count(distinct source_id)::int as sources, count(*)::int as runs,
      count(*) filter (where executor = 'temporal')::int as through_temporal,
      count(*) filter (where status = 'committed')::int as committed,
      count(*) filter (where status = 'rejected')::int as rejected,
      count(*) filter (where status = 'failed')::int as failed,
      count(*) filter (where kind = 'revert')::int as reverts, count(*) filter (where kind = 'reload')::int as reloads,
      count(*) filter (where status = 'committed' and settlement is not null)::int as settlements,
      count(*) filter (where status = 'committed' and input_rows > 10000)::int as large, sum(merged_lines)::int as merged_lines,
      sum(new)::int as new, sum(ignored)::int as ignored, sum(duplicates)::int as duplicates,
      sum(quarantined)::int as quarantined, sum(conflicts)::int as conflicts,
      (select sum(attempts - 1)::int from countonce.run_stages) as steps_retried
    from countonce.runs where part_of is null`;
  const failures = await db.$client`
    select executor || ' ' || (error->>'code') as code, count(*)::int from countonce.runs where status = 'failed' group by 1`;
  const closes = periodChanges.filter(({ kind }) => kind === "close").length;
  return {
    ...held,
    ...judge.seen,
    closes,
    reopenings: periodChanges.length - closes,
    past_reports: pastReports,
    failures: Object.fromEntries(failures.map(({ code, count }) => [code, count])),
  };
}
