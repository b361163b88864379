import { utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../support/cli.ts";
import { csv } from "../support/events.ts";
import { apply, totalsOf } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";
import { workbookOf } from "../support/workbook.ts";
import { chooseFiles, expectText, openConsole, press, seriousFindings, visit } from "./harness.ts";

test("several files go each to the source whose columns it has, and one that the network cuts is sent again", async () => {
  const { db, sql, page } = await openConsole();
  await apply(db, shopYaml("on_conflict: quarantine-row"));
  for (const name of ["north", "south"])
    await apply(db, shopYaml("", { order_id: "Docket" }).replace("name: shop", `name: ${name}`));
  await visit(page, "/upload");
  await chooseFiles(page, { "people.csv": "name,email\nAda,ada@example.com\n" });
  const chosen = page.getByRole("list", { name: "Chosen" });
  await expectText(chosen, "No source reads a file with its columns");

  await chooseFiles(page, { "empty.csv": "", "scan.pdf": "%PDF-1.7\n", "events.csv": csv([{}]) });
  await expectText(
    chosen,
    /empty.csv is left out The file is empty.*scan.pdf is left out The file is a PDF.*columns of default/,
  );
  expect(await chosen.innerText()).not.toContain("Add a source");
  await press(page, "Take off the list: scan.pdf");
  expect(await page.locator("input[type=file]").evaluate((input) => input.files.length)).toBe(2);
  await page.getByLabel("Source", { exact: true }).selectOption("default");
  await press(page, "Preview");
  await expectText(page.getByRole("region", { name: "Preview of empty.csv" }), "The file is empty");
  await expectText(page.getByRole("region", { name: "Preview of events.csv" }), "1 new event");
  await page.getByLabel("Source", { exact: true }).selectOption("");

  await chooseFiles(page, {
    "till.xlsx": await workbookOf([
      ["Receipt", "When", "Total"],
      ["7", "2026-03-02", 12.5],
    ]),
    "events.csv": csv([{}]),
    "docket.csv": "Docket,When,Total\n1,2026-03-02,3.00\n",
  });
  await expectText(
    chosen,
    /columns of shop\..*columns of default\..*columns of north and south\. Choose the one/,
  );
  expect(await page.getByLabel("Load docket.csv into").inputValue()).toBe("");
  expect(await seriousFindings(page)).toEqual([]);
  await page.getByLabel("Load docket.csv into").selectOption("south");
  const own = page.getByLabel(
    "As each source says: in default it stops the whole file; in shop it goes to quarantine",
  );
  expect(await own.isChecked()).toBe(true);
  // The form's policies hold, even if a source's changes before the files are sent.
  await apply(db, shopYaml());

  await page.route("**/actions/upload*events.csv*", (route) => route.abort("connectionreset"), { times: 1 });
  await press(page, "Upload and load");
  await expectText(
    page.getByRole("main"),
    /Sent, as Run 1.*Not every file was sent The console did not answer/,
  );
  await press(page, "Upload and load");
  await page.waitForURL("**/runs");
  await expect.poll(() => sql`select from countonce.runs where status = 'committed'`).toHaveLength(3);
  expect(
    (await sql`select on_conflict from countonce.runs order by id`).map((run) => run.on_conflict),
  ).toEqual(["quarantine-row", "reject-batch", "reject-batch"]);
  expect([await totalsOf(db, "shop"), await totalsOf(db, "south")]).toEqual([
    ["2026-03-02 web AUD 1 1250"],
    ["2026-03-02 web AUD 1 300"],
  ]);

  const path = join(folderWith({ "a.csv": csv([{ event_id: "e2" }]) }), "a.csv");
  // A browser tells a change by the second of the last one.
  utimesSync(path, 1e9, 1e9);
  await visit(page, "/upload");
  await page.locator("input[type=file]").setInputFiles(path);
  await expectText(chosen, "columns of default");
  await press(page, "Preview");
  await page.getByRole("region", { name: "Preview" }).waitFor();
  writeFileSync(path, csv([{ event_id: "e2" }, { event_id: "e3" }]));
  await press(page, "Upload and load");
  await expectText(page.getByRole("main"), "The file has changed since you chose it");
});
