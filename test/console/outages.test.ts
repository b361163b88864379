import { expect, inject, test } from "vitest";
import { emptyDatabase, migratedDatabase } from "../support/database.ts";
import { runnerWithWorker } from "../support/worker.ts";
import {
  closedDoorTo,
  consoleWithoutWorker,
  expectText,
  openPage,
  press,
  startConsole,
  visit,
} from "./harness.ts";
import { FILES, loadMorningFiles, PAGES } from "./morning-files.ts";

test("with Temporal down every page reads, and actions say why they cannot run", async () => {
  const temporal = await closedDoorTo(inject("temporalAddress"));
  const { db, sql, url } = await consoleWithoutWorker({ TEMPORAL_ADDRESS: temporal.address });
  await loadMorningFiles(db);
  // The fix editor is checked from the browser, so its verdict is not in the page as served.
  for (const [path, text] of Object.entries({ ...PAGES, "/quarantine/fix?problem=1": "As it was delivered" }))
    expect(await (await fetch(url + path)).text(), path).toContain(text);

  const answers = await Promise.all([
    fetch(`${url}/actions/replay?run=1`, { method: "POST" }),
    fetch(`${url}/actions/upload?source=default&name=a.csv`, { method: "POST", body: FILES["tuesday.csv"] }),
  ]);
  for (const answer of answers) {
    expect(answer.status).toBe(503);
    expect(await answer.text()).toContain(temporal.address);
  }
  expect(await sql`select from countonce.runs`).toHaveLength(3);

  const page = await openPage(url);
  await visit(page, "/");
  await expectText(page.getByRole("region", { name: "Needs attention" }), "Temporal is unreachable");
  await visit(page, "/runs/1");
  await page.getByRole("button", { name: "Replay" }).click();
  await expectText(page.getByRole("dialog"), /Temporal is unreachable .*Check that it is running/);
  const start = page.getByRole("button", { name: "Start the replay" });
  expect(await start.isDisabled()).toBe(true);

  await temporal.open();
  await expect.poll(() => start.isDisabled()).toBe(false);
});

test("a missing worker is named, and the run goes on when one starts", async () => {
  const { db, url } = await consoleWithoutWorker();
  await loadMorningFiles(db);
  await fetch(`${url}/actions/replay?run=1`, { method: "POST" });
  const page = await openPage(url);
  await visit(page, "/runs/4");
  await expectText(page.getByRole("main"), /No worker is running .*countonce worker/);
  await runnerWithWorker(db);
  await expectText(page.getByRole("status", { name: "State" }), "committed");
});

test("a network cut during a preview, an action or a navigation leaves the console in place, and it goes on afterwards", async () => {
  const { db, url } = await consoleWithoutWorker();
  await loadMorningFiles(db);
  const page = await openPage(url);
  const [main, dialog] = [page.getByRole("main"), page.getByRole("dialog")];
  async function duringCut(act: () => Promise<void>, shows: string) {
    await page.context().setOffline(true);
    await act();
    await expectText(page.locator("body"), shows);
    await expectText(page.locator("body"), "There is no connection to the console");
    await page.context().setOffline(false);
  }
  await visit(page, "/quarantine");
  await page.evaluate("window.isFirstLoad = true");

  await duringCut(() => press(page, "Dismiss"), "The console did not answer");
  await press(page, "Try again");
  await dialog.getByLabel("Note").fill("A test order");
  // The page is read again after an action, so this cuts a refresh too.
  await duringCut(() => press(page, "Dismiss 1 problem"), "The console did not answer");
  await press(page, "Dismiss 1 problem");
  await expectText(main, "Nothing is open in quarantine");

  await duringCut(
    () => page.getByRole("link", { name: /^dismissed/ }).click(),
    "Nothing is open in quarantine",
  );
  await expectText(main, "dismissed A test order");
  expect(await page.evaluate("window.isFirstLoad")).toBe(true);
});

test("with Postgres down the console starts, every page says so, and it recovers by itself", async () => {
  const database = await migratedDatabase();
  await loadMorningFiles(database.db);
  const databaseUrl = new URL(database.url);
  const postgres = await closedDoorTo(databaseUrl.host);
  databaseUrl.host = postgres.address;
  const { url } = await startConsole({ DATABASE_URL: databaseUrl.href });

  const says = `Cannot reach Postgres at ${postgres.address}`;
  const pages = await Promise.all(Object.keys(PAGES).map(async (path) => (await fetch(url + path)).text()));
  for (const html of pages) {
    expect(html).toContain(says);
    expect(html).not.toContain(databaseUrl.password);
  }
  expect((await fetch(`${url}/runs`)).status).toBe(503);
  const exported = await fetch(`${url}/export/totals`);
  expect([exported.status, await exported.text()]).toEqual([503, expect.stringContaining(says)]);

  const page = await openPage(url);
  await visit(page, "/runs");
  await expectText(page.getByRole("main"), "Postgres is unavailable");
  await postgres.open();
  await expectText(page.getByRole("main"), "thursday.csv");
});

test("a database without tables asks for a migration, and SIGTERM stops the console", async () => {
  const { url, server } = await startConsole({ DATABASE_URL: (await emptyDatabase()).url });
  expect(await (await fetch(url)).text()).toContain("countonce migrate");
  server.kill("SIGTERM");
  expect((await server).exitCode).toBe(0);
});
