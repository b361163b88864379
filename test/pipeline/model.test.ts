import { readDoubts } from "@countonce/pipeline/attention";
import fc from "fast-check";
import { expect, test } from "vitest";
import { migratedDatabase } from "../support/database.ts";
import { csv, manyEvents } from "../support/events.ts";
import { Model } from "../support/model.ts";
import { modelRow } from "../support/model-rows.ts";
import { apply, differencesIn, load, totalsOf } from "../support/pipeline.ts";
import { runsOf } from "../support/search.ts";

const row = modelRow("abcdefghijklmnop", ["0", "100", "250", "999", "abc"]);

// Batches draw from one pool, so that they overlap and repeat each other's bad rows.
const history = fc.array(row, { minLength: 12, maxLength: 24 }).chain((pool) =>
  fc.array(
    fc.record({
      rows: fc.array(fc.constantFrom(...pool), { minLength: 1, maxLength: 9 }),
      policy: fc.constantFrom("reject-batch", "quarantine-row"),
    }),
    { minLength: 6, maxLength: 10 },
  ),
);

/** Loads each history into a source of its own. Every file ends in `padding` events of a later day, which the model is spared. */
async function compareWithModel(histories: number, padding: number, seed: number) {
  const padded = manyEvents(padding, { ordered_at: "2026-12-31T10:00:00Z" }, "padding");
  const { db } = await migratedDatabase();
  const statuses = new Set();
  let sources = 0;
  await fc.assert(
    fc.asyncProperty(history, async (batches) => {
      const source = `shop-${sources++}`;
      await apply(db, `name: ${source}`);
      const model = new Model();
      let hasPadding = false;
      for (const { rows, policy } of batches) {
        const summary = await load(db, csv([...rows, ...padded]), { source, policy });
        if (padding > 0 && summary.status === "committed") {
          for (const count of ["input_rows", "accepted", hasPadding ? "ignored" : "new"])
            summary[count] -= padding;
          hasPadding = true;
        }
        expect(summary).toMatchObject(model.apply(rows, policy));
        const paddingTotals = hasPadding ? [`2026-12-31 web AUD ${padding} ${padding * 1000}`] : [];
        expect(await totalsOf(db, source)).toEqual([...model.totals(), ...paddingTotals]);
        statuses.add(summary.status);
      }
      const open = (await readDoubts(db, { source })).find(({ kind }) => kind === "open_problems");
      expect(open?.count ?? 0).toBe(model.openProblems());
    }),
    { seed, numRuns: histories, endOnFailure: true },
  );

  expect(statuses).toEqual(new Set(["committed", "rejected"]));
  expect(await differencesIn(db)).toEqual([]);
}

test("random batches give the summaries, totals and quarantine of an independent model", () =>
  compareWithModel(runsOf(6), 0, 20260301));

// The first history of this seed has ten batches, with new and ignored events, rejections and quarantined conflicts.
test("so do batches that are large enough to be joined to the ledger in one scan", () =>
  compareWithModel(runsOf(1), 20_000, 20260302));
