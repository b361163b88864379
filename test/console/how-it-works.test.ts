import { requireBatch } from "@countonce/db/reads";
import { freePort } from "@countonce/local-stack";
import { revert } from "@countonce/pipeline/operations";
import { SHOWN_SQL } from "@countonce/pipeline/runs";
import { expect, test } from "vitest";
import { ANN } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";
import { totalsOf } from "../support/pipeline.ts";
import { startBuiltWorker } from "../support/worker.ts";
import { expectText, openPage, seriousFindings, startConsole, visit } from "./harness.ts";

const STEPS = [
  ["Load the file", /committed 3 new\..*A\$120\.00/],
  ["Replay it", "committed 0 new, 3 ignored. No total changed."],
  ["Load the changed file", /rejected 1 conflict\. No total changed\..*amount in cents 4500 5400/],
  ["Load the incomplete file", "committed 0 new, 3 ignored, 1 quarantined. No total changed."],
  ["Load the corrected file", /committed 1 new, 3 ignored\..*A\$120\.00 A\$150\.00/],
] as const;

test("the guided demo runs, is kept while it matches the application, and runs afresh when it does not", async () => {
  const { db, sql, url: databaseUrl } = await migratedDatabase();
  const worker = startBuiltWorker(databaseUrl);
  const page = await openPage((await startConsole({ DATABASE_URL: databaseUrl })).url);
  const step = (position: number) =>
    page.getByRole("list", { name: "Demo steps" }).getByRole("listitem").nth(position);
  await visit(page, "/how-it-works");
  for (const [position, [button, result]] of STEPS.entries()) {
    await page.getByRole("button", { name: button }).dblclick();
    await expectText(step(position), result);
  }
  expect(await sql`select from countonce.runs where executor = 'temporal'`).toHaveLength(STEPS.length);
  expect(await totalsOf(db)).toEqual([]);
  expect(await seriousFindings(page)).toEqual([]);

  await visit(page, "/how-it-works");
  await expectText(step(4), STEPS[4][1]);

  const [{ provenance }] = await sql`select provenance from countonce.runs where id = 2`;
  const keys = { build: "build", file_sha256: "sample", schema: "schema", sql: "SQL", runtime: "runtime" };
  for (const [key, name] of Object.entries(keys)) {
    await sql`update countonce.runs set provenance = ${JSON.stringify({ ...provenance, [key]: "other" })} where id = 2`;
    await visit(page, "/how-it-works");
    await expectText(page.getByRole("main"), `It ran with another ${name} than`);
    expect(await page.getByRole("link", { name: /^Run \d/ }).count()).toBe(0);
  }
  await page.getByRole("button", { name: STEPS[0][0] }).click();
  await expectText(step(0), /Run 6 committed 3 new/);

  await page.getByRole("button", { name: "Run it afresh" }).click();
  await expectText(step(0), /Run 7 committed 3 new/);
  const [{ batch_id }] = await sql`select batch_id from countonce.runs where id = 7`;
  await revert(db, await requireBatch(db, batch_id), { actor: ANN, preview: false });
  await visit(page, "/how-it-works");
  await expectText(page.getByRole("main"), "The demo starts afresh Run 8 changed its orders");
  await page.getByRole("button", { name: STEPS[0][0] }).click();
  await expectText(step(0), /Run 9 committed 3 new/);

  // Temporal would list it for over a minute more, which is longer than this waits.
  await expectText(page.getByRole("banner"), "1 worker ready");
  worker.kill("SIGTERM");
  await expectText(page.getByRole("banner"), "No worker is running");
});

test("the diagram, the text and the SQL show when Postgres and Temporal are down", async () => {
  const nowhere = `127.0.0.1:${await freePort()}`;
  const page = await openPage(
    (await startConsole({ DATABASE_URL: `postgres://${nowhere}/none`, TEMPORAL_ADDRESS: nowhere })).url,
  );
  await visit(page, "/how-it-works");

  await expectText(
    page.getByRole("list", { name: "The stages of a run" }),
    /Receive.*Validate.*Identity gate.*Commit/,
  );
  await expectText(
    page.getByRole("region", { name: "Guided demo" }),
    /Cannot reach Postgres.*Load three orders/,
  );
  expect(await page.getByRole("region", { name: "The SQL" }).locator("pre").allTextContents()).toEqual(
    Object.values(SHOWN_SQL)
      .flat()
      .map((statement) => statement.text),
  );
});
