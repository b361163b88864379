import { readInboxes, readStages } from "@countonce/db/reads";
import { startRun } from "@countonce/pipeline/operations";
import { watchRun } from "@countonce/pipeline/runs";
import { SWEEP_PACE, SWEEP_WORKFLOW } from "@countonce/pipeline-core/contract";
import type { WorkflowHandle } from "@temporalio/client";
import { expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { folderWith } from "../support/cli.ts";
import { migratedDatabase } from "../support/database.ts";
import { csv } from "../support/events.ts";
import { apply, receive } from "../support/pipeline.ts";
import { heldOf } from "../support/traces.ts";
import { startBuiltWorker, temporalRunner } from "../support/worker.ts";
import { drop } from "../unattended/support.ts";
import { temporalClient } from "../upgrade/support.ts";

const SECRET = "12 Wattle Street";

test("text from a file reaches the user, but not Temporal, the worker's log or an alert", async () => {
  const { db, sql, url } = await migratedDatabase();
  const [runner, client] = await Promise.all([temporalRunner(db), temporalClient()]);
  const { temporal } = runner;
  const worker = startBuiltWorker(url);
  const workflows: WorkflowHandle[] = [];
  async function start(content: string): Promise<number> {
    const batch = await receive(db, content);
    const runId = await startRun(runner, { batch, actor: TESTER });
    workflows.push(client.workflow.getHandle(temporal.workflowId({ runId, batchId: batch.id })));
    return runId;
  }
  const quoted = expect.stringContaining(SECRET);

  const refused = await watchRun(runner, await start(`1001,${SECRET},10.00\n1002,Elsewhere,5.00\n`));
  expect(refused).toMatchObject({ status: "refused", error: { message: quoted } });

  // Postgres quotes a value that it cannot convert.
  await sql`alter table countonce.sums add constraint quotes check (value::int > 0)`;
  const failed = await watchRun(runner, await start(csv([{ channel: SECRET }])));
  const quotedChannel = expect.stringMatching(new RegExp(SECRET, "i"));
  expect(failed).toMatchObject({ status: "failed", error: { message: quotedChannel } });
  expect((await readStages(db, failed.run_id)).at(-1).last_failure).toEqual(quotedChannel);

  const folder = folderWith({});
  drop(folder, `${SECRET}.csv`, csv([{}]));
  await apply(db, `name: shop\ninbox: { path: ${folder}, cron: "0 0 29 2 *" }`);
  await sql`alter table countonce.inbox_files add constraint quotes check (location::int > 0)`;
  workflows.push(
    await client.workflow.start(SWEEP_WORKFLOW, {
      taskQueue: temporal.taskQueue,
      workflowId: `${temporal.taskQueue}-sweep`,
      args: [{ source: "shop", pace: SWEEP_PACE }],
    }),
  );
  await Promise.allSettled(workflows.map((workflow) => workflow.result()));
  expect(await readInboxes(db)).toMatchObject([{ problem: quoted }]);

  worker.kill("SIGKILL");
  const histories = await Promise.all(workflows.map(heldOf));
  expect(histories[0]).toContain(refused.error.code);
  expect(histories[1]).toContain("SQLSTATE 22P02");
  const { all: log } = await worker;
  expect(log).toContain("Activity failed");
  const alerts = JSON.stringify(await sql`select * from countonce.alerts`);
  for (const text of [...histories, log, alerts]) expect(text).not.toMatch(/wattle/i);
});
