import { LISTS, listNamed } from "@countonce/pipeline/lists";
import { expect, test } from "vitest";
import { migratedDatabase } from "../support/database.ts";
import { csv, manyEvents } from "../support/events.ts";
import { readPage } from "../support/lists.ts";
import { load } from "../support/pipeline.ts";
import { cellsOf, consoleWithoutWorker, expectText, openPage, visit } from "./harness.ts";
import { loadMorningFiles } from "./morning-files.ts";

test("totals beyond 2^53 keep every digit, and currencies stay apart", async () => {
  const { db, url } = await consoleWithoutWorker();
  const yen = { event_id: "yen", order_id: "yen", currency: "JPY", amount_cents: 1500 };
  await load(db, csv([...manyEvents(1001, { amount_cents: "9999999999999" }), yen]));
  const exact = "A$100,099,999,999,989.99";
  const page = await openPage(url);

  await visit(page, "/groups");
  expect((await cellsOf(page, "Groups")).map((cells) => cells.at(-1))).toEqual([exact, "¥1,500"]);
  await expectText(page.getByRole("region", { name: "Daily totals in JPY" }), "¥1,500 from 1 order");
  const chart = page.getByRole("region", { name: "Daily totals in AUD" });
  await expectText(chart, `${exact} from 1,001 orders`);
  await chart.locator(".recharts-bar-rectangle path").hover();
  await expectText(chart.locator(".recharts-tooltip-wrapper"), `Sun 2026-03-01 ${exact}`);
  await chart.locator(".recharts-bar-rectangle path").click();

  await expectText(
    page.getByRole("main"),
    `All sources: ${exact} from 1,001 orders, and ¥1,500 from 1 order.`,
  );
  await expectText(page.getByRole("main"), "1,002 orders behind the change");
  expect(await (await fetch(`${url}/export/groups`)).text()).toContain("AUD,1001,10009999999998999,false");
  expect(await (await fetch(`${url}/api/totals`)).text()).toContain("10009999999998999");
});

test("a date filter lives in the URL, and applies to chart, table and export", async () => {
  const { db, url } = await consoleWithoutWorker();
  await loadMorningFiles(db);
  // A day must not shift for a reader who is west of Greenwich.
  const page = await openPage(url, { timezoneId: "America/Los_Angeles" });
  await visit(page, "/groups");
  await page.getByLabel("From", { exact: true }).fill("2026-03-03");
  await page.getByLabel("To", { exact: true }).fill("2026-03-03");
  await page.getByRole("button", { name: "Apply" }).click();
  await page.waitForURL(/from=2026-03-03&to=2026-03-03/);
  await page.reload();

  expect(await cellsOf(page, "Groups")).toEqual([["Tue 2026-03-03 revised", "Web", "AUD", "1", "A$90.00"]]);
  await expectText(
    page.getByRole("region", { name: "Daily totals in AUD" }),
    /A\$90.00 from 1 order, 2026-03-03 to 2026-03-03.*Mar 3/,
  );
  const exported = await fetch(
    url + (await page.getByRole("link", { name: "Export CSV" }).getAttribute("href")),
  );
  expect(exported.headers.get("content-disposition")).toContain('"countonce-groups-2026-03-03.csv"');
  // Excel needs the byte-order mark. A program that asks for the list itself gets none.
  const textOf = async (answer: Response) => Buffer.from(await answer.arrayBuffer()).toString();
  expect(await textOf(await fetch(`${url}/export/groups`))).toMatch(/^day,/);
  expect(await textOf(exported)).toBe(
    "\ufeffday,channel,currency,orders,amount_cents,revised\n2026-03-03,web,AUD,1,9000,true\n",
  );

  await visit(page, "/groups?from=2027-01-01");
  await expectText(page.getByRole("main"), "Nothing matches");
  await visit(page, "/groups?from=2026-02-30");
  await expectText(page.getByRole("main"), "must be a date such as 2026-03-01");
});

test("the ledger is paged, searched and exported whole", async () => {
  const { db, url } = await consoleWithoutWorker();
  await load(db, csv(manyEvents(2500)));
  const page = await openPage(url);
  await visit(page, "/ledger");
  await page.getByRole("link", { name: "Next page" }).click();
  await page.getByRole("link", { name: "First page" }).waitFor();
  expect((await cellsOf(page, "Events"))[0]?.[0]).toBe("e50");
  const exported = await fetch(
    url + (await page.getByRole("link", { name: "Export CSV" }).getAttribute("href")),
  );
  expect((await exported.text()).trim().split("\n")).toHaveLength(2501);

  const [event] = (await readPage(db, LISTS.ledger, { event: "e1234" })).rows;
  for (const search of ["e1234", "o1234", event?.hash.slice(0, 12) ?? ""]) {
    await page.getByLabel("Search").fill(search);
    await page.keyboard.press("Enter");
    await page.waitForURL(`**/ledger?search=${search}*`);
    expect((await cellsOf(page, "Events")).map(([id]) => id)).toEqual(["e1234"]);
  }
  await page.getByRole("link", { name: "e1234", exact: true }).click();
  await expectText(
    page.getByRole("region", { name: "Origin" }),
    `orders.csv line 1236 Added by Run 1 Payload hash ${event?.hash}`,
  );
});

test("an export that nobody finishes gives its connection back", async () => {
  const { db, sql, url } = await consoleWithoutWorker();
  await load(db, csv(manyEvents(40_000)));
  // More of each than the pool has connections.
  for (let i = 0; i < 12; i++) {
    expect((await fetch(`${url}/export/ledger`, { method: "HEAD" })).status).toBe(200);
    await (await fetch(`${url}/export/ledger`)).body?.cancel();
  }
  const busy = () => sql`
    select from pg_stat_activity
    where datname = current_database() and backend_type = 'client backend' and state <> 'idle' and pid <> pg_backend_pid()`;
  await expect.poll(busy).toHaveLength(0);
});

test("a tied revision is marked, and explained", async () => {
  const { db, url } = await consoleWithoutWorker();
  await load(
    db,
    csv([{ event_id: "a", status: "cancelled" }, { event_id: "b" }, { event_id: "c", order_id: "o2" }]),
  );
  const page = await openPage(url);
  await visit(page, "/runs/1");
  await page.getByRole("link", { name: "tied revision" }).click();
  expect((await cellsOf(page, "Orders")).map(([order]) => order)).toEqual(["o1 tied"]);
  await page.getByRole("link", { name: "o1", exact: true }).click();
  expect((await cellsOf(page, "Events")).map(([rank, event]) => `${rank} ${event}`)).toEqual([
    "wins tied a",
    "outranked tied b",
  ]);
  await expectText(page.getByRole("main"), "cancelled outranks placed");
});

test("paging the console's lists gives every row once, in order", async () => {
  const { db } = await migratedDatabase();
  const events = manyEvents(11_000).map((event, i) => ({
    ...event,
    ordered_at: `2026-03-${10 + (i % 9)}`,
    channel: `c${i % 7}`,
  }));
  await load(db, csv(events.filter((_, i) => i % 2 === 0)));
  await load(db, csv(events));
  await load(db, csv(events.slice(0, 30)), { source: "sample" });
  await load(db, csv(events));

  const cases = [
    ["rows", { run: "2", outcome: "ignored" }, 1024, 5500],
    ["rows", { run: "4", outcome: "ignored" }, 1024, 11_000],
    ["groups", {}, 10, 63],
    ["changes", {}, 10, 63 + 63 + 30],
    ["orders", { source: "default" }, 3000, 11_000],
    ["orders", { source: "sample" }, 7, 30],
  ] as const;
  for (const [name, filters, limit, length] of cases) {
    const paged: unknown[] = [];
    for (let after: string | null | undefined; after !== null; ) {
      const { rows, next } = await readPage(db, listNamed(name), filters, { after, limit });
      paged.push(...rows);
      after = next;
    }
    expect(paged, name).toHaveLength(length);
    const third = await readPage(db, listNamed(name), filters, { after: "~2", limit });
    expect(third.rows, name).toEqual(paged.slice(2 * limit, 3 * limit));
    expect(paged, name).toEqual((await readPage(db, listNamed(name), filters, { limit: 20_000 })).rows);
  }
});

test.each(["\n", "\r\n", "\r"])(
  "a line deep in a large file with %j for line ends is the right one",
  async (end) => {
    const { db, url } = await consoleWithoutWorker();
    // Long lines make 3.5 MB, so that the three lines lie in different chunks.
    const content = csv(manyEvents(4000)).replaceAll("\n", `,${"x".repeat(800)}${end}`);
    await load(db, content.replace(/x{800}/, "note"));
    for (const line of [2, 1700, 4001]) {
      const html = await (await fetch(`${url}/runs/1/lines/${line}`)).text();
      expect(html.replace(/<[^>]*>/g, "")).toContain(`${line}e${line - 2},o${line - 2},`);
    }
  },
);
