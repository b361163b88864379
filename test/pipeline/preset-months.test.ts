import { LISTS } from "@countonce/pipeline/lists";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { PRESET_NAMES } from "../../packages/pipeline-core/src/vendors/presets.ts";
import { createMigratedDatabase, type TestDatabase } from "../support/database.ts";
import { readPage } from "../support/lists.ts";
import { monthsOf } from "../support/months.ts";
import { apply, differencesIn, load } from "../support/pipeline.ts";
import { askedIn, propose } from "../support/shop.ts";
import { LIVES } from "../support/vendor-lives.ts";

let database: TestDatabase;
let sources = 0;

beforeAll(async () => {
  database = await createMigratedDatabase();
});
afterAll(() => database.drop());

// A bank has no sales.
describe.each(PRESET_NAMES.filter((name) => !name.startsWith("bank-")))("%s", (preset) => {
  test.each(LIVES[preset])(
    "$name, in either order of arrival",
    async ({ files, months, quarantined = [] }) => {
      const { db } = database;
      const deliveries = files.map((file) => (typeof file === "string" ? [file] : file));
      for (const order of deliveries.length > 1 ? [deliveries, deliveries.toReversed()] : [deliveries]) {
        const source = `shop-${++sources}`;
        const proposal = await propose(order[0][0], { name: source, time_zone: "UTC", currency: "AUD" });
        expect([proposal.preset, askedIn(proposal)]).toEqual([preset, []]);
        const advice = proposal.questions.some(({ question }) => question.includes("better source of sales"));
        expect(advice).toBe(/^amazon-(orders|report)/.test(preset));
        // As checks, the sources may state the same money.
        await apply(db, `${proposal.yaml}\nrole: check\nposts: true`);
        for (const [content, snapshotAt] of order)
          expect(await load(db, content, { source, snapshotAt })).toMatchObject({
            status: "committed",
            tied_revisions: 0,
          });
        const { rows } = await readPage(db, LISTS.quarantine, { source });
        expect(rows.map(({ reason }) => reason)).toEqual(quarantined);
        expect(await monthsOf(db, { source })).toEqual(months);
      }
    },
  );
});

test("all of that verifies", async () => {
  expect(await differencesIn(database.db)).toEqual([]);
});
