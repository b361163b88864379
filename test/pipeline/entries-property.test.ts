// Thousands of orders, from their files to their entries, against the accounts' model. It needs no database.
import { compareRank, type Entry, entriesOf, entryRulesOf, type Part } from "@countonce/pipeline-core";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { expect, test } from "vitest";
import { centsOf, FIGURES, sumsBy } from "../support/accounts-books.ts";
import { asRead, fileOf, filesOf, KINDS, randomOrder, settingsOf } from "../support/accounts-feeds.ts";
import { type Posting, postingsOf, unbalanced } from "../support/accounts-model.ts";
import { Dice } from "../support/report-feeds.ts";
import { runsOf, seedOr } from "../support/search.ts";
import { candidatesOf } from "../support/validate.ts";

const seed = seedOr(20260401);
const orderCount = runsOf(400);

/** An entry, or one of its parts, in the model's form. It states neither its goods nor its unknown tender. */
function spelledOut(entry: Entry, { amount_cents, components, dimensions }) {
  const kind = entry.kind === "refund" ? "refund" : "sale";
  const goods = `${kind === "sale" ? "goods" : "returns"}${entry.components.tax === undefined ? ":tax_unknown" : ""}`;
  const moves = Object.entries<bigint>(components).map(([account, cents]) =>
    account.startsWith("tender:") ? [account, "tender:unknown", cents] : [goods, account, cents],
  );
  return [["tender:unknown", goods, amount_cents], ...moves].flatMap(([debit, credit, cents]) => [
    { kind, day: entry.day, values: dimensions, account: debit, cents: Number(cents) },
    { kind, day: entry.day, values: dimensions, account: credit, cents: -Number(cents) },
  ]) as Posting[];
}

const wholeOf = (entry: Entry) => spelledOut(entry, { ...entry, dimensions: JSON.parse(entry.dimensions) });
const partsOf = (entry: Entry) =>
  JSON.parse(entry.parts)?.flatMap((part: Part) =>
    spelledOut(entry, { ...part, components: { ...part.components, tax: part.tax_cents ?? 0 } }),
  ) ?? wholeOf(entry);

const summaryOf = (wholes: Posting[], parts: Posting[]) => ({
  accounts: sumsBy(wholes, ({ day, kind, values, account }) => [day, kind, values.store, account], centsOf),
  byItem: Object.values(FIGURES).map((figure) =>
    sumsBy(parts, ({ day, kind, values }) => [day, kind, values.category || null], figure),
  ),
});

test.each(KINDS.flatMap((kind) => [false, true].map((edits) => ({ kind, edits }))))(
  "each entry of a $kind source has the model's accounts, which come to zero (edits: $edits)",
  async ({ kind, edits }) => {
    const dice = new Dice(seed + Number(edits));
    const reading = { components: true, tenders: true, edits };
    const settings = parseSourceFile(settingsOf(kind, reading), "source.yaml").settings.reading;
    const orders = Array.from({ length: orderCount }, (_, n) => randomOrder(dice, kind, `o${n}`));
    const ledger = new Map();
    for (const file of filesOf(dice, orders))
      for (const candidate of await candidatesOf(fileOf(kind, file).content, settings)) {
        if (candidate.kind !== "valid") expect.unreachable(JSON.stringify(candidate));
        const { fields, optional, day } = candidate;
        const numbers = { version: BigInt(fields.version), amount_cents: BigInt(fields.amount_cents) };
        ledger.set(fields.event_id, { ...fields, ...optional, ...numbers, day });
      }

    const refunded = new Set<string>();
    for (const events of orders) {
      // Whatever has arrived so far, in any order.
      const arrived = dice.shuffled(events).slice(dice.oneIn(2) ? 0 : dice.below(events.length));
      const postings = postingsOf(
        arrived.map((event) => asRead(event, reading)),
        edits,
      );
      expect(unbalanced(postings)).toEqual([]);
      const entries = entriesOf(
        arrived.map(({ id }) => ledger.get(id)).sort(compareRank),
        entryRulesOf(settings),
      );
      expect(summaryOf(entries.flatMap(wholeOf), entries.flatMap(partsOf)), JSON.stringify(arrived)).toEqual(
        summaryOf(postings, postings),
      );
      for (const { kind, account, cents } of postings)
        if (kind === "refund" && cents !== 0) refunded.add(`${account} ${cents > 0 ? "debit" : "credit"}`);
    }

    // Or the orders were too tame to prove anything. A refund that fails posts to the other side.
    const accounts = ["returns", "returns:tax_unknown", "tax", "discount", "tip", "gift_card"]
      .concat(["card", "gift_card", "unknown"].map((name) => `tender:${name}`))
      .concat(kind === "till" ? [] : ["shipping", "rounding", "marketplace_tax"]);
    const wanted = accounts.flatMap((account) => [`${account} debit`, `${account} credit`]);
    expect(wanted.filter((what) => !refunded.has(what))).toEqual([]);
  },
);
