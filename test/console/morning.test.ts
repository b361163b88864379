import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SAMPLE } from "../support/cli.ts";
import { csv } from "../support/events.ts";
import { apply, load } from "../support/pipeline.ts";
import { cellsOf, consoleWithoutWorker, expectText, openConsole, openPage, visit } from "./harness.ts";
import { FILES, loadMorningFiles, TRAY } from "./morning-files.ts";

test("did last night's loads work?", async () => {
  const { db, page } = await openConsole();
  await loadMorningFiles(db);
  await visit(page, "/");
  await expectText(page.getByRole("main"), "Runs in the last 24 hours 2 committed 1 rejected");

  await page
    .getByRole("region", { name: "Needs attention" })
    .getByRole("link", { name: "thursday.csv" })
    .click();
  await expectText(
    page.getByRole("list", { name: "Stages" }),
    /Validate Done.*gate The run ended here.*Commit Not reached/,
  );
  await expectText(page.getByRole("main"), /started [\d-]+ [\d:]+ GMT\+10/);
  await expectText(
    page.getByRole("table", { name: "Event e4" }),
    "Run 2 wednesday.csv line 3 Delivered thursday.csv line 3",
  );
  expect(await cellsOf(page, "Event e4")).toEqual([["amount in cents", "1500", "5100"]]);

  await page.getByRole("link", { name: "Run 2" }).click();
  const reconciliation = page.getByRole("region", { name: "Reconciliation" });
  await expectText(
    reconciliation,
    /7 rows read.* 4 new.* 1 ignored.* 1 duplicates.* 0 merged lines.* 0 filtered.* 1 quarantined/,
  );
  await reconciliation.getByRole("link", { name: "1 ignored" }).click();
  expect(await cellsOf(page, "already in the ledger")).toEqual([
    ["line 2", "e1", "kettle", "Run 1", "tuesday.csv line 2"],
  ]);
  await page.getByRole("link", { name: "duplicates 1" }).click();
  expect(await cellsOf(page, "repeated in the file")).toEqual([
    ["line 4", "e4", "mug", "Run 2", "wednesday.csv line 3"],
  ]);
  await page.getByRole("link", { name: "new 4" }).click();
  expect((await cellsOf(page, "Events")).map(([event]) => event)).toEqual(["e4", "e5", "e6", "e7"]);
});

test("why did Tuesday's total change?", async () => {
  const { db, url } = await consoleWithoutWorker();
  await loadMorningFiles(db);
  const page = await openPage(url);
  await visit(page, "/groups?revised=true");
  await page.getByRole("link", { name: "Tue 2026-03-03" }).click();
  // The teapot was sold on Tuesday, and refunded on Wednesday.
  await expectText(
    page.getByRole("main"),
    "come to A$90.00. The Report's net is A$135.00: A$45.00 more for refunds and changes that it has on other days.",
  );

  expect(
    (await cellsOf(page, "Runs that changed this day")).map(([run, , , , ...numbers]) => [run, ...numbers]),
  ).toEqual([
    ["Run 2", "-2", "A$172.00", "-A$82.00", "A$90.00"],
    ["Run 1", "+3", "A$0.00", "+A$172.00", "A$172.00"],
  ]);
  expect(await cellsOf(page, "Orders behind the change")).toEqual([
    ["teapot", "placed → refunded", "wednesday.csv line 6", "-A$45.00"],
    ["kettle", "A$120.00 → A$90.00", "wednesday.csv line 5", "-A$30.00"],
    ["spoon", "moved from 2026-03-03 to 2026-03-04", "wednesday.csv line 7", "-A$7.00"],
  ]);

  // An earlier change is told as it was then, whatever has happened to its orders since.
  await page.getByRole("link", { name: "+A$172.00" }).click();
  await expectText(
    page.getByRole("region", { name: "change of run 1" }),
    "kettle New order in web tuesday.csv line 2 +A$120.00",
  );
});

test("what do I have to fix?", async () => {
  const { db, page } = await openConsole();
  await loadMorningFiles(db);
  await visit(page, "/");
  await page.getByRole("link", { name: "1 row from default to fix" }).click();
  await expectText(
    page.getByRole("region", { name: "Invalid amount" }),
    /is not a number in the expected unit.* Fix Dismiss wednesday.csv line 8 ?: amount in cents "19.95" .* e8,tray,.*,19.95,AUD/,
  );

  await load(db, csv([{ ...TRAY, amount_cents: 1995 }]), { fileName: "tray.csv" });
  await load(db, FILES["thursday.csv"].replace("5100", "1500"), { fileName: "thursday.csv" });
  await page.getByRole("link", { name: "resolved" }).click();
  await expectText(page.getByRole("main"), "resolved by run 4");
  await page.getByRole("link", { name: "Overview" }).click();
  await expectText(page.getByRole("region", { name: "Needs attention" }), "Nothing needs attention");
});

test("three clicks lead from a total to its line in a file", async () => {
  const { db, url } = await consoleWithoutWorker();
  await loadMorningFiles(db);
  const page = await openPage(url);
  await visit(page, "/groups");
  await page.getByRole("table").getByRole("link", { name: "A$90.00" }).click();
  await expectText(page.getByRole("main"), "This daily group is A$90.00, from 1 order.");
  expect((await cellsOf(page, "Orders")).map(([order]) => order)).toEqual(["kettle"]);
  await page.getByRole("link", { name: "kettle" }).click();
  await expectText(page.getByRole("main"), "Event e5 wins over e1 because it was updated later.");
  await page.getByRole("link", { name: "wednesday.csv line 5" }).click();
  await expectText(page.locator("tr[data-marked]"), `5 ${FILES["wednesday.csv"].split("\n")[4]}`);
});

test("the next night's file does not settle a rejected one whose name every file shares", async () => {
  const { db, url } = await consoleWithoutWorker();
  await load(db, csv([{}]));
  await load(db, csv([{ amount_cents: 1 }, { event_id: "missing", order_id: "missing" }]));
  await load(db, csv([{ event_id: "e3", order_id: "o3" }]));
  const page = await openPage(url);
  await visit(page, "/");
  await expectText(page.getByRole("region", { name: "Needs attention" }), "rejected Run 2: orders.csv");
});

test("a source that misses its usual delivery is late", async () => {
  const { db, sql, url } = await consoleWithoutWorker();
  for (const night of [1, 2, 3, 4, 5]) await load(db, csv([{ event_id: night, order_id: night }]));
  await sql`update countonce.runs set started_at = now() - interval '30 hours' - (5 - id) * interval '1 day'`;
  // A replay brings no new file.
  await load(db, csv([{ event_id: 5, order_id: 5 }]));
  const page = await openPage(url);
  await visit(page, "/");
  await expectText(
    page.getByRole("region", { name: "Needs attention" }),
    "No new file from default for 30 hours Its usual gap is 24 hours.",
  );
});

test("a headline of one source among several says so", async () => {
  const { db, url } = await consoleWithoutWorker();
  // These zones are 25 hours apart, so their yesterdays always differ, and cannot be added up.
  for (const [source, zone, amount_cents] of [
    ["east", "Pacific/Kiritimati", 100],
    ["west", "Pacific/Pago_Pago", 200],
  ] as const) {
    await apply(db, `name: ${source}\nday_zone: ${zone}`);
    const orders = [0, 1, 2].map((daysAgo) => ({
      event_id: source + daysAgo,
      order_id: source + daysAgo,
      ordered_at: new Date(Date.now() - daysAgo * 86_400_000).toISOString(),
      amount_cents,
    }));
    await load(db, csv(orders), { source });
  }
  const page = await openPage(url);
  await visit(page, "/?currency=AUD&source=west");
  await expectText(page.getByRole("region", { name: "Yesterday" }).first(), ", from west only A$2.00");
});

test("the sample is shown, and labelled, only until there are real orders", async () => {
  const { db, url } = await consoleWithoutWorker();
  const page = await openPage(url);
  await visit(page, "/");
  await expectText(page.getByRole("main"), "Nothing here yet");

  await load(db, readFileSync(join(SAMPLE, "1-initial.csv"), "utf8"), { source: "sample" });
  await visit(page, "/");
  await expectText(
    page.getByRole("main"),
    /This is the sample.*Latest month with sales .*March 2026 A\$[\d,.]+/,
  );

  await load(db, csv([{}]));
  await visit(page, "/");
  await expectText(page.getByRole("main"), "Latest day with sales Sun 2026-03-01 A$10.00");
  expect(await page.getByText("This is the sample").count()).toBe(0);
  await page.getByRole("table", { name: "By shop" }).getByRole("link").first().click();
  await expectText(page.getByRole("main"), /Report: 2026-03-01.*Total 1 A\$10.00/);
});
