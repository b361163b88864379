import { closeDatabase, openDatabase } from "@countonce/db";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { bySocket, migratedDatabase } from "../support/database.ts";
import { modelRow } from "../support/model-rows.ts";
import { differencesIn } from "../support/pipeline.ts";
import { runsOf, seedOr } from "../support/search.ts";
import { changesBetween, describeChanges, Shop, type Step } from "./repair-shop.ts";

const seed = seedOr(20260303);
const numRuns = runsOf(6);

const row = modelRow("abcdef", ["0", "100", "250", "999", "-5", "abc"]);

// Files draw from one pool, so that they overlap; steps draw from few files, so that reverted ones come again.
const files = fc.array(row, { minLength: 12, maxLength: 12 }).chain((pool) =>
  fc.array(fc.array(fc.constantFrom(...pool), { minLength: 1, maxLength: 5 }), {
    minLength: 6,
    maxLength: 6,
  }),
);

const WEIGHTS = {
  ingest: 6,
  replay: 2,
  revert: 4,
  keep: 1,
  take: 4,
  fix: 4,
  dismiss: 2,
  reopen: 1,
  reload: 3,
  prune: 1,
};

const step = fc.record({
  action: fc.constantFrom(
    ...Object.entries(WEIGHTS).flatMap(([action, weight]) => Array(weight).fill(action)),
  ),
  second: fc.constantFrom(false, false, false, false, false, true),
  policy: fc.constantFrom("reject-batch", "quarantine-row"),
  pick: fc.nat(999),
  flip: fc.boolean(),
  preview: fc.constantFrom(false, false, true),
});

/** A database whose batches of so many rows take the plans of large ones: a source's first, and a scan. */
async function scanningFrom(rows: string) {
  const { name, sql, url } = await migratedDatabase();
  await sql.unsafe(`alter database ${name} set countonce.scan_from_rows = '${rows}'`);
  const own = { db: openDatabase(bySocket(url)), hasScanned: false };
  onTestFinished(() => closeDatabase(own.db, 0));
  own.db.$transactions.$client.options.debug = (_connection, text) => {
    own.hasScanned ||= text.includes("_judged as");
  };
  return own;
}

test(
  "under each plan, random loads, decisions and repairs agree with an independent model",
  async () => {
    const databases = [await scanningFrom(""), await scanningFrom("1")];
    const seen = new Set<string>();
    let [histories, sources] = [0, 0];

    await fc.assert(
      fc.asyncProperty(
        files,
        fc.array(step, { minLength: 40, maxLength: 40 }),
        async (pool, steps: (Step & { second: boolean })[]) => {
          const { db } = databases[histories++ % 2];
          const shops = [0, 1].map(() => new Shop(db, `shop-${sources++}`, pool));
          for (const shop of shops) await shop.create();
          const history: { run: number; totals: string[][] }[] = [];
          for (const step of steps) {
            const which = Number(step.second);
            const shop = shops[which];
            const before = shop.model.totals();
            const done = await shop[step.action](step);
            if (!done) continue;
            if (done === "pruned") for (const each of shops) each.notePrune();
            await shop.expectAgreement();
            if (typeof done === "string") {
              seen.add(`${step.action} ${done}`);
              continue;
            }
            seen.add(`${step.action} ${done.status}`);
            if (done.withdrawn > 0) seen.add(`${step.action} withdrew`);
            if (done.restored > 0) seen.add("revert restored");
            const { rows: changes } = await readPage(db, LISTS.changes, { run: String(done.run_id) });
            expect(describeChanges(changes)).toEqual(changesBetween(before, shop.model.totals()));
            expect(done.groups_changed).toBe(changes.length);
            history.push({ run: done.run_id, totals: shops.map(({ model }) => model.totals()) });
          }
          for (const [which, shop] of shops.entries()) {
            await shop.expectAgreement();
            for (const { run, totals } of history) expect(await shop.totalsAt(run)).toEqual(totals[which]);
          }
        },
      ),
      { seed, numRuns, endOnFailure: true, unbiased: true },
    );
    for (const { db } of databases) expect(await differencesIn(db)).toEqual([]);

    // Or the sequences were too tame to prove anything.
    expect(databases.map(({ hasScanned }) => hasScanned)).toEqual([false, true]);
    expect([...seen]).toEqual(
      expect.arrayContaining([
        "ingest committed",
        "ingest rejected",
        "replay committed",
        "revert withdrew",
        "revert restored",
        "keep committed",
        "take withdrew",
        "fix committed",
        "fix refused",
        "dismiss decided",
        "reopen decided",
        "reload reloaded",
        "prune pruned",
      ]),
    );
  },
  180_000 + numRuns * 20_000,
);
