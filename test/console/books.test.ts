import { buffer } from "node:stream/consumers";
import { readBooks } from "@countonce/db/reads";
import { applyBooks, journalFiles } from "@countonce/pipeline/books";
import { closePeriod } from "@countonce/pipeline/operations";
import { addDays } from "@countonce/pipeline-core";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { fromWire } from "../../apps/web/src/wire.ts";
import { TESTER } from "../support/actors.ts";
import { apply, load } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";
import { BOOKS } from "./books-files.ts";
import { cellsOf, consoleWithoutWorker, expectText, openPage, press, visit } from "./harness.ts";

const SHOP = shopYaml("", { tax: "GST", tender: "Paid", currency: "Currency" });
const file = (...rows: string[]) => ["Receipt,When,Total,GST,Paid,Currency", ...rows].join("\n");

test("a bookkeeper goes from no map to a file, fetches it twice, and voids the export", async () => {
  const { db, url } = await consoleWithoutWorker();
  await apply(db, SHOP);
  await load(db, file("1,2026-03-02,110,10,card,AUD", "2,2026-03-03,55,5,cash,AUD"), { source: "shop" });
  await closePeriod(db, "2026-03", { actor: TESTER, preview: false, accept: true, note: "Checked" });
  const page = await openPage(url);
  const [main, dialog] = [page.getByRole("main"), page.getByRole("dialog")];
  const map = (label: string, account: string) =>
    page.getByLabel(`${label} in your books`, { exact: true }).fill(account);

  await visit(page, "/books");
  await page.getByRole("link", { name: "Map the accounts" }).click();
  await expectText(main, /Gross sales goods not mapped .* A\$150.00 credit/);
  await map("Gross sales", "200");
  await map("Every other tender", "610");
  await expectText(main, /A\$110.00 debit Mapped by “Every other tender”.* 1 account in use is not mapped/);
  await press(page, "Save");
  await page.getByRole("link", { name: "Finish the map of accounts" }).click();
  await map("Tax", "820");
  await press(page, "Save");

  await page.getByLabel("Accounting system").selectOption("Xero");
  await press(page, "Preview the export");
  await expectText(
    dialog,
    /6 lines on 2 days.* 200 A\$150.00 610 A\$165.00 820 A\$15.00 Total A\$165.00 A\$165.00/,
  );
  await press(page, "Make export 1");
  async function fetchFile() {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: "countonce-export-1-xero.csv" }).click(),
    ]);
    return buffer(await download.createReadStream());
  }
  const first = await fetchFile();
  expect(first.toString()).toMatch(/02 Mar 2026,.*,200,BAS Excluded,-100.00/);
  await load(db, file("3,2026-03-02,22,2,card,AUD"), { source: "shop" });
  expect(await fetchFile()).toEqual(first);

  await page.getByLabel("Account", { exact: true }).selectOption("610");
  await press(page, "Apply");
  await expectText(main, "Lines 2 lines");
  expect(await cellsOf(page, "Lines")).toEqual([
    ["Mon 2026-03-02", "610", "Card", "A$110.00", ""],
    ["Tue 2026-03-03", "610", "Cash", "A$55.00", ""],
  ]);
  await page.getByRole("link", { name: "610" }).first().click();
  await page.getByRole("link", { name: "1", exact: true }).waitFor();
  await page.goBack();
  await press(page, "Void");
  await dialog.getByLabel("Note").fill("Wrong month");
  await dialog.getByLabel("to go ahead").fill("NEVER IMPORTED");
  await press(page, "Void export 1");
  await expectText(main, /Do not import this export .*Wrong month/);
  expect((await fetch(`${url}/books/export/file?number=1&format=xero&file=1`)).status).toBe(400);
});

test("the console refuses a stale map or preview, sends only sums, and zips a split export", async () => {
  const { db, url } = await consoleWithoutWorker();
  const served = async (path: string) => (await (await fetch(url + path)).text()).replace(/<!-- -->/g, "");
  async function post(action: string, body = {}) {
    const answer = await fetch(`${url}/actions/books/${action}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    return { status: answer.status, text: await answer.text() };
  }
  await apply(db, SHOP);
  const days = Array.from({ length: 160 }, (_, i) => `${i},${addDays("2026-01-01", i)},11,1,card,AUD`);
  await load(db, file(...days), { source: "shop" });

  await applyBooks(db, BOOKS, { actor: TESTER });
  const stored = await readBooks(db, false);
  expect((await post("map", { ...BOOKS, track: "source" })).text).toContain("has changed it meanwhile");
  expect((await post(`map?version=${stored.id}`, { ...BOOKS, starts: "soon" })).text).toMatch(
    /^starts must be a date/,
  );
  expect(await readBooks(db, false)).toEqual(stored);

  const exporting = "export?to=2026-06&format=xero";
  const { token } = fromWire((await post(exporting)).text);
  await load(db, file("late,2026-01-01,11,1,card,AUD"), { source: "shop" });
  const changed = await post(`${exporting}&token=${token}`);
  expect(changed.status).toBe(409);
  const made = await post(`${exporting}&token=${fromWire(changed.text).token}`);
  expect(fromWire(made.text).added).toMatchObject({ lineCount: 320, days: ["2026-01-01", "2026-06-09"] });
  for (const { text } of [changed, made]) expect(text).not.toContain("2026-02-14");

  const files = await journalFiles(db, 1, "xero", { actor: TESTER });
  const zip = new Uint8Array(
    await (await fetch(`${url}/books/export/file?number=1&format=xero`)).arrayBuffer(),
  );
  expect(Object.entries(unzipSync(zip)).map(([name, bytes]) => ({ name, text: strFromU8(bytes) }))).toEqual(
    files,
  );
  // The first member's time and date, as a zip stores noon on 1 January 2000.
  expect([...zip.slice(10, 14)]).toEqual([0x00, 0x60, 0x21, 0x28]);
  expect(await served("/books/export/file?number=1&format=xero&file=2")).toBe(files[1].text);
  expect(await served("/books/export?number=1&after=300")).toContain("20 rows");

  await load(db, file("later,2026-02-14,11,1,card,AUD"), { source: "shop" });
  expect(await served("/books?to=2026-06-30")).toContain("<b>Corrections.</b> 2 lines on 1 day: 2026-02-14.");
  expect(await served("/books?to=2026-05-31")).toContain("Go up to 2026-06-30 instead");
  await load(db, file("abroad,2026-02-14,11,1,card,NZD"), { source: "shop" });
  expect(await served("/books?to=2026-06-30")).toMatch(/no rate from NZD to AUD.*Load rates/);
});
