import { buffer } from "node:stream/consumers";
import { strFromU8, unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { loadSampleShop } from "../support/sample.ts";
import { BANK, CARDS, TILL, Z_REPORTS } from "./bakery-files.ts";
import { chooseFiles, expectText, openConsole, press, visit } from "./harness.ts";

const PHONE = { width: 375, height: 720 };

/** What a bookkeeper does. After the first page she types no address. */
function bookkeeperAt(page: Page) {
  const [main, dialog] = [page.getByRole("main"), page.getByRole("dialog")];
  const step = (number: number) => page.getByRole("region", { name: new RegExp(`^${number}\\. `) });
  const follow = (name: string | RegExp, within = main) => within.getByRole("link", { name }).first().click();
  async function goTo(name: string) {
    const pages = page.getByRole("navigation", { name: "Pages" });
    const link = pages.getByRole("link", { name, exact: true });
    if (!(await link.isVisible())) await pages.getByRole("button", { name: "More" }).click();
    await link.click();
    await expectText(page.getByRole("heading", { level: 1 }), new RegExp(`^${name}`));
  }
  return {
    main,
    dialog,
    step,
    follow,
    goTo,
    committed: () => expectText(page.getByRole("status", { name: "State" }), "committed"),
    async confirm(verb: string | RegExp, note?: string) {
      if (note) await dialog.getByLabel("Note", { exact: true }).fill(note);
      await dialog.getByRole("button", { name: verb }).click();
      await dialog.waitFor({ state: "detached" });
    },
    /** Waits until just these steps are to do, and sees that the page fits. */
    async expectLeft(...numbers: number[]) {
      const left = async () =>
        (
          await main
            .getByRole("region")
            .filter({ hasText: /to do/ })
            .getByRole("heading", { level: 2 })
            .allInnerTexts()
        ).map((text) => Number.parseInt(text, 10));
      await expect.poll(left).toEqual(numbers);
      expect(await page.evaluate("document.documentElement.scrollWidth - innerWidth")).toBeLessThanOrEqual(0);
    },
    async download(name: string | RegExp) {
      const [file] = await Promise.all([page.waitForEvent("download"), follow(name)]);
      return buffer(await file.createReadStream());
    },
  };
}

test("on a phone, a shop goes from its four raw exports to a closed and exported month", async () => {
  const { page } = await openConsole();
  await page.setViewportSize(PHONE);
  const { main, step, follow, goTo, committed, confirm, expectLeft, download } = bookkeeperAt(page);
  const answer = (question: string, label: string) => page.getByLabel(question).selectOption({ label });
  async function addSource(name: string, file: string, ask: () => Promise<unknown>) {
    await chooseFiles(page, { [`${name}.csv`]: file });
    await answer("Time zone", "Europe/London");
    await ask();
    await page.getByLabel("Name", { exact: true }).fill(name);
    await press(page, "Save and load the file");
    await committed();
  }
  async function addAnother(...source: Parameters<typeof addSource>) {
    await goTo("Sources");
    await follow("Add a source");
    await page.waitForURL("**/sources/new");
    await addSource(...source);
  }
  const pounds = () => answer("Which currency", "GBP British Pound");

  await visit(page, "/month-end");
  await follow(/No sales are loaded/);
  await page.waitForURL("**/sources/new");
  await addSource("till", TILL, pounds);
  await addAnother("z", Z_REPORTS, async () => {
    await pounds();
    await answer("What its files hold", "Z reports: a check on each shop's days in till");
  });
  await addAnother("cards", CARDS, async () => {
    await pounds();
    await page.getByLabel("Tender that it settles").fill("card");
    await answer("What its files hold", "Check by day against till");
  });
  await addAnother("bank", BANK, async () => {});

  await goTo("Month end");
  await expectLeft(2, 3, 4, 5, 6, 7);
  await follow(/1 row from till/, step(2));
  await follow(/^Fix$/);
  await page.getByLabel("Total").fill("12.00");
  await press(page, "Load the fix");
  await committed();

  await goTo("Month end");
  await expectLeft(3, 4, 5, 6, 7);
  await step(3).getByRole("button", { name: "Accept all 3" }).click();
  await expectText(page.getByRole("dialog"), /Card: £66.00 is loaded, and z has £48.00/);
  await confirm("Accept 3 findings", "Receipt 1005 was paid in cash");
  await expectLeft(4, 5, 6, 7);
  await follow("See the payout", step(4));
  await page
    .getByRole("row", { name: /£46.70/ })
    .getByRole("button", { name: "Tie" })
    .click();
  await confirm("Tie them", "The bank's fee");

  await goTo("Month end");
  await press(page, "Verify now");
  await expectLeft(6, 7);
  await press(page, "Close 2026-03");
  await confirm("Close 2026-03");
  await expectLeft(7);
  await follow("Map the accounts");
  const accounts = {
    "Gross sales": "200",
    Tax: "820",
    "Every other tender": "610",
    Fees: "404",
    Payouts: "090",
  };
  for (const [label, code] of Object.entries(accounts))
    await page.getByLabel(`${label} in your books`, { exact: true }).fill(code);
  await press(page, "Save");
  await expectText(main, "Ready to export");

  await goTo("Month end");
  await page.getByLabel("Accounting system").selectOption("Xero");
  await press(page, "Preview the export");
  await confirm("Make export 1");
  const journal = (await download("countonce-export-1-xero.csv")).toString();
  // The 28th has receipts of 36 and 12, of which a sixth is VAT.
  expect(journal).toMatch(/28 Mar 2026,.*,200,.*,-40.00/);
  await goTo("Month end");
  await expectText(main, /Month end: 2026-03 closed Nothing is left to do.* 2026-03 7 £174.00/);
});

test("at a desk, the sample's April is put right step by step, closed, exported and saved for the auditor", async () => {
  const { db, page } = await openConsole();
  await loadSampleShop(db);
  const { main, step, follow, goTo, committed, confirm, expectLeft, download } = bookkeeperAt(page);

  await visit(page, "/");
  await goTo("Month end");
  await expectText(main, /Month end: 2026-04 open.* A\$34,174.95/);
  await expectLeft(1, 2, 3, 4, 5, 6, 7);

  await follow(/manly-2026-04-18.csv/, step(1));
  await press(page, "Take the delivered row");
  await confirm("Settle and load", "Two mugs were sold");
  await committed();
  await goTo("Month end");
  await expectLeft(2, 3, 4, 5, 6, 7);

  await follow(/1 row/, step(2));
  await follow(/^Fix$/);
  await page.getByLabel("Total", { exact: true }).fill("79.00");
  await press(page, "Load the fix");
  await committed();
  await goTo("Month end");

  await press(page, "Accept all 2");
  await confirm("Accept 2 findings", "Paid in cash");
  await expectText(step(3), "2 accepted findings");
  await step(3).getByRole("button", { name: "Accept", exact: true }).click();
  await confirm("Accept it", "Paid in cash");
  await expectLeft(4, 5, 6, 7);

  await follow("See the payout", step(4));
  await page
    .getByRole("row", { name: /1,090.51/ })
    .getByRole("button", { name: "Tie" })
    .click();
  await confirm("Tie them", "The bank's fee");
  await goTo("Month end");
  await press(page, "Verify now");
  await expectLeft(6, 7);
  await press(page, "Close 2026-04");
  await confirm("Close 2026-04");

  await follow("Finish the map of accounts", step(7));
  await page.getByLabel("Disputes in your books", { exact: true }).fill("406");
  await press(page, "Save");
  await expectText(main, "Ready to export");
  await goTo("Month end");
  await press(page, "Preview the export");
  await confirm("Make export 2");
  const journal = Object.values(unzipSync(await download(/as a zip/))).map((file) => strFromU8(file));
  expect(journal.join()).toMatch(/22 Apr 2026,.*,406,.*,117.85/);

  await goTo("Month end");
  await expectText(main, /Month end: 2026-04 closed.* Nothing is left to do.* A\$34,451.90/);
  const sheets = Object.values(unzipSync(await download("Auditor's workbook"))).map((file) =>
    strFromU8(file),
  );
  expect(sheets.join()).toContain("Paid in cash");
});
