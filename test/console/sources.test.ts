import { expect, test } from "vitest";
import { folderWith } from "../support/cli.ts";
import { migratedDatabase } from "../support/database.ts";
import { csv } from "../support/events.ts";
import { apply, totalsOf } from "../support/pipeline.ts";
import { startBuiltWorker } from "../support/worker.ts";
import { drop } from "../unattended/support.ts";
import { expectText, openConsole, openPage, seriousFindings, startConsole, visit } from "./harness.ts";

const SOURCE = "name: payments # <b>ours</b>\nextends: stripe-csv\n";
const FILE =
  "id,Created date (UTC),Amount,Amount Refunded,Currency,Status\nch_1,2026-03-01 10:00,12.50,0,usd,Paid\n";

test("a snapshot is uploaded with its time, and its source shows the delivery and each version", async () => {
  const { db, sql, page } = await openConsole();
  await apply(db, SOURCE);
  await apply(db, `${SOURCE}on_conflict: quarantine-row`);
  await visit(page, "/sources");
  const panel = page.getByRole("region", { name: "payments" });
  await panel.getByText("Version 2").click();
  await expectText(
    panel,
    /None yet.*Version 2 changed what a conflicting row does.*# <b>ours<\/b>.*Version 1 created/,
  );

  await panel.getByRole("link", { name: "Upload" }).click();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "payments.csv", mimeType: "text/csv", buffer: Buffer.from(FILE) });
  await page.getByLabel("Exported at").fill("2026-03-02T10:00");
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

test("an inbox shows its ticks and backlog, and can be paused, resumed and swept now", async () => {
  const { db, sql, url: databaseUrl } = await migratedDatabase();
  const folder = folderWith({ "unsettled.csv": csv([{ event_id: "e2" }]) });
  drop(folder, "night.csv", csv([{}]));
  await apply(db, `name: shop\ninbox: { path: ${folder}, cron: "30 2 29 2 *", settle: 30m }`);
  startBuiltWorker(databaseUrl);
  const page = await openPage((await startConsole({ DATABASE_URL: databaseUrl })).url);
  await visit(page, "/sources");
  const panel = page.getByRole("region", { name: "shop" });
  await expectText(panel, /Last tick None yet Next tick \d{4}-02-29 12:30:00 GMT\+10 Skipped ticks 0/);

  await panel.getByRole("button", { name: "Run now" }).click();
  await expectText(panel, /night\.csv.*committed.*The inbox was swept at .*Backlog 1 file/);
  await panel.getByRole("button", { name: "Pause" }).click();
  await expectText(panel, "None while paused");
  expect(await seriousFindings(page)).toEqual([]);
  await visit(page, "/");
  await page.getByRole("link", { name: "The inbox of shop is paused" }).click();
  await panel.getByRole("button", { name: "Resume" }).click();
  await expectText(panel, /Next tick \d{4}/);
  expect(await sql`select from countonce.actions where actor = 'console 127.0.0.1'`).toHaveLength(3);
});
