import { addDays } from "@countonce/pipeline-core";
import { expect, test } from "vitest";
import { clientOf } from "../http/client.ts";
import { ordersJson, providerYaml, STATEMENT, trading } from "../support/payments.ts";
import { apply, load } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";
import { TILLS, tillFile, trade, zFile, zReports } from "../support/tills.ts";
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

/** A zone in which it is about noon, so that yesterday stays the same day while a test runs. */
const HOURS_AHEAD = 12 - new Date().getUTCHours();
const ZONE = `"${HOURS_AHEAD < 0 ? "-" : "+"}${String(Math.abs(HOURS_AHEAD)).padStart(2, "0")}:00"`;
const YESTERDAY = addDays(new Date().toISOString().slice(0, 10), -1);
const RECEIPTS = trade(
  ["bondi", "noosa"],
  Array.from({ length: 15 }, (_, i) => addDays(YESTERDAY, i - 14)),
  () => 10,
);
const isLate = ({ store, day }) => store === "noosa" && day === YESTERDAY;

test("the overview leads to a missing shop, and its finding clears when its file is delivered", async () => {
  const { db, page } = await openConsole();
  const main = page.getByRole("main");
  await apply(db, TILLS.replace("UTC", ZONE));
  await load(db, tillFile(RECEIPTS.filter(({ day }) => day < YESTERDAY)), { source: "shop" });
  await visit(page, "/");
  await expectText(main, /is not complete: nothing from shop yet.*1 day with no sales yet from shop/);

  await load(db, tillFile(RECEIPTS.filter((receipt) => !isLate(receipt))), { source: "shop" });
  await visit(page, "/");
  await expectText(main, /is not complete: nothing from Noosa in shop.*Sales may be missing from shop/);
  expect((await cellsOf(page, "By shop")).map((cells) => cells.slice(0, 2))).toEqual([
    ["Noosa", "missing"],
    ["Bondi", "A$100.00 0.0%"],
  ]);
  await page.getByRole("link", { name: "See each channel" }).click();
  const cell = page.getByRole("link", { name: `noosa, ${YESTERDAY}: missing` });
  await expectText(cell, "✕");
  expect(await seriousFindings(page)).toEqual([]);
  await cell.click();
  await expectText(main, "No sales, where this weekday usually has 10 orders.");
  expect(await seriousFindings(page)).toEqual([]);

  await page.getByRole("link", { name: "Upload to shop" }).click();
  await page.locator("input[type=file]").setInputFiles({
    name: "noosa.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(tillFile(RECEIPTS.filter(isLate))),
  });
  await page.getByRole("button", { name: "Upload and load" }).click();
  await expectText(page.getByRole("status", { name: "State" }), "committed");
  await visit(page, `/reconcile/day?source=shop&day=${YESTERDAY}&channel=noosa`);
  await expectText(main, /Cleared .*shop: A\$100.00.*noosa.csv/);
  await visit(page, "/");
  await expectText(main, "looks complete: 2 channels have sales as usual");

  await apply(db, zReports().replace("UTC", ZONE));
  await load(db, zFile(RECEIPTS), { source: "z" });
  await visit(page, "/");
  await expectText(main, "is complete: 2 channels are confirmed by a check.");
});

test("a cell shows both sides; a finding is accepted and reopened; and a close over it needs a note", async () => {
  const { db, url } = await consoleWithoutWorker();
  const receipts = trade(["bondi"], ["2026-03-02"], () => 3);
  await apply(db, TILLS);
  await apply(db, zReports());
  await load(db, tillFile(receipts.slice(0, 2)), { source: "shop", fileName: "half.csv" });
  await load(db, zFile(receipts), { source: "z", fileName: "z.csv" });
  expect((await (await clientOf(url))("/api/findings")).body.rows).toMatchObject([
    { kind: "differs", ours_cents: 2000, theirs_cents: 3000 },
  ]);
  expect(await (await fetch(`${url}/metrics`)).text()).toContain(
    'countonce_open_findings{source="shop",kind="differs"} 1',
  );

  const page = await openPage(url);
  const [main, dialog] = [page.getByRole("main"), page.getByRole("dialog")];
  await visit(page, "/reconcile/day?source=shop&day=2026-03-02&channel=bondi");
  await expectText(main, /shop: A\$20.00.*half.csv.*z: A\$30.00.*z.csv/);
  await page.getByRole("button", { name: "Accept" }).click();
  await dialog.getByLabel("Note").fill("A training sale");
  await dialog.getByRole("button", { name: "Accept it" }).click();
  await expectText(main, /different, accepted.*A training sale/);
  await page.getByRole("button", { name: "Reopen" }).click();
  await page.getByRole("button", { name: "Accept" }).waitFor();

  await visit(page, "/report");
  await expectText(main, "1 open finding about shop");
});

test("a day's page shows the two sides account by account", async () => {
  const { db, url } = await consoleWithoutWorker();
  const tills = shopYaml("tenders: { card: Card, cash: Cash }", { channel: "Store", tax: "GST" });
  const header = "Receipt,When,Store,Total,GST,Card,Cash\n";
  await apply(db, tills);
  await apply(db, `${tills.replace("shop", "z")}\nagainst: { source: shop, by: channel }`);
  await load(db, `${header}1,2026-03-02,bondi,110,10,110,\n2,2026-03-02,bondi,11,,,11`, { source: "shop" });
  await load(db, `${header}1,2026-03-02,bondi,121,11,60,61`, { source: "z" });
  expect((await (await clientOf(url))("/api/findings")).body.rows).toMatchObject([
    { account: "tender:card", ours_cents: 11000, theirs_cents: 6000 },
    { account: "tender:cash", ours_cents: 1100, theirs_cents: 6100 },
  ]);
  expect(await (await fetch(`${url}/metrics`)).text()).toContain(
    'countonce_open_findings{source="shop",kind="differs"} 2',
  );

  const page = await openPage(url);
  await visit(page, "/reconcile/day?source=shop&day=2026-03-02");
  await expectText(
    page.getByRole("table", { name: "Cash-up of Bondi against z" }),
    /Tax.*10.00.*11.00.*whose tax is not known.*Total.*agrees.*Card.*110.00.*60.00.*differs by -A\$50.00/,
  );
  expect(await seriousFindings(page)).toEqual([]);

  await apply(db, "name: web\nextends: shopify-json\ntime_zone: UTC");
  await apply(
    db,
    providerYaml("pay", "shopify_payments", "by: order").replace("source: shop", "source: web"),
  );
  const [sale] = trading("one", 0);
  const order = { ...sale, cents: 5000, paid: { shopify_payments: 5000 }, refund: undefined };
  await load(db, ordersJson([order], sale.day), { source: "web" });
  await load(db, `${STATEMENT}\np,1001,${sale.day},45,,`, { source: "pay" });
  await visit(page, `/reconcile/day?source=web&day=${sale.day}`);
  await expectText(page.getByRole("main"), "Order #1001, Shopify payments: A$50.00 is loaded");
  await page.getByRole("link", { name: "See the order" }).click();
  await expectText(page.getByRole("main"), /Order 450007007.*Reference.*#1001/);
});

test("a dialog stays with its own finding, and a close asks again when a load has changed it", async () => {
  const { db, url } = await consoleWithoutWorker();
  const receipts = trade(["bondi", "manly"], ["2025-03-02"], () => 3);
  const sold = (store: string) => receipts.filter((one) => one.store === store);
  await apply(db, TILLS);
  await apply(db, zReports());
  await load(db, tillFile([sold("bondi")[0], sold("manly")[0]]), { source: "shop" });
  await load(db, zFile(receipts), { source: "z" });
  const page = await openPage(url);
  const [main, dialog] = [page.getByRole("main"), page.getByRole("dialog")];

  await visit(page, "/reconcile?source=shop");
  await page.getByRole("button", { name: "Accept" }).first().click();
  await expectText(dialog, "2025-03-02, bondi: A$10.00 is loaded");
  await dialog.getByLabel("Note").fill("A training sale");
  await press(page, "Accept it");
  await dialog.waitFor({ state: "detached" });
  await expect.poll(() => page.getByRole("button", { name: "Accept" }).count()).toBe(1);

  await visit(page, "/month-end");
  await press(page, "Close 2025-03");
  await expectText(dialog, /A\$20.00.*Findings that it accepts.*manly: A\$10.00 is loaded/);
  await dialog.getByLabel("Note", { exact: true }).fill("The till was lost");
  await load(db, tillFile([sold("manly")[1]]), { source: "shop" });
  await press(page, "Accept and close 2025-03");
  await expectText(dialog, /This has changed since you looked.*A\$30.00.*manly: A\$20.00 is loaded/);
  expect(await seriousFindings(page)).toEqual([]);
  await press(page, "Accept and close 2025-03");
  await expectText(main, /Month end: 2025-03 closed.*The till was lost/);
});
