import type { Database } from "@countonce/db";
import { requireBatch } from "@countonce/db/reads";
import { closePeriod, rebuild, revert, verify } from "@countonce/pipeline/operations";
import { readReport } from "@countonce/pipeline/report";
import { expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { copiesOf } from "../support/database.ts";
import { csv, manyEvents } from "../support/events.ts";
import { apply, differencesIn, load, totalsOf } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";

/** Run 1 has three orders. Run 2 repeats one, adds one and has a bad row; run 3 reverts it; run 4 loads it again. */
const fourRuns = copiesOf(async ({ db }) => {
  await load(db, csv([...manyEvents(3), { event_id: "old", updated_at: "" }]));
  const second = csv([
    ...manyEvents(1),
    { event_id: "late", order_id: "late", status: "cancelled" },
    { event_id: "bad", amount_cents: "abc" },
  ]);
  const { batch_id } = await load(db, second, { fileName: "second.csv" });
  await revert(db, await requireBatch(db, batch_id ?? ""), { actor: TESTER, preview: false });
  await load(db, second, { fileName: "second.csv" });
});

async function damagedDatabase(damage: string) {
  const { db, sql } = await fourRuns();
  await sql.unsafe(damage);
  return db;
}

type Damage = [statement: string, failing: string[], says: string];

const TO_THE_LEDGER: Damage[] = [
  ["update countonce.ledger set amount_cents = 1 where event_id = 'e0'", ["ledger", "facts"], "event e0"],
  [
    `update countonce.ledger set details = '{"columns":{"a":"b"}}' where event_id = 'e0'`,
    ["ledger"],
    "does not give its hash",
  ],
  [
    "update countonce.ledger set day = day + 1 where event_id = 'e0'",
    ["ledger", "facts"],
    "its day is 2026-03-02",
  ],
  [
    "delete from countonce.ledger where event_id = 'old'",
    ["runs"],
    "run 1 added 4 events, but the ledger has 3",
  ],
];

const TO_WHAT_IS_DERIVED: Damage[] = [
  [
    "update countonce.facts set amount_cents = 1 where order_id = 'o0'",
    ["facts", "groups", "report"],
    "amount_cents is 1, but the ledger gives 1000",
  ],
  [
    "delete from countonce.facts where order_id = 'o0'",
    ["facts", "groups", "report"],
    "order o0: it has ledger events but no fact",
  ],
  [
    "update countonce.facts set order_id = 'ghost' where order_id = 'o0'",
    ["facts"],
    "order ghost: it has a fact but no ledger event",
  ],
  [
    "update countonce.groups set amount_cents = amount_cents + 1",
    ["groups", "history", "report"],
    "3 and 3001, but the order facts give 3 and 3000",
  ],
  ["update countonce.groups set channel = 'store'", ["groups", "history", "report"], "2026-03-01 store AUD"],
  ["delete from countonce.groups", ["groups", "history", "report"], "2026-03-01 web AUD"],
  ["update countonce.run_counts set withdrawn = 9", ["counts"], "the counts of its committed runs are not"],
  ["delete from countonce.run_counts", ["counts"], "the counts of its reverted runs are not"],
  ["delete from countonce.movements", ["history"], "the total is out by 3000, and its orders by 3"],
  ["update countonce.movements set day = day + 1", ["history"], "2026-03-02 web AUD"],
];

const TO_THE_RECORD: Damage[] = [
  [
    `update countonce.runs set "new" = 5, accepted = 5, input_rows = 5 where id = 1`,
    ["runs"],
    "run 1 added 5 events, but the ledger has 4",
  ],
  ["delete from countonce.run_rows where run_id = 4", ["runs"], "run 4 ignored 1 events, but 0 are recorded"],
  ["delete from countonce.withdrawn_events", ["runs"], "run 2 added 1 events, but the ledger has 0"],
  [
    "update countonce.withdrawn_events set amount_cents = 1",
    ["ledger"],
    "event late, withdrawn by run 3: its payload does not give its hash",
  ],
  ["delete from countonce.quarantine_problems", ["quarantine"], "which is missing"],
  [
    "delete from countonce.quarantine_records",
    ["quarantine"],
    "run 4 quarantined 1 rows, but its batch has 0 records",
  ],
  ["update countonce.quarantine_records set problem_id = 99", ["quarantine"], "has no record"],
  ["delete from countonce.file_chunks where file_id = 2", ["files"], "the stored copy of second.csv"],
  [
    "update countonce.file_chunks set packed = 'x' where file_id = 2",
    ["files"],
    "the stored copy of second.csv",
  ],
  [
    "update countonce.file_chunks set (packed, crc32) = (select packed, crc32 from countonce.file_chunks where file_id = 2) where file_id = 1",
    ["files"],
    "the stored copy of orders.csv",
  ],
];

async function expectCaught([damage, failing, says]: Damage) {
  const db = await damagedDatabase(damage);
  const results = await verify(db);
  expect(results.filter((result) => result.differing > 0).map((result) => result.check)).toEqual(failing);
  expect(results.flatMap((result) => result.examples).join("\n")).toContain(says);
  return { db, results };
}

test.each(TO_THE_RECORD)("verify catches: %s", async (...damage) => {
  await expectCaught(damage);
});

test.each(TO_WHAT_IS_DERIVED)("verify catches, and rebuild mends: %s", async (...damage) => {
  const { db } = await expectCaught(damage);

  await rebuild(db, TESTER);
  expect(await differencesIn(db)).toEqual([]);
  expect(await totalsOf(db)).toEqual(["2026-03-01 web AUD 3 3000"]);
});

test.each(TO_THE_LEDGER)("verify catches, and rebuild refuses: %s", async (...damage) => {
  const { db, results } = await expectCaught(damage);

  await expect(rebuild(db, TESTER)).rejects.toThrow("the ledger itself is damaged");
  expect(await verify(db)).toEqual(results);
});

const reportsOf = (db: Database) =>
  Promise.all(
    [{}, { per: "category" }, { per: "category", by: "day" }].map(
      async (query) => (await readReport(db, query)).rows,
    ),
  );

/** March is closed. April's file refunds one of its orders, and corrects the other. */
const closedMarch = copiesOf(async ({ db }) => {
  await apply(
    db,
    shopYaml("lines: sum\ndimensions: { category: Category }", {
      updated_at: "Updated",
      tax: "Tax",
      refunded: "Back",
    }),
  );
  const deliver = (updated: string, ...rows: string[]) =>
    load(
      db,
      `When,Updated,Receipt,Category,Total,Tax,Back\n${rows.map((row) => `2026-03-02,${updated},${row}\n`).join("")}`,
      { source: "shop" },
    );
  await deliver("2026-03-02", "a,Food,10,0,", "a,Home,22,2,", "b,Home,33,3,");
  await closePeriod(db, "2026-03", { actor: TESTER, preview: false });
  await deliver("2026-04-03", "a,Food,10,0,", "a,Home,22,2,22", "b,Home,11,1,");
  return reportsOf(db);
});

async function damagedReport(damage: string) {
  const { db, sql, filled: whole } = await closedMarch();
  await sql.unsafe(damage);
  const failing = (await verify(db)).filter((result) => result.differing > 0).map((result) => result.check);
  return { db, failing, whole };
}

test.each([
  ["update countonce.stored_entries set day = day + 1 where kind = 'refund'", ["entries", "report"]],
  ["delete from countonce.stored_entries", ["entries", "report", "periods"]],
  ["update countonce.stored_entries set order_id = 'ghost'", ["entries"]],
  ["update countonce.facts set has_refunds = false", ["facts", "report", "periods"]],
  [
    `update countonce.facts set components = '{"tax":"7"}' where order_id = 'b'`,
    ["facts", "report", "periods"],
  ],
  ["update countonce.stored_entries set undated_cents = 0", ["report"]],
  ["delete from countonce.movements where kind <> 'total'", ["history"]],
  ["update countonce.movements set amount_cents = amount_cents + 1 where account = 'tax'", ["history"]],
  ["update countonce.movements set close_id = 0", ["history"]],
  [
    `update countonce.movements set part_dimensions[1] = '{"category":"Toys"}' where kind = 'sale'`,
    ["history"],
  ],
  ["delete from countonce.sums where kind = 'refund'", ["history", "report"]],
  ["update countonce.sums set account = 'tip' where account = 'tax'", ["history", "report"]],
  ["update countonce.sums set part_amounts[1] = 1 where split = '' and kind = 'sale'", ["history", "report"]],
  ["delete from countonce.sums where 'Food' = any (part_dimensions)", ["report"]],
  ["update countonce.sums set part_orders[1] = 7 where split = 'category'", ["report"]],
  ["update countonce.sums set orders = orders + 1 where split = 'channel'", ["report"]],
])("verify catches damage to the report, and rebuild mends it: %s", async (damage, expected) => {
  const { db, failing, whole } = await damagedReport(damage);
  expect(failing).toEqual(expected);
  await rebuild(db, TESTER);
  expect(await differencesIn(db)).toEqual([]);
  expect(await reportsOf(db)).toEqual(whole);
});

test.each([
  ["delete from countonce.late_entries", ["report", "periods"]],
  ["update countonce.late_entries set amount_cents = 1", ["report", "periods"]],
  ["update countonce.closes set through = '2026-03-01'", ["report", "periods"]],
  ["delete from countonce.closes", ["periods"]],
])("verify catches damage to a closed period, and rebuild refuses: %s", async (damage, expected) => {
  const { db, failing } = await damagedReport(damage);
  expect(failing).toEqual(expected);
  await expect(rebuild(db, TESTER)).rejects.toThrow("the record of closed periods is damaged");
});
