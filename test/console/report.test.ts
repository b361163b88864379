import { readFileSync } from "node:fs";
import { closePeriod } from "@countonce/pipeline/operations";
import { expect, test } from "vitest";
import { clientOf } from "../http/client.ts";
import { ANN } from "../support/actors.ts";
import { apply, load } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";
import {
  cellsOf,
  chooseFiles,
  consoleWithoutWorker,
  expectText,
  openPage,
  press,
  seriousFindings,
  visit,
} from "./harness.ts";

const HEADER = "Receipt,When,Updated,Store,Category,Total,GST,Refunded\n";
const MARCH = `${HEADER}1,2026-03-02,2026-03-02,Bondi,Food,10.00,0.00,
1,2026-03-02,2026-03-02,Bondi,Café,22.00,2.00,
2,2026-03-03,2026-03-03,Manly,Café,33.00,3.00,
`;
const LATE = `${HEADER}1,2026-03-02,2026-04-03,Bondi,Food,10.00,0.00,
1,2026-03-02,2026-04-03,Bondi,Café,11.00,1.00,
2,2026-03-03,2026-04-07,Manly,Café,33.00,3.00,33.00
3,2026-04-05,2026-04-05,Bondi,Food,50.00,0.00,
`;

async function shop() {
  const started = await consoleWithoutWorker();
  await apply(
    started.db,
    shopYaml("lines: sum\ndimensions: { category: Category }", {
      channel: "Store",
      updated_at: "Updated",
      tax: "GST",
      refunded: "Refunded",
    }),
  );
  await load(started.db, MARCH, { source: "shop" });
  return started;
}

test("a month is closed; a late refund and a late correction are both in the next; and reopening puts the correction back", async () => {
  const { db, url } = await shop();
  const page = await openPage(url);
  const [main, dialog] = [page.getByRole("main"), page.getByRole("dialog")];
  const total = async () => (await cellsOf(page, "Report")).at(-1);
  await visit(page, "/report");
  const march = ["Total", "2", "A$65.00", "A$0.00", "A$0.00", "A$65.00", "A$5.00", "A$60.00", "A$0.00", "–"];
  expect(await total()).toEqual(march);
  await page.getByRole("link", { name: "Close it at Month end" }).click();
  await page.getByRole("button", { name: "Close 2026-03" }).click();
  await expectText(dialog, "every day up to 2026-03-31");
  expect(await seriousFindings(page)).toEqual([]);
  await dialog.getByRole("button", { name: "Close 2026-03" }).click();
  await expectText(main, "Month end: 2026-03 closed");

  await load(db, LATE, { source: "shop" });
  await visit(page, "/report?from=2026-03-01");
  expect(await total()).toEqual(march);
  await page.getByRole("link", { name: "later" }).click();
  await expectText(main, "Report: 2026-04 open");
  expect(await cellsOf(page, "Report")).toEqual([
    ["Bondi", "1", "A$50.00", "A$0.00", "-A$11.00", "A$39.00", "-A$1.00", "A$40.00", "A$32.00", "+21.9%"],
    ["Manly", "0", "A$0.00", "A$33.00", "A$0.00", "-A$33.00", "-A$3.00", "-A$30.00", "A$33.00", "-200.0%"],
    ["Total", "1", "A$50.00", "A$33.00", "-A$11.00", "A$6.00", "-A$4.00", "A$10.00", "A$65.00", "-90.8%"],
  ]);
  expect(await seriousFindings(page)).toEqual([]);

  await page.getByRole("table", { name: "Report" }).getByRole("link", { name: "-A$11.00" }).first().click();
  await expectText(
    main,
    /Together they come to -A\$11.00.* adjustment sale removed 1 Bondi .*Mon 2026-03-02 Run 2/,
  );
  await page.getByRole("link", { name: "1", exact: true }).first().click();
  expect(await cellsOf(page, "Lines")).toEqual([
    ["Café", "A$11.00", "A$1.00"],
    ["Food", "A$10.00", "A$0.00"],
  ]);
  await expectText(
    page.getByRole("table", { name: "Postings" }),
    /Sale on 2026-03-02.*Total A\$32.00 A\$32.00 Adjustment on 2026-04-01, which corrects 2026-03-02/,
  );

  await visit(page, "/report?from=2026-04-01");
  await page.getByRole("link", { name: "-A$3.00" }).click();
  await expectText(main, /Entries: Tax.*come to -A\$3.00.* Tax Tue 2026-04-07 refund 2 Manly .*-A\$3.00/);

  await visit(page, "/month-end?month=2026-03");
  await page.getByRole("button", { name: "Reopen" }).click();
  await dialog.getByLabel("Note").fill("Closed too early");
  await dialog.getByRole("button", { name: "Reopen 2026-03" }).click();
  await expectText(main, /Month end: 2026-03 open.*2026-03 2 A\$54.00.*Closed too early/);

  await visit(page, "/report?from=2026-03-03&to=2026-04-30&by=month&per=-");
  await expectText(main, /2026-04 1 .* A\$20.00 A\$54.00 -68.5%/);

  // In one currency: first with no rate, and then with April's alone.
  await visit(page, "/report?from=2026-04-01&in=USD");
  await expectText(
    main,
    /in their own currencies There is no rate from AUD to USD for 2026-04-05.*Total 1 A\$50.00/,
  );
  await page.getByRole("link", { name: "Load rates" }).click();
  await expectText(main, "No rates are stored");
  for (const [rate, answer] of [
    ["half", /No rate was loaded Line 2: .*is not a number/],
    ["0.5", /Loaded 1 rate.*AUD USD 2026-04-03 2026-04-03 1 0.5.*rates.csv/],
  ]) {
    await chooseFiles(page, { "rates.csv": `date,from,to,rate\n2026-04-03,AUD,USD,${rate}\n` });
    await press(page, "Load the rates");
    await expectText(main, answer);
  }
  await page.getByRole("link", { name: "Sales and refunds" }).click();
  await expectText(main, /The period before cannot be shown in USD .* for 2026-03-02/);
  expect(await total()).toEqual([
    "Total",
    "1",
    "US$25.00",
    "US$16.50",
    "US$0.00",
    "US$8.50",
    "-US$1.50",
    "US$10.00",
    "–",
    "–",
  ]);
  expect(await page.getByLabel("Show in").inputValue()).toBe("USD");
  expect(await page.getByRole("link", { name: "CSV" }).getAttribute("href")).toContain("in=USD");
  await page.getByRole("link", { name: "US$16.50" }).first().click();
  await expectText(main, /in their own currencies.*Together they come to -A\$33.00/);
  await page.getByRole("link", { name: "See the rates" }).click();
  expect(await cellsOf(page, "Rates by day")).toEqual([
    ["2026-04-07", "AUD", "USD", "0.5", "2026-04-03", "–"],
  ]);
});

test("splits are chosen from lists, subtotals count an order once, and the export is what the page shows", async () => {
  const { db, url } = await shop();
  const page = await openPage(url);
  await visit(page, "/report");
  await page.getByLabel("Then by").selectOption("Category");
  await page.getByRole("button", { name: "Apply" }).click();
  await page.waitForURL(/then=category/);
  await expect
    .poll(async () => (await cellsOf(page, "Report")).map((cells) => cells.slice(0, 4).join(" ")))
    .toEqual([
      "Bondi Café 1 A$22.00",
      "Bondi Food 1 A$10.00",
      "Bondi Subtotal 1 A$32.00",
      "Manly Café 1 A$33.00",
      "Manly Subtotal 1 A$33.00",
      "Total  2 A$65.00",
    ]);
  await page.getByLabel("Category", { exact: true }).selectOption("Café");
  await page.getByRole("button", { name: "Apply" }).click();
  await expectText(page.getByRole("main"), "Total 2 A$55.00");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "CSV" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("report-2026-03.csv");
  expect(
    readFileSync(await download.path(), "utf8")
      .split("\n")
      .slice(1, 8),
  ).toEqual([
    "2026-03,bondi,Café,AUD,1,22.00,0.00,0.00,22.00,2.00,20.00,0.00,no",
    "2026-03,manly,Café,AUD,1,33.00,0.00,0.00,33.00,3.00,30.00,0.00,no",
    "Total,,,AUD,2,55.00,0.00,0.00,55.00,5.00,50.00,0.00,no",
    ",,,,,,,,,,,,",
    "Days: 2026-03-01 to 2026-03-31,,,,,,,,,,,,",
    "Source: all sources of sales,,,,,,,,,,,,",
    "Category: only Café,,,,,,,,,,,,",
  ]);

  const main = page.getByRole("main");
  for (const both of ["of_category=Food&of_category=café", "where=category=Food&of_category=Café"]) {
    await visit(page, `/report?${both}`);
    await expectText(main, /Category: Food.*Total 2 A\$65.00/);
  }
  for (const [query, field] of [
    ["from=0026-07-01", "from"],
    ["to=9999-12-31", "to"],
    ["source=shoop", "source"],
    ["then=colour", "then"],
    ["channel=bondi&channel=manly", "channel"],
  ]) {
    await visit(page, `/report?${query}`);
    await expectText(main, /A filter is wrong.*Total 2 A\$65.00/);
    expect(await page.locator("[aria-invalid=true]").getAttribute("name")).toBe(field);
  }
  await visit(page, "/report?of_category=Toys");
  await expectText(page.getByRole("main"), /Nothing in [\d-]+ fits these filters/);
  await visit(page, "/report?from=1000-01-01&to=9998-12-31");
  await expectText(main, "Total 2 A$65.00");

  await closePeriod(db, "2026-03", { actor: ANN, preview: false, accept: true, note: "A test" });
  await load(db, `${HEADER}2,2026-03-03,2026-03-20,Manly,Café,33.00,3.00,11.00\n`, { source: "shop" });
  await visit(page, "/report?from=2026-04-01");
  const adjustments = page.getByRole("table", { name: "Adjustments" });
  await expectText(adjustments, /adjustment refund added 2 Manly .*-A\$11.00.*Fri 2026-03-20 Run 2/);
  expect(await adjustments.getByRole("link").allInnerTexts()).toEqual(["2", "Run 2"]);
});

test("the report leaves out a tip and a gift card, and its breakdown leads to an order's postings", async () => {
  const { db, url } = await consoleWithoutWorker();
  const settings =
    "lines: sum\ndimensions: { item: Item }\ncomponents: { discount: Off, tip: Tip, gift_card: Cards }";
  await apply(db, shopYaml(settings, { tax: "GST", tender: "Paid by" }));
  const file = `Receipt,When,Item,Total,GST,Off,Tip,Cards,Paid by
1,2026-03-02,Lunch,104.00,9.00,10.00,5.00,,<i>Card</i>
1,2026-03-02,Voucher,50.00,0.00,,,50.00,<i>Card</i>
2,2026-03-03,Lunch,22.00,2.00,,,,Gift card
`;
  await load(db, file, { source: "shop" });
  const page = await openPage(url);
  const main = page.getByRole("main");
  const linesOf = async (name: string) => (await cellsOf(page, name)).map((cells) => cells.join("|"));
  const follow = (table: string, name: string) =>
    page.getByRole("table", { name: table }).getByRole("link", { name, exact: true }).first().click();

  await visit(page, "/report?channel=web");
  await expectText(
    main,
    /Total 2 A\$121.00 .* A\$121.00 A\$11.00 A\$110.00 A\$55.00 .*buyers paid A\$176.00/,
  );
  await follow("Report", "A$55.00");
  await expectText(main, /Entries: Not sales.*come to A\$55.00.* sale 1 Web A\$55.00 In the export/);
  await page.goBack();
  await page.getByRole("link", { name: "Breakdown", exact: true }).click();
  await page.waitForURL("**/report/breakdown?channel=web");
  expect(await linesOf("From gross to net")).toEqual([
    "Gross sales|A$120.00",
    "Discounts|-A$10.00",
    "Net before tax|A$110.00",
    "Tax|A$11.00",
    "Net|A$121.00",
    "Tips|A$5.00",
    "Gift cards sold|A$50.00",
    "Paid by buyers|A$176.00",
  ]);
  await expectText(main, /<i>card<\/i> A\$154.00 Gift cards spent A\$22.00.*Closing balance A\$28.00/);
  expect(await seriousFindings(page)).toEqual([]);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "CSV" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("accounts-2026-03.csv");
  expect(readFileSync(await download.path(), "utf8")).toContain("2026-03,gift_card,AUD,-28.00,-28.00,no");

  await follow("From gross to net", "-A$10.00");
  await expectText(main, /Entries: Discounts.*come to -A\$10.00.* sale 1 Web -A\$10.00 In the export/);
  await follow("Entries", "1");
  expect(await linesOf("Postings")).toEqual([
    "Sale on 2026-03-02||",
    "<i>card</i>|A$154.00|",
    "Discounts|A$10.00|",
    "Gross sales||A$100.00",
    "Gift cards sold||A$50.00",
    "Tax||A$9.00",
    "Tips||A$5.00",
    "Total|A$164.00|A$164.00",
  ]);
  expect(await linesOf("Lines")).toEqual([
    "Lunch|A$104.00|A$9.00|Tips A$5.00",
    "Voucher|A$50.00|A$0.00|Gift cards sold A$50.00",
  ]);
});

test("the report, its entries and its periods are on HTTP too", async () => {
  const api = await clientOf((await shop()).url);
  const { rows } = (await api("/api/report?by=quarter&year_starts=7&where=category%3DFood")).body;
  expect(rows).toEqual([
    {
      period: "2025/26-Q3",
      currency: "AUD",
      orders: 1,
      sales_cents: 1000,
      refunds_cents: 0,
      adjustments_cents: 0,
      net_cents: 1000,
      tax_cents: 0,
      net_before_tax_cents: 1000,
      not_sales_cents: 0,
      closed: false,
    },
  ]);
  expect((await api("/api/accounts?where=category%3DFood")).body.rows).toEqual(
    Object.entries({ goods: -1000, "tender:unknown": 1000 }).map(([account, cents]) => ({
      period: "2026-03",
      account,
      currency: "AUD",
      amount_cents: cents,
      balance_cents: cents,
      closed: false,
    })),
  );
  expect((await api("/api/entries?where=category%3DFood")).body.rows).toMatchObject([
    { order_id: "1", amount_cents: 1000 },
  ]);
  const both = "where=category%3DFood&where=category%3Dcaf%C3%A9&per=category&per=source";
  expect((await api(`/api/report?${both}`)).body.rows).toMatchObject([
    { category: "Café", source: "shop", sales_cents: 5500 },
    { category: "Food", source: "shop", sales_cents: 1000 },
  ]);
  expect((await api("/api/periods")).body.rows).toEqual([]);
  expect((await api("/api/report?per=colour")).body).toMatchObject({
    status: 400,
    detail: expect.stringContaining("category"),
  });
});
