// A source's first large load builds the source's indexes once its rows are in.

import { LISTS } from "@countonce/pipeline/lists";
import { expect, test } from "vitest";
import { migratedDatabase } from "../support/database.ts";
import { csv, manyEvents } from "../support/events.ts";
import { readPage } from "../support/lists.ts";
import {
  apply,
  differencesIn,
  indexesOf,
  load,
  lockWaiters,
  stagingTablesOf,
  totalsOf,
} from "../support/pipeline.ts";

const LARGE = csv(manyEvents(20_000));
const TOTALS = ["2026-03-01 web AUD 20000 20000000"];

test("it holds up no reader, no new source and no other source's first load, and ends with the same indexes", async () => {
  const { db, sql } = await migratedDatabase();
  // Stops the default source's commit just after its indexes are built.
  await sql.unsafe(`
    create function hold() returns trigger language plpgsql as $$ begin perform pg_advisory_xact_lock(7); return new; end $$;
    create trigger hold before insert on countonce.sums for each row when (new.source_id = 1) execute function hold()`);
  const holder = await sql.reserve();
  await holder`select pg_advisory_lock(7)`;
  const held = load(db, LARGE);
  await expect.poll(() => lockWaiters(db)).toBe(1);

  await apply(db, "name: other");
  expect(await load(db, csv([{}]), { source: "other" })).toMatchObject({ new: 1 });
  expect((await readPage(db, LISTS.ledger, { search: "e1" })).rows).toMatchObject([{ source: "other" }]);
  expect((await readPage(db, LISTS.orders, {})).rows).toMatchObject([{ source: "other" }]);
  await holder`select pg_advisory_unlock(7)`;
  holder.release();

  expect(await held).toMatchObject({ new: 20_000 });
  expect(await indexesOf(db, 1)).toHaveLength(7);
  expect(await indexesOf(db, 1)).toEqual(await indexesOf(db, 3));
});

test("one that is cut off after building its indexes leaves nothing, and loads the next time", async () => {
  const { db, sql } = await migratedDatabase();
  await sql.unsafe(`
    create function cut() returns trigger language plpgsql as
      $$ begin perform pg_terminate_backend(pg_backend_pid()); return new; end $$;
    create trigger cut before insert on countonce.sums for each row execute function cut()`);
  expect(await load(db, LARGE)).toMatchObject({ status: "failed" });
  expect([await totalsOf(db), await indexesOf(db, 1), await stagingTablesOf(db)]).toEqual([[], [], []]);

  await sql`drop function cut cascade`;
  expect(await load(db, LARGE)).toMatchObject({ status: "committed", new: 20_000 });
  expect(await totalsOf(db)).toEqual(TOTALS);
  expect(await differencesIn(db)).toEqual([]);
});

test("after one that added no event, the next is still the first", async () => {
  const { db } = await migratedDatabase();
  expect(await load(db, csv(manyEvents(20_000, { amount_cents: "abc" })))).toMatchObject({
    quarantined: 20_000,
  });
  expect(await load(db, LARGE)).toMatchObject({ new: 20_000 });

  expect(await totalsOf(db)).toEqual(TOTALS);
  expect((await readPage(db, LISTS.quarantine, {})).rows).toEqual([]);
  expect(await indexesOf(db, 1)).toHaveLength(7);
});
