import { verify } from "@countonce/pipeline/verify";
import { expect, test } from "vitest";
import { migratedDatabase } from "../support/database.ts";
import { csv, manyEvents } from "../support/events.ts";
import { load } from "../support/pipeline.ts";

test.each([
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
  [
    "update countonce.facts set amount_cents = 1 where order_id = 'o0'",
    ["facts", "groups"],
    "amount_cents is 1, but the ledger gives 1000",
  ],
  [
    "delete from countonce.facts where order_id = 'o0'",
    ["facts", "groups"],
    "order o0: it has ledger events but no fact",
  ],
  [
    "update countonce.groups set amount_cents = amount_cents + 1",
    ["groups", "history"],
    "3 and 3001, but the order facts give 3 and 3000",
  ],
  ["delete from countonce.groups", ["groups", "history"], "2026-03-01 web AUD"],
  ["delete from countonce.group_changes", ["history"], "its changes add up to 0 and 0"],
])("verify catches: %s", async (damage, failing, says) => {
  const { db, sql } = await migratedDatabase();
  await load(db, csv([...manyEvents(3), { event_id: "old", updated_at: "" }]));
  await sql.unsafe(damage);

  const results = await verify(db);
  expect(results.filter((result) => result.differing > 0).map((result) => result.check)).toEqual(failing);
  expect(results.flatMap((result) => result.examples).join("\n")).toContain(says);
});
