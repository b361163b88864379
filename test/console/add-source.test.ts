import { existsSync } from "node:fs";
import { join } from "node:path";
import { readSources } from "@countonce/db/reads";
import { expect, test } from "vitest";
import { folderWith } from "../support/cli.ts";
import { differencesIn, totalsOf } from "../support/pipeline.ts";
import { cellsOf, chooseFiles, expectText, openConsole, press, seriousFindings, visit } from "./harness.ts";

const TILL = `Receipt,Date,Store,Type,Amount,Tip
101,02/03/2026 09:00,Bondi,Sale,11.00,1.00
102,02/03/2026 23:30,Bondi,Sale,22.00,0.00
103,03/03/2026 10:00,Manly,XR,5.50,0.00
104,03/03/2026 11:00,Manly,ZZ,400.00,0.00
`;
const Z_REPORTS =
  "Store,Date,Takings,Cash,Card\nBondi,2026-03-02,34.00,4.00,30.00\nManly,2026-03-03,9.00,0.00,9.00\n";

test("a raw till export becomes the month's report; then a check, a later change with an inbox, and a removal", async () => {
  const inboxes = folderWith({});
  const { db, page } = await openConsole(undefined, { COUNTONCE_INBOX_ROOT: inboxes });
  const main = page.getByRole("main");
  const answer = (question: string, label: string) => page.getByLabel(question).selectOption({ label });
  const totals = page.getByRole("table", { name: "Totals by month" });
  const save = page.getByRole("button", { name: "Save and load the file" });

  await visit(page, "/sources");
  await page.getByRole("link", { name: "Add a source" }).click();
  await page.waitForURL("**/sources/new");
  await chooseFiles(page, { "march.csv": TILL });
  expect((await cellsOf(page, "The first rows")).slice(0, 2)).toEqual([
    ["Order number", "Date", "Shop or channel", "Amount", "", ""],
    ["101", "02/03/2026 09:00", "Bondi", "11.00", "Sale", "1.00"],
  ]);
  expect(await save.isDisabled()).toBe(true);
  expect(await seriousFindings(page)).toEqual([]);
  await expectText(main, "Answer under Questions: Which currency");
  await answer("Which currency", "AUD Australian Dollar");
  await answer("the date 03/04/26", "3 April 2026");
  await expectText(totals, "2026-03 4 A$438.50");
  await answer('is "XR"', "Refunds");
  await answer('is "ZZ"', "Not orders: leave them out");
  await expectText(totals, "2026-03 3 A$27.50");
  await answer("What did the customer pay", "Amount plus Tip");
  await expectText(totals, "2026-03 3 A$28.50");
  await expectText(main, "Left out of sales: tips A$1.00. That leaves net sales of A$27.50.");
  await page.getByLabel("Name", { exact: true }).fill("tills");
  await page.getByLabel("Tax rate").fill("10");
  await save.click();
  await expectText(page.getByRole("status", { name: "State" }), "committed");
  await page.getByRole("link", { name: "Report", exact: true }).click();
  await expectText(main, /Report: 2026-03.*Total.* A\$33\.00 -?A\$5\.50 .*A\$27\.50 .*A\$2\.50/);

  await visit(page, "/sources/new");
  await chooseFiles(page, { "z.csv": Z_REPORTS });
  await answer("Which currency", "AUD Australian Dollar");
  await expectText(main, "Choose the column that has the order's number");
  await answer("What its files hold", "Z reports: a check on each shop's days in tills");
  await expectText(main, "Paid by: card A$39.00, cash A$4.00.");
  await page.getByLabel("Name", { exact: true }).fill("TILLS");
  await expectText(main, 'There is a source "tills" already');
  await page.getByLabel("Name", { exact: true }).fill("z");
  await save.click();
  await expectText(page.getByRole("status", { name: "State" }), "committed");
  await visit(page, "/");
  await expectText(main, "Sales may be missing from tills: 1 different, on 2026-03-03");

  // The form's scripts may load after the page's, and a choice made before that is lost. Save is enabled once they run.
  async function openChange() {
    await visit(page, "/sources/reload?source=tills");
    await expect.poll(() => page.getByRole("button", { name: "Save", exact: true }).isEnabled()).toBe(true);
  }
  await openChange();
  await answer("Load files from a folder", "Every hour");
  await press(page, "Save");
  await expectText(page.getByRole("region", { name: "tills" }), `Path ${join(inboxes, "tills")}`);
  expect(existsSync(join(inboxes, "tills"))).toBe(true);
  await openChange();
  await page.getByLabel("Tax rate").fill("15");
  await press(page, "Save");
  await expectText(main, /It was not saved .* press Preview the reload\./);
  await press(page, "Preview the reload");
  await expectText(page.getByRole("dialog"), /Changes to the report .* Changes to the accounts/);
  await press(page, "Reload and switch over");
  await expectText(main, "The source was reloaded");

  await visit(page, "/sources");
  const dialog = page.getByRole("dialog");
  const remove = (name: string) =>
    page.getByRole("region", { name, exact: true }).getByRole("button", { name: "Remove" }).click();
  await remove("tills");
  await expectText(dialog, 'source "z" is a check on it');
  await page.keyboard.press("Escape");
  await remove("z");
  await expectText(dialog, "A$43.00 from 2 orders, 2026-03-02 to 2026-03-03");
  await page.getByLabel("Type z to go ahead").fill("z");
  await press(page, "Remove the source");
  await page.getByRole("region", { name: "z", exact: true }).waitFor({ state: "detached" });
  expect((await readSources(db)).map(({ name }) => name)).not.toContain("z");
  expect(await totalsOf(db)).toEqual(["2026-03-02 bondi AUD 2 3400", "2026-03-03 manly AUD 1 -550"]);
  expect(await differencesIn(db)).toEqual([]);
});

const SHOPIFY = `Name,Email,Financial Status,Paid at,Fulfillment Status,Currency,Subtotal,Shipping,Taxes,Total,Created at,Lineitem quantity,Lineitem name,Lineitem price,Cancelled at,Refunded Amount,Id,Source
#1001,a@example.com,paid,2026-03-31 23:30:00 +1000,fulfilled,AUD,30.00,3.00,3.00,33.00,2026-03-31 23:30:00 +1000,1,Mug,10.00,,0.00,1,web
#1001,a@example.com,,,,,,,,,2026-03-31 23:30:00 +1000,1,Teapot,20.00,,,,
#1002,b@example.com,paid,2026-03-02 09:00:00 +1000,fulfilled,AUD,11.00,0.00,1.00,11.00,2026-03-02 09:00:00 +1000,1,Mug,11.00,,0.00,2,web
`;

test("a vendor's export is recognised, and reaches the report by keyboard alone", async () => {
  const { page } = await openConsole();
  const tabTo = (text: string) =>
    expect
      .poll(
        async () => {
          await page.keyboard.press("Tab");
          return page.evaluate(() =>
            document.activeElement.getAttribute("type") === "file"
              ? "the file"
              : document.activeElement.textContent,
          );
        },
        { interval: 1 },
      )
      .toBe(text);

  // Asked for early, since the browser takes a moment to begin handing its file dialogs over.
  const chooser = page.waitForEvent("filechooser");
  await visit(page, "/sources/new");
  await tabTo("the file");
  await page.keyboard.press("Space");
  await (await chooser).setFiles({
    name: "orders_export.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(SHOPIFY),
  });
  await expectText(page.getByRole("main"), /What was recognised .*Shopify.* 2026-03 2 A\$44\.00/);
  expect(await page.getByRole("main").innerText()).not.toMatch(/ --[a-z]/);
  await tabTo("Save and load the file");
  await page.keyboard.press("Enter");
  await expectText(page.getByRole("status", { name: "State" }), "committed");
  await tabTo("Report");
  await page.keyboard.press("Enter");
  await expectText(page.getByRole("main"), /Report: 2026-03.* A\$44\.00 A\$4\.00/);
});
