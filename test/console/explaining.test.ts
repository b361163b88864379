// Pages that explain a figure hide nothing that bears on it.

import { requireBatch } from "@countonce/db/reads";
import { applyBatch, revert, settlementRequest } from "@countonce/pipeline/operations";
import { expect, test } from "vitest";
import { ANN } from "../support/actors.ts";
import { csv, manyEvents } from "../support/events.ts";
import { apply, directRunner, load } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";
import { cellsOf, consoleWithoutWorker, expectText, openPage, press, visit } from "./harness.ts";

const on = (day: string) => ({ ordered_at: `${day}T10:00:00Z` });
const MONDAY = on("2026-03-02");

test("a day lists every order behind a change, each channel's change, and is revised only by a changed order", async () => {
  const { db, url } = await consoleWithoutWorker();
  const order = (id: string, changes = {}) => ({
    ...MONDAY,
    event_id: id,
    order_id: id,
    amount_cents: 1000,
    ...changes,
  });
  const corrected = (id: string, changes) => order(id, { event_id: `${id}-2`, version: 2, ...changes });
  await load(db, csv([order("moves"), order("leaves"), order("kiwi", { currency: "NZD", channel: "app" })]));
  await load(
    db,
    csv([
      order("late"),
      corrected("kiwi", { currency: "NZD", channel: "app" }),
      order("kiwi2", { currency: "NZD" }),
    ]),
  );
  const page = await openPage(url);
  const main = page.getByRole("main");
  await visit(page, "/groups?revised=true");
  await expectText(main, "Nothing matches");

  const others = [...manyEvents(1200, on("2026-02-01")), ...manyEvents(30, MONDAY, "new")];
  await load(
    db,
    csv([...others, corrected("moves", { channel: "store" }), corrected("leaves", on("2026-03-04"))]),
  );
  await visit(page, "/groups?revised=true");
  expect((await cellsOf(page, "Groups")).map((row) => row[2])).toEqual(["AUD", "AUD"]);
  await visit(page, "/groups/2026-03-02");
  await expectText(main, "32 orders behind the change of run 3");
  expect((await cellsOf(page, "Change by channel"))[0]).toEqual([
    "Store",
    "0",
    "1",
    "A$0.00",
    "A$10.00",
    "+A$10.00",
  ]);
  const first = await cellsOf(page, "Orders behind the change");
  expect(first.slice(0, 2).map((row) => [row[0], row[3]])).toEqual([
    ["leaves", "-A$10.00"],
    ["moves", "-A$10.00 in Web, +A$10.00 in Store"],
  ]);
  await page.getByRole("link", { name: "Next page" }).click();
  await expectText(main, "Page 2: 7 rows");
  expect(await page.evaluate("scrollY")).toBeGreaterThan(0);
  await page.getByRole("link", { name: "Previous page" }).click();
  await expectText(main, "Page 1: 25 rows");

  await visit(page, "/orders");
  const top = async () => (await cellsOf(page, "Orders"))[0][0];
  const tops = [];
  for (const button of ["Next page", "Next page", "Previous page", "Previous page"]) {
    tops.push(await top());
    await page.getByRole("link", { name: button }).click();
    await expect.poll(top).not.toBe(tops.at(-1));
  }
  expect([tops[3], await top()]).toEqual([tops[1], tops[0]]);
  await visit(page, "/orders?after=~22");
  await page.getByRole("link", { name: "Next page" }).click();
  for (const number of [24, 23, 22]) {
    await expectText(main, `Page ${number}: 50 rows`);
    await page.getByRole("link", { name: "Previous page" }).click();
  }

  const pair = (version: number, a: number, b: number) =>
    csv(
      Object.entries({ a, b }).map(([id, amount_cents]) =>
        order(id, {
          ...on("2026-03-03"),
          event_id: id + version,
          version,
          amount_cents,
          currency: "EUR",
          channel: "app",
        }),
      ),
    );
  await load(db, pair(1, 1000, 2000));
  expect(await load(db, pair(2, 1500, 1500))).toMatchObject({ groups_changed: 0 });
  await visit(page, "/groups/2026-03-03");
  await expectText(
    main,
    /2026-03-03 revised.*corrections cancel out.*2 orders behind the change of run 5.*\+€5.00.*-€5.00/,
  );

  // Web is the largest channel in one currency and not in the other.
  await load(db, csv([order("big", { currency: "NZD", channel: "app", amount_cents: 99_000 })]));
  await visit(page, "/groups");
  const swatches = page.locator("span:has(> i):has-text('web') > i");
  const colours = await swatches.evaluateAll((all) =>
    all.map((one) => getComputedStyle(one).backgroundColor),
  );
  expect([colours.length, new Set(colours).size]).toEqual([2, 1]);
  await expectText(page.getByRole("region", { name: "Daily totals in AUD" }), "Feb 1");

  const phone = await openPage(url, {
    viewport: { width: 390, height: 800 },
    hasTouch: true,
    isMobile: true,
  });
  await visit(phone, "/groups?from=2026-03-02&currency=AUD");
  for (const [bar, day] of [
    ["first", "2026-03-02"],
    ["last", "2026-03-04"],
  ]) {
    await phone.locator(".recharts-bar").first().locator("path")[bar]().tap();
    await phone.waitForURL(`**/groups/${day}`);
    await phone.goBack();
  }
});

test("an order shows its rows that are left out, a search finds similar ids, and a line leads to its order's others", async () => {
  const { db, url } = await consoleWithoutWorker();
  await load(
    db,
    csv([
      { event_id: "e1", order_id: "#1001" },
      { event_id: "e2", order_id: "A-1505" },
    ]),
  );
  await load(
    db,
    csv([
      { event_id: "e3", order_id: "#1001", status: "refnuded" },
      { event_id: "e4", order_id: "lost", amount_cents: "x" },
    ]),
  );
  const mistake = await load(db, csv([{ event_id: "e5", order_id: "gone" }]));
  await revert(db, await requireBatch(db, mistake.batch_id), { actor: ANN, preview: false });
  await load(db, csv([{ event_id: "e2", order_id: "A-1505", amount_cents: 1 }]), { fileName: "clash.csv" });
  const page = await openPage(url);
  const main = page.getByRole("main");
  for (const [path, expected] of Object.entries({
    "/orders/order?source=default&id=%231001":
      /In quarantine .*refnuded.*Its other rows are on this page too/,
    "/orders/order?source=default&id=lost": /Order lost not counted.*In quarantine/,
    "/orders/order?source=default&id=A-1505":
      /A file that never loaded has more on this order Run \d clash\.csv/,
    "/orders?order=lost": /In quarantine .*e4/,
    "/orders?order=A-1505&status=cancelled": /The other filters hide it The id A-1505 exists/,
    "/ledger?search=e1&run=3": /The other filters hide it/,
    "/report/entries?order=A-1505&kind=refund": /The other filters hide it/,
    "/orders?order=none&status=cancelled": /Nothing matches/,
    "/orders?order=gone": /Withdrawn events .*e5/,
    "/orders?order=1001": /Similar ids .*#1001 default/,
    "/orders?order=a-1505": /Similar ids .*A-1505 default/,
  })) {
    await visit(page, path);
    await expectText(main, expected);
  }

  await apply(db, shopYaml("lines: sum"));
  const lines = "Receipt,When,Total\n7,2026-03-02,1\n8,2026-03-02,2\n7,2026-03-02,3\n7,2026-03-02,4\n";
  for (const content of [lines, `${lines}9,2026-03-02,5\n`]) {
    const { run_id } = await load(db, content, { source: "shop" });
    await visit(page, `/runs/${run_id}/lines/4`);
    await expectText(main, "Order 7 is on 3 lines of this file: 2 4 5");
    await page.getByRole("link", { name: "2", exact: true }).click();
    await page.getByRole("heading", { name: "Line 2" }).waitFor();
    await expect
      .poll(() => page.locator("tr[data-marked] td:first-child").allInnerTexts())
      .toEqual(["2", "4", "5"]);
  }

  const long = Array.from({ length: 101 }, (_, i) => `10,2026-03-02,${i}\n`).join("");
  await load(db, `Receipt,When,Total\n${long}`, { source: "shop" });
  await visit(page, "/orders/order?source=shop&id=10");
  await expectText(main, /Events .*101 order lines.*The JSON of event/);
  await page.getByRole("region", { name: "101 order lines" }).getByRole("link").click();
  await expectText(main, /As JSON.*The JSON above has them all/);
});

test("As of takes what the console prints, a wrong filter keeps its form, and long names leave the columns in view", async () => {
  const { db, url } = await consoleWithoutWorker();
  const fileName = `${"a_very_long_export_name_".repeat(5)}.csv`;
  await load(db, csv(manyEvents(7, { ...MONDAY, amount_cents: 100, channel: "c".repeat(90) })), { fileName });
  const page = await openPage(url, { viewport: { width: 1280, height: 800 } });
  const main = page.getByRole("main");
  for (const path of ["/runs", "/orders", "/ledger", "/groups/2026-03-02"]) {
    await visit(page, path);
    const hidden = await page
      .locator("div:has(> table)")
      .evaluateAll((all) => all.map((one) => one.scrollWidth - one.clientWidth));
    expect(Math.max(...hidden), path).toBe(0);
  }
  const printed = await page.locator("time").first().innerText();
  await visit(page, "/groups?currency=AUD");
  for (const moment of ["Run 1", printed]) {
    await page.getByLabel("As of").fill(moment);
    await press(page, "Apply");
    const when = moment === printed ? `at ${moment.slice(0, 19)}` : "after run 1";
    await expectText(main, new RegExp(`as they read ${when}.*A\\$7\\.00`));
  }
  // What is typed while Apply waits for its answer is still there afterwards, and so is the cursor.
  await visit(page, "/groups?currency=AUD");
  let answer = () => {};
  const typed = new Promise<void>((resolve) => {
    answer = resolve;
  });
  await page.route(/as_of=1\b/, (route) => typed.then(() => route.continue()));
  await page.getByLabel("As of").fill("1");
  await press(page, "Apply");
  await page.getByLabel("As of").fill("last");
  answer();
  await expectText(main, "as they read after run 1");
  await page.keyboard.type(" week");
  await press(page, "Apply");
  await expectText(main, /A filter is wrong.*"last week" is not a run number/);
  expect(await page.locator("[aria-invalid=true]").inputValue()).toBe("last week");
  await page.getByRole("link", { name: "Restatement" }).click();
  await page.waitForURL("**/restatement?currency=AUD");

  const { run_id } = await load(db, csv(manyEvents(7, { ...MONDAY, amount_cents: 200 })));
  await visit(page, `/runs/${run_id}`);
  await page.getByRole("button", { name: "Keep all" }).waitFor();
  await applyBatch(
    directRunner(db),
    await settlementRequest(db, { runId: run_id, choice: "keep", note: "why", actor: ANN }),
  );
  await visit(page, `/runs/${run_id}`);
  await expectText(main, "the delivered row is left out");
  expect(await page.getByRole("button", { name: "Keep all" }).count()).toBe(0);
});
