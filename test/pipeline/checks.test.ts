import { ASSERTION_DESCRIPTIONS } from "@countonce/pipeline-core";
import { expect, test } from "vitest";
import { migratedDatabase } from "../support/database.ts";
import { csv, manyEvents } from "../support/events.ts";
import { load, totalsOf } from "../support/pipeline.ts";

/** Makes the database change, or drop, a row that is being inserted. */
const onInsert = (table: string, action: string) => `
  create function spoil() returns trigger language plpgsql as $$ begin ${action}; return new; end $$;
  create trigger spoil before insert on countonce.${table} for each row execute function spoil()`;
const ofNewEvent = (action: string) => `if new.event_id = 'e2' then ${action}; end if`;

test.each([
  ["a new event's amount", "events_in_ledger", onInsert("ledger", ofNewEvent("new.amount_cents = 1"))],
  ["a new event's hash", "events_in_ledger", onInsert("ledger", ofNewEvent("new.hash = sha256('')"))],
  ["a new event", "events_in_ledger", onInsert("ledger", ofNewEvent("return null"))],
  ["an ignored event's amount", "events_in_ledger", "update countonce.ledger set amount_cents = 1"],
  [
    "an ignored event",
    "events_in_ledger",
    onInsert("run_rows", "delete from countonce.ledger where event_id = 'e0'"),
  ],
  ["a new order's fact", "orders_have_winner", onInsert("facts", ofNewEvent("return null"))],
  ["an ignored event's fact", "orders_have_winner", "update countonce.facts set updated_at = null"],
  ["a quarantine record", "quarantine_recorded", onInsert("quarantine_records", "return null")],
  ["a group's amount", "groups_out_of_step", onInsert("sums", "new.amount_cents = 1")],
])("damage to %s fails the check %s, and nothing is loaded", async (_, check, damage) => {
  const { db, sql } = await migratedDatabase();
  await load(db, csv(manyEvents(1)));
  await sql.unsafe(damage);
  const summary = await load(db, csv([...manyEvents(4), { event_id: "bad", amount_cents: "abc" }]));

  expect(summary).toMatchObject({
    status: "failed",
    error: { code: "check_failed", message: expect.stringContaining(ASSERTION_DESCRIPTIONS[check]) },
  });
  expect(await totalsOf(db)).toEqual(["2026-03-01 web AUD 1 1000"]);
});
