import type { Database } from "@countonce/db";
import { requireBatch } from "@countonce/db/reads";
import { recordAlerts } from "@countonce/pipeline/alerts";
import { readConcerns, readDoubts } from "@countonce/pipeline/attention";
import {
  closePeriod,
  rebuild,
  revert,
  reviewFindings,
  verifyAndRecord,
} from "@countonce/pipeline/operations";
import { readHeadline } from "@countonce/pipeline/overview";
import { readYesterday } from "@countonce/pipeline/reconcile";
import { readReport } from "@countonce/pipeline/report";
import { addDays } from "@countonce/pipeline-core";
import { expect, onTestFinished, test, vi } from "vitest";
import { TESTER } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";
import { csv } from "../support/events.ts";
import { apply, differencesIn, load } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";
import { TILLS, tillFile, trade, zFile, zReports } from "../support/tills.ts";

const NOW = { actor: TESTER, preview: false };
const ACCEPT = { ...NOW, accept: true, note: "Seen" };
const daysFrom = (first: string, length: number) => Array.from({ length }, (_, i) => addDays(first, i));
const listed = async (db: Database) =>
  (await readConcerns(db, TESTER)).map(({ kind, source }) => [kind, source].join(" ").trim());

test.each([
  ["a day's sales", "update countonce.sums set amount_cents = 1 where split = '' and kind = 'sale'"],
  ["all of the report's sums", "delete from countonce.sums where kind = 'sale'"],
  ["a month's split", "update countonce.sums set amount_cents = 1 where split = 'store'"],
])("damage to %s that no verify has seen stops a close, whatever the note", async (_name, damage) => {
  const { db, sql } = await migratedDatabase();
  await apply(db, shopYaml("dimensions: { store: Store }"));
  await load(db, "Receipt,When,Store,Total\na,2026-03-20,Bondi,10\n", { source: "shop" });
  await closePeriod(db, "2026-03-10", NOW);
  await sql.unsafe(damage);
  await expect(closePeriod(db, "2026-03", ACCEPT)).rejects.toThrow("the last verification failed");
  expect(await listed(db)).toEqual(["failed_verify"]);
  expect(await readDoubts(db, {})).toMatchObject([{ kind: "failed_verify", figures: "wrong" }]);

  await rebuild(db, TESTER);
  expect((await closePeriod(db, "2026-03", NOW)).rows).toMatchObject([{ sales_cents: 1000n }]);
  expect(await differencesIn(db)).toEqual([]);
});

test("a failed verify that leaves the figures whole stops a close until it has a note", async () => {
  const { db, sql } = await migratedDatabase();
  await load(db, csv([{}]));
  await sql`delete from countonce.file_chunks`;
  await verifyAndRecord(db, TESTER);
  await expect(closePeriod(db, "2026-03", NOW)).rejects.toThrow("the last verification failed");
  await closePeriod(db, "2026-03", ACCEPT);
});

test("a concern's fingerprint changes with what it consists of, though its count does not", async () => {
  const { db } = await migratedDatabase();
  const first = await load(db, csv([{ amount_cents: "x" }]));
  const [before] = await readDoubts(db, {});
  expect(before).toMatchObject({ source: "default", count: 1, from: "2026-03-01", to: "2026-03-01" });
  await load(db, csv([{ event_id: "e2", order_id: "o2" }]));
  expect(await readDoubts(db, {})).toEqual([before]);

  await revert(db, await requireBatch(db, first.batch_id), NOW);
  await load(db, csv([{ amount_cents: "y" }]));
  const [after] = await readDoubts(db, {});
  expect(after).toEqual({ ...before, fingerprint: expect.not.stringContaining(before.fingerprint) });
});

test("a month without its last day gets one answer from the list, the figures and the close", async () => {
  const { db } = await migratedDatabase();
  await apply(db, TILLS);
  const receipts = trade(["bondi"], daysFrom("2025-12-01", 31), (_, day) => 1 + (Number(day.slice(8)) % 4));
  await load(db, tillFile(receipts.filter(({ day }) => day < "2025-12-31")), { source: "shop" });
  const list = await readConcerns(db, TESTER);
  expect(list).toMatchObject([
    { kind: "awaited_days", source: "shop", from: "2025-12-31", to: "2025-12-31" },
  ]);
  expect(await readDoubts(db, {})).toEqual(list);
  expect(await readDoubts(db, { from: "2025-12-01", to: "2025-12-31" })).toEqual(list);
  expect((await closePeriod(db, "2025-12", { ...NOW, preview: true })).doubts).toEqual(list);
  expect(await readDoubts(db, { to: "2025-12-30" })).toEqual([]);
  expect(await readDoubts(db, { channel: "web" })).toEqual([]);

  // It is a history, so nothing later is waited for, unless someone asks about later days.
  await load(db, tillFile(receipts), { source: "shop" });
  expect(await listed(db)).toEqual([]);
  await closePeriod(db, "2025-12", NOW);
  expect(await readDoubts(db, { to: "2026-04-30" })).toMatchObject([{ count: 120 }]);
  await closePeriod(db, "2026-04", ACCEPT);
  expect(await readDoubts(db, { to: "2026-04-30" })).toEqual([]);
  await expect(closePeriod(db, "2026-05", NOW)).rejects.toThrow("31 days at its end with no sales yet");
  await apply(db, `${TILLS}\nshut: [2026-01-01..]`);
  await closePeriod(db, "2026-05", NOW);
});

test("each source's yesterday is its own, and has the small shop that sent nothing", async () => {
  const { db } = await migratedDatabase();
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2026-03-31T20:00:00Z") });
  onTestFinished(() => void vi.useRealTimers());
  await apply(db, TILLS.replace("UTC", "Australia/Sydney"));
  await apply(db, TILLS.replace("name: shop", "name: london"));
  const count = (store: string, day: string) =>
    store === "bondi" ? 20 : day === "2026-03-31" ? 0 : 1 + (Number(day.slice(8)) % 4);
  await load(db, tillFile(trade(["bondi", "kiosk"], daysFrom("2026-01-31", 60), count)), { source: "shop" });
  await load(db, tillFile(trade(["soho"], daysFrom("2026-03-01", 30), () => 9)), { source: "london" });
  expect((await readYesterday(db)).sources).toMatchObject([
    { source: "london", day: "2026-03-30", doubts: [], findings: [], unchecked: 1 },
    {
      source: "shop",
      day: "2026-03-31",
      doubts: [{ kind: "open_findings" }],
      findings: [{ channel: "kiosk", kind: "missing", accepted: false }],
    },
  ]);

  // Its Z report does not make it any less missing.
  await apply(db, zReports().replace("UTC", "Australia/Sydney"));
  await load(db, zFile(trade(["bondi", "kiosk"], ["2026-03-31"], () => 20)), { source: "z" });
  const { verdict, sales } = await readHeadline(db);
  expect(verdict.why).toBe("nothing from Kiosk in shop (Tue 2026-03-31).");
  expect((await readConcerns(db, TESTER)).map(({ message }) => message)).toEqual([
    "Sales may be missing from shop: 1 missing, on 2026-03-31. Nothing came from kiosk.",
  ]);
  expect(sales).toMatchObject([
    { source: "shop", isYesterday: true, missing: ["kiosk"], day: { net_cents: 20_000n, change: 0 } },
    { source: "london", isYesterday: true, missing: [], day: { net_cents: 9000n } },
  ]);
  for (const { source, periods, month } of sales)
    expect((await readReport(db, { source, ...periods.month.days })).rows).toMatchObject([
      { net_cents: month.net_cents },
    ]);

  // A day later London's file is awaited, so its shop is missing too. A year later it is all a history.
  vi.setSystemTime("2026-04-01T20:00:00Z");
  expect((await readHeadline(db)).sales).toMatchObject([
    { source: undefined, isYesterday: false, missing: ["soho", "kiosk"], day: { net_cents: 20_000n } },
  ]);
  vi.setSystemTime("2027-04-01T20:00:00Z");
  expect((await readHeadline(db)).sales[0].periods.month.days).toEqual({
    from: "2026-03-01",
    to: "2026-03-31",
  });
});

test("a review that fails is logged once, shows for its source alone, and stops a close", async () => {
  const { db, sql } = await migratedDatabase();
  const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => stderr.mockRestore());
  for (const name of ["a", "b"]) await apply(db, TILLS.replace("name: shop", `name: ${name}`));
  await sql`alter table countonce.stored_findings add constraint broken check (channel <> 'a')`;
  for (const source of ["a", "b"])
    await load(db, `Receipt,When,Store,Total\n1,2026-03-02,${source},1\n3,2026-03-02,${source},1\n`, {
      source,
    });
  await recordAlerts(db);
  await recordAlerts(db);

  expect(await listed(db)).toEqual(["unchecked_findings a", "open_findings b"]);
  expect(stderr.mock.calls.map(([line]) => JSON.parse(String(line)))).toMatchObject([
    { level: "warn", source: "a" },
  ]);
  expect(
    await sql`select details ->> 'title' as title from countonce.alerts where kind = 'attention'`,
  ).toEqual([{ title: expect.stringMatching(/^Not checked since [\d-]+ [\d:]+ UTC: a$/) }]);
  await expect(closePeriod(db, "2026-03", NOW)).rejects.toThrow(/Not checked since .* \(source a\)/);

  await sql`alter table countonce.stored_findings drop constraint broken`;
  await reviewFindings(db);
  expect(await listed(db)).toEqual(["open_findings a", "open_findings b"]);

  // A process that is killed between its commit and the review records no failure.
  await sql`update countonce.reviews set commit_number = 1`;
  expect(await listed(db)).not.toContain("unchecked_findings b");
  await sql`update countonce.runs set finished_at = finished_at - interval '2 minutes'`;
  expect(await listed(db)).toContain("unchecked_findings b");
});

test("a file that was refused in the wrong source clears while it stands in the right one", async () => {
  const { db } = await migratedDatabase();
  await apply(db, shopYaml());
  const file = "Receipt,When,Total\na,2026-03-02,10\n";
  await load(db, file);
  expect(await listed(db)).toEqual(["unloaded_files default"]);
  const { batch_id } = await load(db, file, { source: "shop" });
  expect(await listed(db)).toEqual([]);
  await revert(db, await requireBatch(db, batch_id), NOW);
  expect(await listed(db)).toEqual(["unloaded_files default"]);
});

test("but not if two sources share the file, and each skips the other's rows", async () => {
  const { db } = await migratedDatabase();
  await apply(db, shopYaml("skip: { Store: [Manly] }"));
  await apply(db, shopYaml("skip: { Store: [Bondi] }", { tax: "GST" }).replace("name: shop", "name: manly"));
  const file = "Receipt,When,Store,Total\na,2026-03-02,Bondi,10\nb,2026-03-02,Manly,10\n";
  for (const source of ["manly", "shop"]) await load(db, file, { source });
  expect(await listed(db)).toEqual(["unloaded_files manly"]);
});
