import { expect, test } from "vitest";
import { apply, load, totalsOf } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";
import { heldOf, tracesOf } from "../support/traces.ts";
import { temporalClient } from "../upgrade/support.ts";
import { cellsOf, expectText, openConsole, press, seriousFindings, visit } from "./harness.ts";

const HER = /quillfeather/i;

test("an admin sees what an erasure finds, and confirms it, and the value is in no URL, log, job or history", async () => {
  const { db, sql, databaseUrl, runner, page, log } = await openConsole();
  const traces = () => tracesOf({ sql, url: databaseUrl }, HER);
  await apply(db, shopYaml());
  const rows = [
    "A,2026-03-02,10,zoe.quillfeather@example.com",
    "B,2026-03-02,ten,zoe.quillfeather@example.com",
    "C,2026-03-02,5,bob@example.com",
  ];
  await load(db, `Receipt,When,Total,Email\n${rows.join("\n")}\n`, { source: "shop" });
  const urls: string[] = [];
  page.on("request", (request) => urls.push(request.url()));
  await visit(page, "/erase");
  const [main, values] = [page.getByRole("main"), page.getByLabel("E-mail address, phone number or name")];

  const dialog = page.getByRole("dialog");

  await values.fill("zoe.quillfeather@example.com Zoë Quillfeather");
  await press(page, "Search");
  await expectText(dialog, "The value has an e-mail address and more");
  await page.keyboard.press("Escape");

  await values.fill("nobody@example.com");
  await press(page, "Search");
  await expectText(dialog, "Nothing was found to erase");
  await press(page, "Keep it out of later deliveries");
  await expectText(main, "Nothing was erased");

  await values.fill("Zoe.Quillfeather@example.com\n");
  await press(page, "Search");
  await expectText(dialog, "Found in 2 orders 1 stored file, with 2 rows 1 event 1 quarantine record");
  expect(await cellsOf(page, "Orders")).toEqual([
    ["A", "shop", "Mon 2026-03-02", "A$10.00"],
    ["B", "shop", "", ""],
  ]);
  expect(await cellsOf(page, "Stored files")).toEqual([["orders.csv", "shop", "2 rows"]]);
  expect(await seriousFindings(page)).toEqual([]);
  expect(await traces()).toEqual(expect.arrayContaining(["file orders.csv", "ledger", "quarantine_records"]));

  await load(db, "Receipt,When,Total,Email\nD,2026-03-02,1,zoe.quillfeather@example.com\n", {
    source: "shop",
  });
  const totals = await totalsOf(db);
  await press(page, "Erase for good");
  await expectText(dialog, "This has changed since you looked");
  await expectText(dialog, "Found in 3 orders");
  await press(page, "Erase for good");
  await expectText(main, "Erased 1 value. The totals are unchanged");
  await expectText(main, "What an erasure cannot reach backups");
  expect(await values.inputValue()).toBe("");
  expect(await traces()).toEqual([]);
  expect(await totalsOf(db)).toEqual(totals);
  await visit(page, "/audit");
  await expectText(main, "erased 1 value from 2 stored files");

  const { workflow } = await temporalClient();
  const histories: string[] = [];
  await expect
    .poll(async () => {
      histories.length = 0;
      for await (const { workflowId } of workflow.list({
        query: `TaskQueue = '${runner.temporal.taskQueue}'`,
      }))
        histories.push(await heldOf(workflow.getHandle(workflowId)));
      return histories.length;
    })
    .toBe(5);
  expect(log()).toContain("/actions/erase");
  for (const text of [...urls, ...histories, log()]) expect(text).not.toMatch(HER);
});
