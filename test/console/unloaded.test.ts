import { expect, test } from "vitest";
import { csv } from "../support/events.ts";
import { load } from "../support/pipeline.ts";
import { cellsOf, consoleWithoutWorker, expectText, openPage, visit } from "./harness.ts";

test("a file that never loaded needs attention, however old, until it is dismissed", async () => {
  const { db, sql, url } = await consoleWithoutWorker();
  await load(db, csv([{}, { amount_cents: 1 }, { event_id: "e2", order_id: "o2" }]));
  await sql`update countonce.runs set started_at = now() - interval '1 year'`;
  await load(db, csv([{}]));
  const page = await openPage(url);
  const main = page.getByRole("main");
  const attention = page.getByRole("region", { name: "Needs attention" });

  await visit(page, "/groups?from=2026-03-02");
  expect(await main.innerText()).not.toContain("may be incomplete");
  await visit(page, "/groups?to=2026-03-01");
  await expectText(main, /may be incomplete.* 1 file from default that never loaded/);

  await visit(page, "/");
  await attention.getByRole("link", { name: "Run 1: orders.csv" }).click();
  expect(await cellsOf(page, "Still missing")).toEqual([
    ["line 4", "o2", "Sun 2026-03-01", "Web", "A$10.00"],
  ]);
  await page.getByRole("button", { name: "Dismiss" }).click();
  await page.getByLabel("Note").fill("A test order");
  await page.getByRole("dialog").getByRole("button", { name: "Dismiss" }).click();
  await expectText(main, /Dismissed .*: A test order/);
  await visit(page, "/");
  expect(await attention.innerText()).not.toContain("orders.csv");

  await visit(page, "/runs/1");
  await page.getByRole("button", { name: "Reopen" }).click();
  await expectText(main, "It needs attention until its orders are in");
});
