// Orders in four currencies, loads of rates and closes through Postgres, against the model of conversion.
import { closePeriod, reopenPeriod } from "@countonce/pipeline/operations";
import { readRatesOf } from "@countonce/pipeline/rates";
import { readNamed } from "@countonce/pipeline/report";
import { expect, test } from "vitest";
import { AccountBooks } from "../support/accounts-books.ts";
import { asRead, fileOf, filesOf, randomOrder, settingsOf } from "../support/accounts-feeds.ts";
import { TESTER } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";
import { apply, load, loadRatesText } from "../support/pipeline.ts";
import { Conversions, type ConvertedQuery, DIGITS, daysBefore, type Moment } from "../support/rates-model.ts";
import { Dice } from "../support/report-feeds.ts";
import { runsOf, seedOr } from "../support/search.ts";

const seed = seedOr(20260401);
const numRuns = runsOf(1);

const options = { actor: TESTER, note: "A test", preview: false };
const READING = { components: true, tenders: true, edits: true };
const SOLD_IN = ["AUD", "USD", "JPY", "KWD"];
const RATES = ["0.5", "1.5", "2", "0.25", "1.2", "0.307", "3", "151.37", "0.006613", "1.6049382716"];
const FIGURES = {
  report: ["orders", "sales", "refunds", "adjustments", "net", "tax", "net_before_tax", "not_sales"].map(
    (name) => (name === "orders" ? name : `${name}_cents`),
  ),
  accounts: ["account", "amount_cents", "balance_cents"],
};

/** Whole months come from one table, and days from another. */
const QUERIES: Omit<ConvertedQuery, "in">[] = [
  { by: "month" },
  { by: "day", per: "channel" },
  { by: "month", per: "store" },
  { by: "week", per: "store,channel", from: "2025-03-16" },
  { by: "month", per: "channel", from: "2025-03-02", to: "2025-05-10" },
  { by: "week", currency: "USD" },
];

const linesOf = (rows: unknown[][]) =>
  rows
    .filter(([, ...figures]) => figures.some((figure) => String(figure) !== "0"))
    .map((cells) => cells.map(String).join(" "))
    .sort();

async function runHistory(dice: Dice) {
  const { db, sql } = await migratedDatabase();
  await apply(db, settingsOf("web", READING));
  const orders = Array.from({ length: 80 }, (_, n) =>
    randomOrder(dice, "web", `o${n}`).map((event) => ({ ...event, currency: SOLD_IN[n % 4] })),
  );
  const files = filesOf(dice, orders);
  const days = [...new Set(orders.flat().flatMap((event) => [event.orderedAt, event.updatedAt]))].map(
    (time) => time.slice(0, 10),
  );
  const [books, model] = [new AccountBooks(), new Conversions()];
  const closes: Moment["closes"] = [];
  const past: [string, Moment][] = [];
  const now = (): Moment => ({
    postings: books.postings(),
    loads: model.stored.length - 1,
    closes: [...closes],
  });
  let delivered = 0;

  async function loadOrders() {
    const { content, fileName } = fileOf("web", files[delivered++]);
    expect(await load(db, content, { source: "web", fileName })).toMatchObject({ quarantined: 0 });
    books.commit(
      [...new Set(files.slice(0, delivered).flat())].map((event) => asRead(event, READING)),
      () => true,
    );
  }

  /** Leaves out what would be refused: a second rate of a pair in the file, or of a closed day. */
  async function loadRates(rows: string[][]) {
    const [before, given] = [model.stored.at(-1), new Map<string, string>()];
    for (const [day, from, to] of rows) {
      const pair = [`${day} ${from} ${to}`, `${day} ${to} ${from}`];
      if (!pair.some((key) => given.has(key) || (day <= books.closedThrough && before.has(key))))
        given.set(pair[0], dice.pick(RATES));
    }
    const lines = [...given].map(([key, rate]) => [...key.split(" "), rate]);
    await loadRatesText(db, ["date,from,to,rate", ...lines].join("\n"));
    model.stored.push(new Map([...before, ...given]));
  }
  const someRates = () =>
    loadRates(
      Array.from({ length: 70 }, () => [
        daysBefore(dice.pick(days), dice.pick([0, 0, 1, 7, 8])),
        ...dice.shuffled(Object.keys(DIGITS)).slice(0, 2),
      ]),
    );
  const allRates = (age: number) => () =>
    loadRates(days.flatMap((day) => SOLD_IN.map((to) => [daysBefore(day, age), "EUR", to])));

  const close = (through: string) => async () => {
    await closePeriod(db, through, { ...options, accept: true });
    books.close(through);
    closes.push({ through, loads: model.stored.length - 1 });
  };
  async function reopen() {
    await reopenPeriod(db, undefined, options);
    books.reopen();
    closes.pop();
  }

  async function expectGapsAgree() {
    for (const into of ["AUD", "KWD"]) {
      const needs = model.needs(now(), { in: into, by: "day" });
      const behind = await readRatesOf(db, { in: into, of: "accounts" });
      expect(behind.length).toBeGreaterThan(15);
      for (const { day, currency, rate, rate_day, through } of behind) {
        const own = needs.get(`${day} ${currency}`);
        expect([rate_day, through], `${day} ${currency}`).toEqual([
          own?.rateDay ?? null,
          own?.through ?? null,
        ]);
        if (own) expect((Number(rate) * Number(own.under)) / Number(own.over)).toBeCloseTo(1, 8);
      }
      const { day, currency } = behind.find(({ rate }) => rate === null) ?? {};
      if (!day) continue;
      model.seen.add("a refusal");
      await expect(readNamed(db, "accounts", { in: into })).rejects.toThrow(
        `from ${currency} to ${into} for ${day}`,
      );
    }
  }

  async function expectFiguresAgree(moment = now(), as_of = undefined, queries = 3) {
    for (const asked of dice.shuffled(QUERIES).slice(0, queries))
      for (const name of ["report", "accounts"] as const) {
        const query = { ...asked, in: dice.pick(["AUD", "JPY", "KWD"]) };
        const { rows } = await readNamed(db, name, { ...query, as_of });
        const cells = rows.map((row) => [`${row.from} ${row.keys}`, ...FIGURES[name].map((key) => row[key])]);
        expect(new Set(rows.map(({ currency }) => currency))).toEqual(new Set([query.in]));
        expect(linesOf(cells), `${name} ${JSON.stringify(query)} as of ${as_of}`).toEqual(
          linesOf(model[name](moment, query)),
        );
      }
  }
  async function remember() {
    const [{ time }] = await sql`select clock_timestamp() as time`;
    past.push([time, now()]);
  }

  for (const step of [
    ...[loadOrders, loadOrders, allRates(8), expectGapsAgree],
    ...[someRates, remember, close("2025-03-15"), someRates, expectGapsAgree],
    ...[loadOrders, allRates(7), remember, someRates, expectFiguresAgree],
    ...[close("2025-03-31"), someRates, loadOrders, remember, someRates, close("2025-04-30"), someRates],
    ...[loadOrders, expectFiguresAgree, remember, reopen, reopen, someRates, expectFiguresAgree],
  ])
    await step();
  for (const [time, moment] of past) await expectFiguresAgree(moment, time, 1);
  return model.seen;
}

test(
  "converted reports and accounts agree with an independent model through loads and closes",
  async () => {
    const seen = new Set<string>();
    for (let run = 0; run < numRuns; run++)
      for (const what of await runHistory(new Dice(seed + run))) seen.add(what);
    // Or the history was too tame to prove anything.
    const wanted = [
      ...["direct", "inverted", "cross", "unknown tax", "an adjustment", "a cent left over", "a refusal"],
      ...["a gap of 0 days", "a gap of 7 days", "a gap of 8 days", "a half above zero", "a half below zero"],
      ...["a closed day", "an open day"].flatMap((day) => [
        `${day} that kept its rate`,
        `${day} that waited for its rate`,
      ]),
    ];
    expect(wanted.filter((what) => !seen.has(what))).toEqual([]);
  },
  60_000 + numRuns * 60_000,
);
