// A month of two providers and a bank, exported in overlapping pieces and loaded in any order. One deposit never comes.
import { requireBatch } from "@countonce/db/reads";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { revert, reviewFindings } from "@countonce/pipeline/operations";
import { readOwed } from "@countonce/pipeline/payouts";
import { readNamed } from "@countonce/pipeline/report";
import { addDays } from "@countonce/pipeline-core";
import { expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";
import { apply, differencesIn, load } from "../support/pipeline.ts";
import { Dice } from "../support/report-feeds.ts";
import { runsOf, seedOr } from "../support/search.ts";

const seed = seedOr(20260401);
const numRuns = runsOf(1);

const [SALES_DAYS, LAST_DAY, DAYS_TO_PAYOUT] = [24, 33, 2];
const FEE = 300;

const SOURCES = [
  "name: shop\nextends: shopify-csv\nexpect_channels: []",
  "name: pay\nextends: shopify-payments\nagainst: { source: shop, by: order }",
  "name: stripe\nextends: stripe-balance\nrole: sales\nexpect_channels: []",
  `name: bank
columns: [Date, Amount, Text]
fields:
  order_id: { from: [Date, Amount, Text], repeats: count }
  ordered_at: Date
  channel: { value: account }
  status: { value: completed }
  currency: { value: AUD }
  amount: Amount
against: { by: payout }`,
];

const HEADERS = {
  shop: "Name,Financial Status,Currency,Taxes,Total,Created at,Cancelled at,Refunded Amount,Payment Method,Source",
  pay: "Transaction Date,Type,Order,Card Brand,Card Source,Payout Status,Payout Date,Available On,Amount,Fee,Net,Checkout,Payment Method Name,Presentment Amount,Presentment Currency,Currency",
  stripe: "id,Type,Source,Amount,Fee,Net,Currency,Created (UTC),Available On (UTC)",
  bank: [],
};
type Name = keyof typeof HEADERS;

const dateOf = (day: number) => addDays("2026-03-15", day);
const money = (cents: number) => (cents / 100).toFixed(2);

/** What happened, and what the books should say of it. Amounts are few, so that many payments and payouts are equal. */
class Month {
  /** Each gives its line in an export that was taken on a day. */
  rows: Record<Name, { day: number; on(taken: number): string }[]> = {
    shop: [],
    pay: [],
    stripe: [],
    bank: [],
  };
  payouts: { source: Name; day: number; cents: number }[] = [];
  debits: Record<string, number> = {};
  hasEqualPayments = false;

  constructor(readonly dice: Dice) {
    for (let day = 0; day < SALES_DAYS; day++) {
      this.#sellInShop(day);
      this.#sellOnStripe(day);
    }
  }

  #post(day: number, debit: string, credit: string, cents: number) {
    for (const [account, own] of [
      [debit, cents],
      [credit, -cents],
    ] as const) {
      const key = `${dateOf(day).slice(0, 7)} ${account}`;
      this.debits[key] = (this.debits[key] ?? 0) + own;
    }
  }

  #payOut(source: Name, tender: string, day: number, cents: number) {
    this.#post(day, "payout", tender, cents);
    if (cents !== 0) this.payouts.push({ source, day, cents });
  }

  /** Its rows have no id, and are pending until their payout. An order may be paid in two equal halves at one moment. */
  #sellInShop(day: number) {
    const [tender, time, paid] = [
      "tender:shopify_payments",
      `${dateOf(day)} 10:00:00 +0000`,
      day + DAYS_TO_PAYOUT,
    ];
    let net = 0;
    const state = (type: string, order: string, cents: number, fee: number) => {
      net += cents - fee;
      this.#post(day, "fee", tender, fee);
      // While it is pending, its payout's day is only a guess.
      const payout = (taken: number) =>
        taken < paid ? `pending,${dateOf(paid - 1)}` : `paid,${dateOf(paid)}`;
      const figures = `${money(cents)},${money(fee)},${money(cents - fee)},,card,${money(Math.abs(cents))},AUD,AUD`;
      this.rows.pay.push({
        day,
        on: (taken) => `${time},${type},${order},visa,online,${payout(taken)},${dateOf(paid)},${figures}`,
      });
    };
    for (let n = this.dice.below(2); n >= 0; n--) {
      const [order, payments] = [`#${day * 10 + n + 1}`, this.dice.oneIn(4) ? 2 : 1];
      this.rows.shop.push({
        day,
        on: () => `${order},paid,AUD,${10 * payments},${110 * payments},${time},,0.00,Shopify Payments,web`,
      });
      this.#post(day, tender, "goods", 10_000 * payments);
      this.#post(day, tender, "tax", 1000 * payments);
      for (let payment = 0; payment < payments; payment++) state("charge", order, 11_000, FEE);
      this.hasEqualPayments ||= payments > 1;
    }
    if (day > 0 && this.dice.oneIn(6)) {
      state("chargeback", `#${day * 10 - 9}`, -11_000, 2500);
      this.#post(day, "dispute", tender, 11_000);
    }
    this.#payOut("pay", tender, paid, net);
  }

  /** Its payouts are rows of their own, and often have the amount of one of the shop's. */
  #sellOnStripe(day: number) {
    const state = (on: number, type: string, cents: number, fee: number) => {
      const line = `txn_${type}${day},${type},${type === "payout" ? "po" : "ch"}_${day},${money(cents)},${money(fee)},${money(cents - fee)},aud,${dateOf(on)} 12:00,${dateOf(on)} 12:00`;
      this.rows.stripe.push({ day: on, on: () => line });
    };
    const refund = this.dice.oneIn(4) ? 2000 : 0;
    state(day, "charge", 11_000, FEE);
    this.#post(day, "tender:stripe", "goods:tax_unknown", 11_000);
    this.#post(day, "fee", "tender:stripe", FEE);
    if (refund) state(day, "refund", -refund, 0);
    this.#post(day, "returns:tax_unknown", "tender:stripe", refund);
    state(day + DAYS_TO_PAYOUT, "payout", FEE + refund - 11_000, 0);
    this.#payOut("stripe", "tender:stripe", day + DAYS_TO_PAYOUT, 11_000 - FEE - refund);
  }

  /** Banks all payouts but one, up to five days later, and returns that one. */
  bank() {
    const lost = this.dice.pick(this.payouts);
    const book = (day: number, cents: number, text: string) =>
      this.rows.bank.push({ day, on: () => `${dateOf(day)},${money(cents)},${text}` });
    for (const payout of this.payouts)
      if (payout !== lost) book(payout.day + this.dice.below(6), payout.cents, "DEPOSIT");
    for (let day = 0; day <= LAST_DAY; day++) book(day, -41, "ACCOUNT FEE");
    return lost;
  }

  /** Whole days. Each piece starts early enough to have, as paid, the rows that were pending in the one before. */
  exportsOf(source: Name) {
    const ends =
      source === "shop" ? [LAST_DAY] : [5 + this.dice.below(8), 14 + this.dice.below(10), LAST_DAY];
    return ends.map((taken, i) => {
      const from =
        i === 0 ? 0 : ends[i - 1] + 1 - (source === "pay" ? DAYS_TO_PAYOUT : 0) - this.dice.below(4);
      const lines = this.rows[source]
        .filter(({ day }) => day >= from && day <= taken)
        .map(({ on }) => on(taken));
      return { source, text: [HEADERS[source], this.dice.shuffled(lines)].flat().join("\n") };
    });
  }
}

test(
  "the one deposit that is missing is the only finding, and the accounts are those of what happened",
  async () => {
    const seen = new Set<string>();
    for (let run = 0; run < numRuns; run++) {
      const about = `seed ${seed + run}`;
      const dice = new Dice(seed + run);
      const month = new Month(dice);
      const lost = month.bank();
      const { db, sql } = await migratedDatabase();
      for (const yaml of SOURCES) await apply(db, `${yaml}\ntime_zone: UTC`);
      const payouts = async () => (await readPage(db, LISTS.payouts, {}, { limit: 1000 })).rows;
      async function deliver({ source, text }) {
        const summary = await load(db, text, {
          source,
          snapshotAt: source === "shop" ? "2026-05-01T00:00:00Z" : undefined,
        });
        expect(summary, about).toMatchObject({ status: "committed", quarantined: 0 });
        return summary;
      }
      async function expectAsFromScratch() {
        const kept = await payouts();
        await sql`update countonce.payout_review set terms = ''`;
        await reviewFindings(db);
        expect(await payouts(), about).toEqual(kept);
      }

      const files = dice.shuffled(
        (Object.keys(HEADERS) as Name[]).flatMap((source) => month.exportsOf(source)),
      );
      const batches: string[] = [];
      for (const file of files) {
        batches.push((await deliver(file)).batch_id ?? "");
        if (dice.oneIn(3)) await expectAsFromScratch();
      }
      const undone = dice.below(files.length);
      await revert(db, await requireBatch(db, batches[undone]), {
        actor: TESTER,
        note: "A slip",
        preview: false,
      });
      await expectAsFromScratch();
      await deliver(files[undone]);
      await expectAsFromScratch();

      const stored = await payouts();
      const key = ({ source, day, cents }) => `${dateOf(day)} ${source} ${cents}`;
      expect(
        stored.map(({ source, day, amount_cents }) => `${day} ${source} ${amount_cents}`),
        about,
      ).toEqual(month.payouts.map(key).sort());
      // Equal payouts cannot be told apart, so the finding may be about another one of that amount.
      const findings = (await readPage(db, LISTS.findings, {})).rows;
      expect(findings, about).toMatchObject([{ kind: "unbanked", ours_cents: BigInt(lost.cents) }]);
      const banked = stored.filter(({ state }) => state === "banked");
      expect(new Set(banked.map(({ line }) => line)).size, about).toBe(stored.length - 1);
      expect(
        banked.filter(({ day, banked_on }) => String(banked_on) < day || String(banked_on) > addDays(day, 5)),
        about,
      ).toEqual([]);

      const { rows } = await readNamed(db, "accounts", { by: "month" });
      const debits = Object.fromEntries(
        rows.map(({ period, account, amount_cents }) => [`${period} ${account}`, Number(amount_cents)]),
      );
      expect(debits, about).toEqual(
        Object.fromEntries(Object.entries(month.debits).filter(([, cents]) => cents !== 0)),
      );
      const owed = (await readOwed(db, { to: "2026-03" })).map(({ owed_cents, stated_cents }) => [
        Number(owed_cents),
        Number(stated_cents),
      ]);
      expect(owed, about).toEqual(
        ["shopify_payments", "stripe"].map((tender) =>
          Array(2).fill(month.debits[`2026-03 tender:${tender}`]),
        ),
      );
      expect(await differencesIn(db), about).toEqual([]);

      if (month.hasEqualPayments) seen.add("equal payments");
      if (month.payouts.some(({ cents }) => cents < 0)) seen.add("a payout below zero");
      if (month.payouts.some((other) => other !== lost && other.cents === lost.cents))
        seen.add("a payout like the lost one");
      if (files.some(({ text }) => text.includes("pending"))) seen.add("pending rows");
    }
    // Or the months were too tame to prove anything.
    expect(seen.size).toBe(4);
  },
  60_000 + numRuns * 30_000,
);
