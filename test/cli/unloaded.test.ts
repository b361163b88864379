import { expect, test } from "vitest";
import { jsonOf } from "../support/cli.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { migratedDatabase } from "../support/database.ts";
import { csv } from "../support/events.ts";
import { load } from "../support/pipeline.ts";

test("a file that never loaded shows in status and beside its totals, until it is dismissed", async () => {
  const { db, url } = await migratedDatabase();
  const cli = cliInProcess(url);
  await load(db, csv([{}, { amount_cents: 1 }]));
  await load(db, csv([{ event_id: "e2", order_id: "o2", ordered_at: "2026-03-02T10:00:00Z" }]));

  expect((await cli(["status"])).stdout).toMatch(/files +open +1 file never loaded/);
  expect((await cli(["totals"])).stderr).toBe(
    "These totals may be incomplete: 1 file never loaded. See: countonce runs --unsettled --source default",
  );
  expect((await cli(["totals", "--from", "2026-03-02"])).stderr).toBe("");

  expect((await cli(["runs", "dismiss", "1", "--note", "A test export"])).all).toBe("Dismissed run 1.");
  expect(await jsonOf(cli, "runs", "--unsettled")).toEqual([]);
  expect((await cli(["runs", "reopen", "1"])).all).toBe("Reopened run 1.");
  expect(await jsonOf(cli, "runs", "--unsettled")).toMatchObject([{ run_id: 1 }]);
});
