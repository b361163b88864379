import type { Database } from "@countonce/db";
import { readDoubts } from "@countonce/pipeline/attention";
import { dismissRuns } from "@countonce/pipeline/operations";
import { expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";
import { csv, type EventChanges } from "../support/events.ts";
import { apply, load } from "../support/pipeline.ts";

const SHOWN = { from: "2026-03-01", to: "2026-03-01", channel: "web", currency: "aud" };
const NEXT_DAY = { ordered_at: "2026-03-02T10:00:00Z" };
const OTHER = { event_id: "e2", order_id: "o2" };
const BAD = { ...OTHER, amount_cents: "x" };
const clashing = (row: EventChanges) => [row, { ...row, amount_cents: 1 }];

async function doubtsOf(db: Database, filters: Record<string, string>) {
  return (await readDoubts(db, filters)).map(({ kind, count }) => `${count} ${kind}`).join();
}

/** A file that follows one good order, and the doubt that it casts on that order's group. */
const FILES: [string, EventChanges[], string][] = [
  ["a bad row in the group", [BAD], "1 open_problems"],
  ["on another day", [{ ...BAD, ...NEXT_DAY }], ""],
  ["in another channel", [{ ...BAD, channel: "store" }], ""],
  ["in another currency", [{ ...BAD, currency: "USD" }], ""],
  ["with no day", [{ ...OTHER, ordered_at: "soon" }], "1 open_problems"],
  ["with no channel", [{ ...OTHER, channel: "" }], "1 open_problems"],
  ["with no currency", [{ ...OTHER, currency: "$" }], "1 open_problems"],
  ["with no day, in another currency", [{ ...OTHER, ordered_at: "soon", currency: "USD" }], ""],
  ["a malformed row", [{ ...NEXT_DAY, currency: "AUD,extra" }], "1 open_problems"],
  ["a bad correction that moves the order", [{ ...BAD, ...NEXT_DAY, order_id: "o1" }], "1 open_problems"],
  ["a tie", [{ event_id: "e2", amount_cents: 1 }], "1 tied_revisions"],
  ["a tie that a cancellation wins", [{ event_id: "e2", status: "cancelled" }], "1 tied_revisions"],
  ["a tie that moves the order", [{ event_id: "e2", ...NEXT_DAY }], "1 tied_revisions"],
  [
    "a tie on another day",
    [
      { ...OTHER, ...NEXT_DAY },
      { ...OTHER, ...NEXT_DAY, event_id: "e3", amount_cents: 1 },
    ],
    "",
  ],
  ["a rejected file", clashing(OTHER), "1 unloaded_files"],
  ["whose only missing orders are of another day", [{}, ...clashing({ ...OTHER, ...NEXT_DAY })], ""],
  ["that moves the order", clashing({ event_id: "e2", version: 1, ...NEXT_DAY }), "1 unloaded_files"],
];

test("totals are in doubt only where something may belong to the rows shown", async () => {
  const { db } = await migratedDatabase();
  for (const [position, [name, rows, doubt]] of FILES.entries()) {
    const source = `s${position}`;
    // Two sources cannot count the same bytes.
    const fileOf = (events: EventChanges[]) => csv(events) + "\n".repeat(position);
    await apply(db, `name: ${source}`);
    await load(db, fileOf([{}]), { source });
    await load(db, fileOf(rows), { source });
    expect(await doubtsOf(db, { ...SHOWN, source }), name).toBe(doubt);
    expect(await doubtsOf(db, { source }), name).toMatch(/^1 \w+$/);
  }
});

test("among thousands of bad rows of another day, those that would move an order are found", async () => {
  const { db } = await migratedDatabase();
  await load(db, csv([{}, { event_id: "first", order_id: "a" }]));
  const orders = ["a", ...Array.from({ length: 5100 }, (_, i) => `b${i}`), "o1"];
  await load(
    db,
    csv(orders.map((order_id) => ({ ...BAD, ...NEXT_DAY, event_id: `bad ${order_id}`, order_id }))),
  );
  expect(await doubtsOf(db, SHOWN)).toBe("2 open_problems");
  expect(await doubtsOf(db, { to: SHOWN.to })).toBe("2 open_problems");
  expect(await doubtsOf(db, { to: "2026-02-28" })).toBe("");
});

test("a problem's day is in the source's zone, and one stored without a day may belong anywhere", async () => {
  const { db, sql } = await migratedDatabase();
  await apply(db, "name: shop\nday_zone: Australia/Sydney");
  await load(db, csv([{ ...BAD, ordered_at: "2026-03-01T20:00:00Z" }]), { source: "shop" });
  expect(await doubtsOf(db, SHOWN)).toBe("");
  await sql`update countonce.quarantine_problems set day = null, channel = null, currency = null`;
  expect(await doubtsOf(db, SHOWN)).toBe("1 open_problems");
});

test("a refused file may belong anywhere in its source's totals, until it is dismissed", async () => {
  const { db } = await migratedDatabase();
  await load(db, "a,b\n1,2\n", { source: "sample" });
  expect(await doubtsOf(db, SHOWN)).toBe("");
  expect(await doubtsOf(db, { ...SHOWN, source: "sample" })).toBe("1 unloaded_files");
  await dismissRuns(db, [1], "Not orders", TESTER);
  expect(await doubtsOf(db, { source: "sample" })).toBe("");
});
