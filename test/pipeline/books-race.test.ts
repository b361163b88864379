import type { Database } from "@countonce/db";
import { applyBooks, readExports, voidExport } from "@countonce/pipeline/books";
import { closePeriod, removeSource, reopenPeriod } from "@countonce/pipeline/operations";
import { expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import {
  accountsAsLines,
  changedExports,
  exportTo,
  loadDollarRates,
  standingJournals,
  sumsOfBooks,
} from "../support/books.ts";
import { copiesOf } from "../support/database.ts";
import { csv } from "../support/events.ts";
import { apply, load, lockWaiters } from "../support/pipeline.ts";

const NOW = { actor: TESTER, note: "A test", preview: false };
const BOOKS = { currency: "AUD", accounts: { "*": "200", "tender:*": "610" } };
const REMAPPED = { currency: "AUD", accounts: { "*": "200", "tender:*": "620" } };

const order = (id: string, day: string, amount_cents: number, currency = "AUD") =>
  csv([{ event_id: id, order_id: id, ordered_at: `2026-${day}T10:00:00Z`, amount_cents, currency }]);

/** Export 1 has February's 1000. A late 200 is an adjustment on 1 March, and US$0.20 of 2 March are 30 cents. */
const shop = copiesOf(async ({ db }) => {
  await apply(db, "name: abroad");
  await applyBooks(db, BOOKS, NOW);
  await loadDollarRates(db, { "2026-03-01": 1.5 });
  await load(db, order("first", "02-10", 1000));
  await closePeriod(db, "2026-02", { ...NOW, accept: true });
  await exportTo(db, "2026-02");
  await load(db, order("late", "02-11", 200));
  await load(db, order("foreign", "03-02", 20, "USD"), { source: "abroad" });
});

const untilWaiting = (db: Database, sessions: number) =>
  expect.poll(() => lockWaiters(db), { timeout: 20_000, interval: 10 }).toBe(sessions);

/** Stops whoever writes to this table. Returns how to let go. */
async function hold(db: Database, table: string) {
  const session = await db.$client.reserve();
  await session.unsafe(`begin; lock table countonce.${table} in share mode`);
  return async () => {
    await session`commit`;
    session.release();
  };
}

/** An export that has read the accounts, and has yet to store its postings. */
async function stoppedExport(db: Database) {
  const release = await hold(db, "export_postings");
  const exporting = exportTo(db, "2026-03");
  await untilWaiting(db, 1);
  return { exporting, release };
}

const debitsOf = ({ lines }) =>
  lines
    .filter(({ account }) => account !== "200")
    .map(({ day, account, amount_cents }) => `${day.slice(5)} ${account} ${amount_cents}`);
const MARCH = ["03-01 610 200", "03-02 610 30"];

/** One more export has just these debits, and then the books equal the accounts. */
async function expectRest(db: Database, debits: string[]) {
  expect(debitsOf(await exportTo(db, "2026-03"))).toEqual(debits);
  const posted = (await standingJournals(db)).flatMap(({ lines }) => lines);
  expect(sumsOfBooks(posted)).toEqual(sumsOfBooks(await accountsAsLines(db, BOOKS, "2026-03")));
}

test("of two exports at once, the second waits and is empty", async () => {
  const { db } = await shop();
  const { exporting, release } = await stoppedExport(db);
  const second = exportTo(db, "2026-03");
  await untilWaiting(db, 2);
  await release();
  expect(debitsOf(await exporting)).toEqual(MARCH);
  expect(await second).toMatchObject({ export: null, lines: [] });
  await expectRest(db, []);
});

test.each([
  ["a commit", (db) => load(db, order("racing", "03-02", 4)), ["03-02 610 4"]],
  [
    "a close and a commit",
    async (db) => {
      await closePeriod(db, "2026-03-01", { ...NOW, accept: true });
      await load(db, order("racing", "03-01", 4));
    },
    ["03-02 610 4"],
  ],
  ["a reopening", (db) => reopenPeriod(db, "2026-02", NOW), ["02-11 610 200", "03-01 610 -200"]],
  ["a load of rates", (db) => loadDollarRates(db, { "2026-03-02": 2 }), ["03-02 610 10"]],
])("an export does not hold up %s, whose difference is in the next one", async (_, change, rest) => {
  const { db } = await shop();
  const { exporting, release } = await stoppedExport(db);
  await change(db);
  await release();
  expect(debitsOf(await exporting)).toEqual(MARCH);
  expect(await changedExports(db)).toMatchObject({ count: rest.length });
  await expectRest(db, rest);
});

test("an export has nothing of a commit that has taken its number and not ended", async () => {
  const { db } = await shop();
  const release = await hold(db, "movements");
  const loading = load(db, order("racing", "03-02", 4));
  await untilWaiting(db, 1);
  expect(debitsOf(await exportTo(db, "2026-03"))).toEqual(MARCH);
  await release();
  await loading;
  expect(await changedExports(db)).toMatchObject({ from: "2026-03-02" });
  await expectRest(db, ["03-02 610 4"]);
});

test("a removal waits for an export, and the next one reverses the source", async () => {
  const { db } = await shop();
  const { exporting, release } = await stoppedExport(db);
  const removing = removeSource(db, "abroad", NOW);
  await untilWaiting(db, 2);
  await release();
  await removing;
  expect(debitsOf(await exporting)).toEqual(MARCH);
  await expectRest(db, ["03-02 610 -30"]);
});

test("a change of the map waits for an export, and the next one moves the open days", async () => {
  const { db } = await shop();
  const { exporting, release } = await stoppedExport(db);
  const remapping = applyBooks(db, REMAPPED, NOW);
  await untilWaiting(db, 2);
  await release();
  await remapping;
  expect(debitsOf(await exporting)).toEqual(MARCH);
  expect(debitsOf(await exportTo(db, "2026-03"))).toEqual([
    ...["03-01 610 -200", "03-01 620 200"],
    ...["03-02 610 -30", "03-02 620 30"],
  ]);
});

test("a void that waits for an export is refused, since that export relies on the earlier one", async () => {
  const { db } = await shop();
  const { exporting, release } = await stoppedExport(db);
  const voiding = expect(voidExport(db, 1, NOW)).rejects.toThrow("Only the latest export can be voided");
  await untilWaiting(db, 2);
  await release();
  await Promise.all([exporting, voiding]);
  await expectRest(db, []);
});

test("an export that waits for a void has the void one's amounts", async () => {
  const { db } = await shop();
  const release = await hold(db, "actions");
  const voiding = voidExport(db, 1, NOW);
  await untilWaiting(db, 1);
  const exporting = exportTo(db, "2026-03");
  await untilWaiting(db, 2);
  await release();
  await voiding;
  expect(debitsOf(await exporting)).toEqual(["02-10 610 1000", ...MARCH]);
  await expectRest(db, []);
});

test("an export whose connection is killed leaves nothing, and the one behind it takes its number", async () => {
  const { db, sql } = await shop();
  // The audit trail is written last, so the postings are stored by then.
  const release = await hold(db, "actions");
  const killed = expect(exportTo(db, "2026-03")).rejects.toThrow();
  await untilWaiting(db, 1);
  const [{ pid }] =
    await sql`select pid from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  const second = exportTo(db, "2026-03");
  await untilWaiting(db, 2);
  await sql`select pg_terminate_backend(${pid})`;
  await killed;
  await release();
  expect(debitsOf(await second)).toEqual(MARCH);
  expect(await readExports(db)).toMatchObject([{ export: 2 }, { export: 1 }]);
  await expectRest(db, []);
});
