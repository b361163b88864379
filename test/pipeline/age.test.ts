import { closeDatabase } from "@countonce/db";
import {
  readRunCounts,
  readSizes,
  readSourceMetrics,
  readSourceVersions,
  requireBatch,
  requireRun,
} from "@countonce/db/reads";
import { inTransaction } from "@countonce/db/writes";
import { readConcerns } from "@countonce/pipeline/attention";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import {
  dismiss,
  dismissRuns,
  rebuild,
  reload,
  reopenRuns,
  revert,
  verifyAndRecord,
} from "@countonce/pipeline/operations";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { fillAged, loadOrder } from "../support/aged.ts";
import { migratedDatabase } from "../support/database.ts";
import { csv } from "../support/events.ts";
import { costOf, OPERATIONS } from "../support/everyday-reads.ts";
import { apply, differencesIn, load, lockWaiters, receive } from "../support/pipeline.ts";

const listed = async (db) => (await readConcerns(db, TESTER)).map(({ summary }) => summary);
const FAILED = "1 file never loaded";

async function aged(runs: number) {
  const database = await migratedDatabase();
  await fillAged(database.db, runs);
  return database;
}

/** A small table is scanned whole or not, as the planner likes, and a load's progress is polled. */
const SPARE_ROWS = 60;

test("no everyday operation reads more rows in an older database", async () => {
  const [young, old] = [await aged(1000), await aged(5000)];
  await Promise.all([closeDatabase(young.db), closeDatabase(old.db)]);

  const grown = [];
  for (const [name, operation] of Object.entries(OPERATIONS)) {
    const [before, after] = [await costOf(young.url, operation), await costOf(old.url, operation)];
    expect(after.rows.sources).toBeGreaterThan(0);
    for (const [table, rows] of Object.entries(after.rows))
      if (rows > (before.rows[table] ?? 0) + SPARE_ROWS)
        grown.push(`${name} reads ${rows} rows of ${table}, and read ${before.rows[table]}`);
  }
  expect(grown).toEqual([]);
});

test("a filter that few orders pass, counted or not, does not read the others", async () => {
  const { db, url } = await migratedDatabase();
  const events = Array.from({ length: 5000 }, (_, i) => ({ event_id: `e${i}`, order_id: `o${i}` }));
  await load(db, csv([...events, { event_id: "e", order_id: "rare", currency: "NZD", status: "cancelled" }]));
  await closeDatabase(db);
  for (const [filters, found] of [
    [{ currency: "USD" }, []],
    [{ currency: "NZD" }, ["rare"]],
    [{ status: "cancelled" }, ["rare"]],
    [{ currency: "NZD", counted: true }, []],
  ] as const) {
    const { rows } = await costOf(url, async (own) =>
      expect((await readPage(own, LISTS.orders, filters)).rows.map(({ order_id }) => order_id)).toEqual(
        found,
      ),
    );
    expect(Math.max(0, ...Object.values(rows)), JSON.stringify(filters)).toBeLessThan(SPARE_ROWS);
  }
});

test("an aged database is sound, and its kept counts are those of its runs", async () => {
  const { db } = await aged(200);
  expect(await differencesIn(db)).toEqual([]);
  expect(await listed(db)).toEqual([FAILED]);

  // Five runs are real, and 195 are copies, of which nine failed first. The two files have 730 and 365 events.
  expect(await readSizes(db)).toEqual({ runs: 209, running: 0, events: 1292 });
  expect((await readSourceMetrics(db)).find(({ source }) => source === "shop")).toMatchObject({
    runs: { committed: 198, failed: 10, rejected: 0, refused: 0 },
    rows: { new: 927, ignored: 0 },
  });
  const counted = async (filters) => Object.fromEntries(await readRunCounts(db, filters));
  expect(await counted({ routine: "hide" })).toEqual({ committed: 2, failed: 10 });
  expect(await counted({ routine: "only", source: "shop" })).toEqual({ committed: 197 });
  expect(await counted({ hours: "24" })).toEqual({ committed: 2 });
});

test("a cleared run needs attention again when what cleared it is taken back", async () => {
  const { db, sql } = await aged(10);
  const cleared = async () =>
    (await sql`select id from countonce.runs where is_cleared and not is_gathered`).map(({ id }) => id);

  await dismissRuns(db, [3], "Not ours", TESTER);
  await loadOrder(db, "a");
  expect(await cleared()).toEqual([3]);
  expect((await requireRun(db, 3)).summary).not.toHaveProperty("is_cleared");
  await reopenRuns(db, [3], TESTER);
  expect(await listed(db)).toEqual([FAILED]);

  const { batch_id } = await loadOrder(db, "missing");
  await loadOrder(db, "b");
  expect(await cleared()).toEqual([3]);
  await revert(db, await requireBatch(db, batch_id), { actor: TESTER, preview: false });
  // The revert dismisses the file's stopped runs, which it can only if it sees them.
  await reopenRuns(db, [3], TESTER);
  expect(await listed(db)).toEqual([FAILED]);

  await sql`update countonce.runs set is_cleared = true where id = 3`;
  expect(await differencesIn(db)).toEqual([expect.stringContaining("run 3 is marked as cleared")]);
  await rebuild(db, TESTER);
  expect(await listed(db)).toEqual([FAILED]);
});

test("files of an earlier release cost nothing once they have been read again", async () => {
  const { db, sql, url } = await aged(20);
  await sql`update countonce.runs set provenance = provenance || '{"rules": "earlier"}' where is_gathered`;
  expect(await listed(db)).toEqual([FAILED, expect.stringContaining("not read again yet")]);
  await verifyAndRecord(db, TESTER);
  expect(await listed(db)).toEqual([FAILED]);

  await closeDatabase(db);
  expect((await costOf(url, OPERATIONS.status)).rows.files).toBeUndefined();
});

test("a small load finds its decided line without reading the others, also under other settings", async () => {
  const { db, url } = await migratedDatabase();
  const shop = `name: shop
fields: { order_id: Order, ordered_at: Date, amount: Total, currency: { value: AUD }, channel: { value: web }, status: { value: placed } }`;
  const file = (...lines: string[]) => ["Order,Date,Total", ...lines].join("\n");
  const refund = (i: number) => `é\\${i},2026-03-01,-5`;
  const loadInto = (db, ...lines: string[]) => load(db, file(...lines), { source: "shop" });
  await apply(db, shop);
  await loadInto(db, "a,2026-03-01,1", ...Array.from({ length: 3000 }, (_, i) => refund(i)));
  await dismiss(db, { source: "shop" }, "Not sales", TESTER);
  await db.$client`vacuum analyze`;
  await closeDatabase(db);
  async function mostRead(work) {
    const { rows } = await costOf(url, work);
    return Math.max(
      ...["quarantine_problems", "quarantine_records", "reread_problems"].map((name) => rows[name] ?? 0),
    );
  }
  expect(await mostRead((db) => loadInto(db, "b,2026-03-01,1"))).toBeLessThan(SPARE_ROWS);

  await costOf(url, async (db) => {
    await apply(db, `${shop}\nallow_negative_amounts: true`);
    await db.$client`vacuum analyze`;
  });
  const loadRepeated = async (db) =>
    expect(await loadInto(db, "c,2026-03-01,1", refund(7))).toMatchObject({ new: 1, quarantined: 1 });
  expect(await mostRead(loadRepeated)).toBeLessThan(SPARE_ROWS);
  // With no hash noted, as after a change of rules, the line is found by its text.
  await costOf(url, (db) => db.$client`truncate countonce.reread_problems`);
  const loadByText = async (db) =>
    expect(await loadInto(db, "d,2026-03-01,1", refund(8))).toMatchObject({ new: 1, quarantined: 1 });
  expect(await mostRead(loadByText)).toBeLessThan(SPARE_ROWS);
});

test("batches are counted by version, and a delivery waits for no transaction that has counted one", async () => {
  const { db } = await aged(20);
  const counted = async () => (await readSourceVersions(db)).reduce((sum, { batches }) => sum + batches, 0);
  const before = await counted();
  expect(await db.$client`select from countonce.batches`).toHaveLength(before);
  await inTransaction(db, async (tx) => {
    await tx.execute("select from countonce.batch_counts for update");
    await receive(db, "one", { source: "shop" });
  });
  await receive(db, "two", { source: "shop" });
  await receive(db, "two", { source: "shop" });
  expect(await counted()).toBe(before + 2);
});

test("a reload ends its inner runs before it takes its commit number, and they read as of that", async () => {
  const { db, sql } = await migratedDatabase();
  await apply(db, "name: shop");
  await load(db, csv([{ ordered_at: "2026-03-01T20:00:00Z" }]), { source: "shop" });
  const other = await sql.reserve();
  await other`begin`;
  await other`update countonce.installation set last_commit_number = last_commit_number + 1`;
  const yaml = "name: shop\ntime_zone: Australia/Sydney";
  const reloading = reload(db, parseSourceFile(yaml, "shop.yaml"), yaml, { actor: TESTER, preview: false });
  await expect.poll(() => lockWaiters(db), { timeout: 30_000 }).toBe(1);
  const [{ at }] = await other`select clock_timestamp()::text as at`;
  await other`commit`;
  other.release();
  await reloading;

  const [inner] =
    await sql`select id, finished_at < ${at}::text::timestamptz as was_early from countonce.runs where part_of is not null`;
  expect(inner.was_early).toBe(true);
  expect((await requireRun(db, inner.id)).commit_number).toBe(3);
  const { rows } = await readPage(db, LISTS.totals, { as_of: String(inner.id) }, { limit: 5 });
  expect(rows).toMatchObject([{ day: "2026-03-02", orders: 1 }]);
});

test("a source that delivers every few seconds has a habit too", async () => {
  const { db, sql } = await aged(4000);
  // A run every 50 seconds for 55 hours, and then three hours with none.
  await sql`update countonce.runs set started_at = now() - interval '3 hours' - abs(4000 - id) * interval '50 s' where source_id = (select id from countonce.sources where name = 'shop')`;
  expect(await listed(db)).toEqual([FAILED, expect.stringMatching(/^no new file for 3/)]);
});
