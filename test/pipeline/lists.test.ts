import { LISTS, listNamed } from "@countonce/pipeline/lists";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createMigratedDatabase, type TestDatabase } from "../support/database.ts";
import { csv, manyEvents } from "../support/events.ts";
import { readAll, readPage } from "../support/lists.ts";
import { apply, load } from "../support/pipeline.ts";

let database: TestDatabase;

beforeAll(async () => {
  database = await createMigratedDatabase();
  const { db } = database;
  await apply(db, "name: other");
  for (const [i, source] of ["default", "other", "default", "default"].entries()) {
    const rows = [
      ...manyEvents(3, { ordered_at: `2026-03-0${i + 1}` }, `${i}-`),
      {
        event_id: `fix${i}`,
        order_id: "shared",
        version: i,
        channel: "pos",
        status: i === 3 ? "refunded" : "placed",
      },
      { event_id: "reused", order_id: "reused", amount_cents: i, currency: "USD" },
      ...manyEvents(2, { amount_cents: "abc" }, `bad${i}-`),
    ];
    await load(db, csv(rows), { source, policy: "quarantine-row" });
  }
});
afterAll(() => database.drop());

test.each([
  ["totals", {}, 6],
  ["totals", { from: "2026-03-02", to: "2026-03-03" }, 2],
  ["totals", { source: "other", channel: "WEB", currency: "aud" }, 1],
  ["runs", {}, 4],
  ["runs", { source: "default", status: "committed" }, 3],
  ["ledger", {}, 18],
  ["ledger", { source: "default" }, 13],
  ["ledger", { run: "2" }, 5],
  ["ledger", { order: "shared" }, 4],
  ["ledger", { search: "shared", source: "default" }, 3],
  ["ledger", { event: "reused" }, 2],
  ["orders", {}, 16],
  ["orders", { counted: "true", channel: "pos" }, 1],
  ["orders", { status: "refunded" }, 1],
  // The first, second and third step of a page each end among these entries' days.
  ...["2026-03-01", "2026-02-23", "2025-12-29"].map(
    (from) => ["entries", { account: "paid", from }, 16] as const,
  ),
  ["groups", { revised: "true" }, 2],
  ["groups", { revised: "true", source: "other" }, 0],
  ["quarantine", {}, 10],
  ["quarantine", { reason: "payload_conflict" }, 2],
  ["quarantine", { run: "3" }, 3],
  ["conflicts", {}, 2],
])("%s with %j has %i rows, the same page by page as at once", async (name, filters, count) => {
  const list = listNamed(name);
  const all = [];
  for await (const rows of await readAll(database.db, list, filters)) all.push(...rows);
  expect(all).toHaveLength(count);

  for (const limit of [1, 4]) {
    const paged = [];
    let after: string | undefined;
    do {
      const page = await readPage(database.db, list, filters, { after, limit });
      paged.push(...page.rows);
      after = page.next ?? undefined;
    } while (after);
    expect(paged).toEqual(all);
  }
});

test("the start of a hash finds its event", async () => {
  const [event] = (await readPage(database.db, LISTS.ledger, { event: "fix2" })).rows;
  for (const filters of [{ hash: event.hash.slice(0, 9).toUpperCase() }, { search: event.hash }]) {
    expect((await readPage(database.db, LISTS.ledger, filters)).rows).toEqual([event]);
  }
});

test.each([
  [{ from: "2026-02-30" }, undefined, "`from` must be a date"],
  [{ source: "nope" }, undefined, 'no source "nope"'],
  [{}, "garbage", "position is damaged"],
])("a wrong filter %j or position %s is named, not taken as no match", async (filters, after, says) => {
  await expect(readPage(database.db, LISTS.totals, filters, { after })).rejects.toThrow(says);
});
