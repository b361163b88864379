import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { applyBatch, settlementRequest } from "@countonce/pipeline/operations";
import { expect, test } from "vitest";
import { BOB } from "../support/actors.ts";
import { REPO } from "../support/cli.ts";
import { csv } from "../support/events.ts";
import { apply, directRunner, load, totalsOf } from "../support/pipeline.ts";
import { temporalClient } from "../upgrade/support.ts";
import {
  cellsOf,
  consoleWithoutWorker,
  expectText,
  openConsole,
  openPage,
  press,
  seriousFindings,
  visit,
} from "./harness.ts";
import { FILES, loadMorningFiles } from "./morning-files.ts";

const SHOP = readFileSync(join(REPO, "examples/shop/source.yaml"), "utf8");
const RECEIPT = `Receipt,Date,Time,Outlet,Item,Qty,Unit Price
5001,2026-03-09,08:12,Kiosk,Flat white,2,5.20
5001,2026-03-09,08:12,Kiosk,Croissant,one,7.50
`;

test("a row, an order of several lines and a JSON record are fixed in the editor", async () => {
  const { db, page } = await openConsole();
  const main = page.getByRole("main");
  const validation = page.getByRole("status", { name: "Validation" });
  await apply(db, SHOP);
  await load(db, csv([{ amount_cents: "19.95" }]));
  await load(db, RECEIPT, { source: "shop" });
  const record =
    '{"event_id":"j1","order_id":"j1","ordered_at":"2026-03-02","channel":"app","amount_cents":"x","tags":{"a":1}}';
  await load(db, `${record}\n`);

  await visit(page, "/quarantine?run=1");
  await page.getByRole("link", { name: "Fix", exact: true }).click();
  await expectText(validation, /Not valid yet Row 1: .*19\.95/);
  expect(await page.getByRole("button", { name: "Load the fix" }).isDisabled()).toBe(true);
  expect(await page.getByLabel("countonce").count()).toBe(0);
  await page.getByLabel("amount_cents").fill("1995");
  await expectText(validation, "Order o1: A$19.95");
  await page.getByRole("button", { name: "Load the fix" }).dblclick();
  await page.getByRole("link", { name: "1 quarantined row" }).click();
  await page.getByRole("link", { name: "resolved by run 4" }).waitFor();

  await visit(page, "/quarantine?source=shop");
  await expectText(
    main,
    /open 1 .*Invalid amount 1 problem.*order 5001.*line 3.*Croissant.*line 2.*Flat white/,
  );
  // A locator that finds two buttons fails.
  await page.getByRole("link", { name: "Fix", exact: true }).click();
  await expectText(validation, /Not valid yet Row 2: .*one/);
  await page.getByRole("group", { name: "Row 2" }).getByLabel("Qty").fill("1");
  await expectText(validation, "Order 5001: A$17.90");
  await press(page, "Load the fix");
  await expectText(main, /Run 5 .*It resolved 2 quarantined rows/);

  await visit(page, "/quarantine");
  await page.getByRole("link", { name: "Fix", exact: true }).click();
  expect(await page.getByLabel("Row 1").inputValue()).toBe(record);
  await page.getByLabel("Row 1").fill(record.replace('"x"', "300"));
  await press(page, "Load the fix");
  await expectText(main, /Run 6 .*It resolved 1 quarantined row/);
  expect(await totalsOf(db)).toEqual([
    "2026-03-01 web AUD 1 1995",
    "2026-03-02 app AUD 1 300",
    "2026-03-09 kiosk AUD 1 1790",
  ]);
});

test("a row is dismissed, reopened and mended in a file, and a conflict is settled", async () => {
  const { db, sql, page } = await openConsole();
  const main = page.getByRole("main");
  await loadMorningFiles(db);
  await visit(page, "/quarantine?state=all");
  await press(page, "Dismiss");
  await page.getByLabel("Note").fill("A test order");
  await page.getByRole("dialog").getByRole("button", { name: "Dismiss" }).click();
  await expectText(main, "dismissed A test order");
  await press(page, "Reopen");
  await press(page, "Reopen 1 problem");
  await press(page, "Mend in a file");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download CSV")]);
  const buffer = Buffer.from(readFileSync(await download.path(), "utf8").replace(",19.95,", ",1995,"));
  await page.getByRole("link", { name: "upload it to default" }).click();
  await page.locator("input[type=file]").setInputFiles({ name: "fix.csv", mimeType: "text/csv", buffer });
  await press(page, "Preview");
  await press(page, "Load it");
  await expectText(main, /Run 4 .*It resolved 1 quarantined row/);

  await visit(page, "/runs/3");
  await press(page, "Take the delivered row");
  await page.getByLabel("Note").fill("The till was right");
  expect(await seriousFindings(page)).toEqual([]);
  await page.getByRole("button", { name: "Settle and load" }).dblclick();
  await expectText(main, "It settled 1 conflict by taking the delivered row Note: The till was right");
  expect((await cellsOf(page, "Withdrawn events")).map(([event, , , , amount]) => [event, amount])).toEqual([
    ["e4", "A$15.00"],
  ]);
  expect(await totalsOf(db)).toContain("2026-03-04 web AUD 3 10095");
  expect(await sql`select id, actor from countonce.runs where id > 4`).toEqual([
    { id: 5, actor: "console 127.0.0.1" },
  ]);
  await visit(page, "/runs/3");
  await expectText(main, "the delivered row counts settled by console 127.0.0.1 in run 5");
});

test("a revert is previewed, made once and explained, and the past still reads as it did", async () => {
  const { db, sql, url } = await consoleWithoutWorker();
  const page = await openPage(url);
  const main = page.getByRole("main");
  await loadMorningFiles(db);
  const before = await totalsOf(db);
  await visit(page, "/runs/2");
  await press(page, "Revert");
  await expectText(
    page.getByRole("dialog"),
    /withdraws 4 events and 1 quarantine record .*leaves 1 event.*\+A\$75\.00.*Run 3 thursday\.csv/,
  );
  expect(await totalsOf(db)).toEqual(before);
  expect(await seriousFindings(page)).toEqual([]);
  await page.getByLabel("Note").fill("Another shop's file");
  await page.getByRole("button", { name: "Revert the batch" }).dblclick();
  await expectText(main, /withdrawing 4 events .*Another shop's file.*1 batch needs a replay/);
  expect(await totalsOf(db)).toEqual(["2026-03-03 store AUD 1 700", "2026-03-03 web AUD 2 16500"]);
  expect(await sql`select status, actor from countonce.runs where id > 3`).toEqual([
    { status: "reverted", actor: "console 127.0.0.1" },
  ]);

  for (const [path, text] of Object.entries({
    "/": "thursday.csv needs a replay",
    "/runs/2": "Run 4 reverted its batch",
    "/groups/2026-03-03": "kettle Its winning event was withdrawn: A$90.00 → A$120.00 Run 1, line 2",
    "/groups?as_of=2": "Tue 2026-03-03 Web AUD 1 A$90.00",
    "/ledger/event?source=default&id=e5": "no longer in the ledger",
    "/orders/order?source=default&id=mug": "Another shop's file",
  })) {
    await visit(page, path);
    await expectText(main, text);
  }
});

test("without Temporal, an upload is previewed, a source reloaded, and damage found and rebuilt", async () => {
  const { db, sql, url } = await consoleWithoutWorker({ TEMPORAL_ADDRESS: "" });
  const page = await openPage(url);
  const main = page.getByRole("main");
  await load(db, FILES["tuesday.csv"]);
  await visit(page, "/upload");
  const buffer = Buffer.from(FILES["wednesday.csv"]);
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "wednesday.csv", mimeType: "text/csv", buffer });
  await press(page, "Preview");
  expect(await cellsOf(page, "Daily groups that would change")).toContainEqual([
    "Tue 2026-03-03",
    "Web",
    "2",
    "1",
    "A$165.00",
    "A$90.00",
    "-A$75.00",
  ]);
  expect(await sql`select from countonce.files`).toHaveLength(1);
  await page.getByLabel("Keep such rows in quarantine").check();
  await page.getByRole("region", { name: "Preview" }).waitFor({ state: "detached" });

  await apply(db, SHOP);
  await load(db, RECEIPT.replace(",one,", ",1,"), { source: "shop" });
  await visit(page, "/sources/reload?source=shop");
  await page.getByText("All of it as YAML").click();
  const yaml = page.getByLabel("The source's YAML");
  await yaml.fill(SHOP.replace("name: shop", "name: default2"));
  await expectText(main, "The name must stay shop");
  await yaml.fill(`${SHOP}day_zone: UTC\ninbox: { path: /elsewhere, every: 1h }\n`);
  await expectText(main, "The console cannot set up an inbox");
  await yaml.fill(`${SHOP}day_zone: UTC\n`);
  await press(page, "Preview the reload");
  await expectText(page.getByRole("dialog"), "The report would not change. Changes to the daily groups");
  await expectText(page.getByRole("dialog"), "Sun 2026-03-08");
  await press(page, "Reload and switch over");
  await expectText(main, "The source was reloaded, which changed 2 daily groups");
  expect(await totalsOf(db, "shop")).toEqual(["2026-03-08 kiosk AUD 1 1790"]);
  expect(
    await sql`select from countonce.source_versions where settings::text like '%elsewhere%'`,
  ).toHaveLength(0);

  await sql`update countonce.groups set amount_cents = 1 where channel = 'kiosk'`;
  await visit(page, "/health");
  await press(page, "Verify now");
  await expectText(main, "Something differs");
  await visit(page, "/");
  await page.getByRole("link", { name: "The last verification failed" }).click();
  await press(page, "Rebuild");
  await press(page, "Start the rebuild");
  await expectText(page.getByRole("dialog"), "shop: mended 0 order facts and 1 daily group");
  await expectText(main, "Everything agrees with the ledger");

  await page.keyboard.press("Escape");
  await page.getByLabel("Older than").fill("0s");
  await page.getByLabel("Older than").press("Enter");
  await expectText(page.getByRole("dialog"), "This drops 2 delivered files");
  await press(page, "Prune 2 files");
  await expectText(main, "Pruned 2 files");
});

test("a page that is out of date decides on nothing unseen, and a worker does the revert", async () => {
  const { db, sql, page } = await openConsole();
  const [main, dialog] = [page.getByRole("main"), page.getByRole("dialog")];
  const order = (id: string, amount_cents: string | number) => ({ event_id: id, order_id: id, amount_cents });
  await load(db, csv([order("a", 100), order("b", "x")]));
  await visit(page, "/quarantine");
  await press(page, "Dismiss all");
  await page.getByLabel("Note").fill("A test order");
  await load(db, csv([order("c", "1,200"), order("d", 1)]));
  await press(page, "Dismiss 1 problem");
  await dialog.waitFor({ state: "detached" });
  await expectText(main, "Unreadable row 1 problem");

  await visit(page, "/quarantine/fix?problem=2");
  const text = await page.getByLabel("Row 1").inputValue();
  await page.getByLabel("Row 1").fill(text.replace(",1,200,", ",1200,"));
  await expectText(page.getByRole("status", { name: "Validation" }), "Order c: A$12.00");
  await press(page, "Load the fix");
  await expectText(main, "It resolved 1 quarantined row");

  const { run_id } = await load(db, csv([order("a", 999)]));
  await visit(page, `/runs/${run_id}`);
  await press(page, "Keep the earlier row");
  await page.getByLabel("Note").fill("Ours is right");
  await applyBatch(
    directRunner(db),
    await settlementRequest(db, { runId: run_id, choice: "take", note: "Right", actor: BOB }),
  );
  await press(page, "Settle and load");
  await expectText(dialog, "It was settled by bob in run 5");

  await visit(page, "/runs/5");
  await press(page, "Revert");
  await expectText(dialog, "It puts back 1 event");
  await load(db, csv([{ ...order("a", 50), event_id: "a2", updated_at: "2026-03-09T00:00:00Z" }]));
  await press(page, "Revert the batch");
  await expectText(dialog, /This has changed since you looked.*No daily group would change/);
  await press(page, "Revert the batch");
  await expectText(main, "The batch was reverted");
  expect(await totalsOf(db)).toEqual(["2026-03-01 web AUD 3 1251"]);
  const [{ id }] = await sql`select id from countonce.jobs order by created_at desc`;
  const workflows = (await temporalClient()).workflow.list({ query: "WorkflowType = 'doJob'" });
  expect((await Readable.from(workflows).toArray()).some(({ workflowId }) => workflowId.endsWith(id))).toBe(
    true,
  );
});
