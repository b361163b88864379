import { expect, test } from "vitest";
import { apply, totalsOf } from "../support/pipeline.ts";
import { expectText, openConsole, seriousFindings, visit } from "./harness.ts";

const SOURCE = "name: payments # <b>ours</b>\nextends: stripe-csv\n";
const FILE =
  "id,Created date (UTC),Amount,Amount Refunded,Currency,Status\nch_1,2026-03-01 10:00,12.50,0,usd,Paid\n";

test("a snapshot is uploaded with its time, and its source shows the delivery and each version", async () => {
  const { db, sql, page } = await openConsole();
  await apply(db, SOURCE);
  await apply(db, `${SOURCE}on_conflict: quarantine-row`);
  await visit(page, "/sources");
  const panel = page.getByRole("region", { name: "payments" });
  await expectText(panel, /None yet.*Version 2 changed on_conflict.*# <b>ours<\/b>.*Version 1 created/);

  await panel.getByRole("link", { name: "Upload" }).click();
  await page.getByLabel("Exported at").fill("2026-03-02T10:00");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "payments.csv", mimeType: "text/csv", buffer: Buffer.from(FILE) });
  await page.getByRole("button", { name: "Upload and load" }).click();
  await expectText(page.getByRole("status", { name: "State" }), "committed");
  expect(await totalsOf(db)).toEqual(["2026-03-01 stripe USD 1 1250"]);
  // The browser is in Brisbane.
  expect([...(await sql`select snapshot_at from countonce.batches`)]).toEqual([
    { snapshot_at: "2026-03-02T00:00:00Z" },
  ]);

  await visit(page, "/sources");
  await expectText(panel, /Last delivery payments\.csv, .* Run 1 committed.*1 batch/);
  expect(await seriousFindings(page)).toEqual([]);
});
