import { expect, test } from "vitest";
import { type EntryEvent, entriesOf, entryRulesOf, type Part, type Refund } from "../src/index.ts";

/** An order of 1000 on 1 March, as it was stated on this day. */
function statedOn(day: string, refunds: Refund[], parts?: Part[]): EntryEvent {
  return {
    day: "2026-03-01",
    channel: "web",
    currency: "AUD",
    status: "completed",
    updated_at: `2026-${day}T00:00:00Z`,
    amount_cents: refunds.reduce((left, refund) => left - BigInt(refund.amount_cents), 1000n),
    components: null,
    refunds: refunds.length > 0 ? JSON.stringify(refunds) : null,
    dimensions: null,
    parts: parts ? JSON.stringify(parts) : null,
  };
}

const refundsOf = (...events: EntryEvent[]) =>
  entriesOf([statedOn("03-01", []), ...events], entryRulesOf({})).slice(1);
const daysOf = (...events: EntryEvent[]) =>
  refundsOf(...events).map(({ day, amount_cents }) => `${day} ${amount_cents}`);

const DATED = { amount_cents: "300", at: "2026-03-09T00:00:00Z" };

test("a sum that a list gives a time to is not counted again when more is paid back later", () => {
  expect(
    daysOf(
      statedOn("03-10", [{ amount_cents: "300" }]),
      statedOn("04-10", [DATED]),
      statedOn("05-10", [DATED, { amount_cents: "200" }]),
    ),
  ).toEqual(["2026-03-09 -300", "2026-05-10 -200"]);
});

test("a sum that is taken back keeps its day, also beside a refund that has a time", () => {
  expect(daysOf(statedOn("04-10", [DATED, { amount_cents: "200" }]), statedOn("05-10", [DATED]))).toEqual([
    "2026-03-09 -300",
    "2026-04-10 -200",
    "2026-05-10 200",
  ]);
});

test("a line's refund follows a correction of its values", () => {
  const refundedIn = (day: string, category: string) =>
    statedOn(
      day,
      [{ amount_cents: "100", parts: [{ dimensions: { category }, amount_cents: "100" }] }],
      [
        { dimensions: { category }, amount_cents: "600" },
        { dimensions: { category: "Toys" }, amount_cents: "400" },
      ],
    );
  const refunds = refundsOf(refundedIn("03-10", "Fod"), refundedIn("04-10", "Food"));
  expect(refunds.map(({ day, parts }) => [day, JSON.parse(parts as string)])).toEqual([
    ["2026-03-10", [{ dimensions: { category: "Food" }, amount_cents: "-100" }]],
  ]);
});
