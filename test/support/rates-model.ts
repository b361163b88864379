// Conversion as docs/currencies.md states it, in fractions of BigInts. It shares no code with the product.
import { bookedAccount, centsOf, FIGURES, isTender, keysOf, reportFiguresOf } from "./accounts-books.ts";
import type { Posting } from "./accounts-model.ts";
import { groupsOf, sum } from "./report-model.ts";

/** Rates by `day from to`. */
export type Rates = Map<string, string>;

/** All that a figure depends on, at one moment. */
export interface Moment {
  postings: Posting[];
  /** How many loads of rates there had been, then and at each standing close. */
  loads: number;
  closes: { through: string; loads: number }[];
}

export interface ConvertedQuery {
  in: string;
  by: "day" | "week" | "month";
  per?: string;
  from?: string;
  to?: string;
  currency?: string;
}

export const DIGITS = { AUD: 2, EUR: 2, GBP: 2, JPY: 0, KWD: 3, USD: 2 };

export const daysBefore = (day: string, days: number) =>
  new Date(Date.parse(day) - days * 86_400_000).toISOString().slice(0, 10);

function legOf(rates: Rates, day: string, from: string, to: string) {
  const [direct, inverse] = [rates.get(`${day} ${from} ${to}`), rates.get(`${day} ${to} ${from}`)];
  if (!direct && !inverse) return undefined;
  const [whole, decimals = ""] = (direct ?? inverse).split(".");
  const [digits, scale] = [BigInt(whole + decimals), 10n ** BigInt(decimals.length)];
  return direct
    ? { over: digits, under: scale, way: "direct" }
    : { over: scale, under: digits, way: "inverted" };
}

function rateAmong(rates: Rates, day: string, from: string, to: string) {
  for (let age = 0; age <= 7; age++) {
    const rateDay = daysBefore(day, age);
    const leg = legOf(rates, rateDay, from, to);
    if (leg) return { ...leg, age, rateDay, through: null };
    for (const through of Object.keys(DIGITS)) {
      const [a, b] = [legOf(rates, rateDay, from, through), legOf(rates, rateDay, through, to)];
      if (a && b)
        return { over: a.over * b.over, under: a.under * b.under, way: "cross", age, rateDay, through };
    }
  }
}

const total = (values: bigint[]) => values.reduce((a, b) => a + b, 0n);
const ownDay = ({ day, corrects = day }: Posting) => corrects;

export class Conversions {
  /** The rates that stood after each number of loads. */
  readonly stored: Rates[] = [new Map()];
  /** The cases that the figures have met. */
  readonly seen = new Set<string>();

  rateOf({ loads, closes }: Moment, day: string, from: string, to: string) {
    const close = closes.find(({ through }) => through >= day);
    const rates = this.stored.slice(close?.loads ?? loads).map((stored) => rateAmong(stored, day, from, to));
    const rate = rates.find(Boolean);
    const [when, latest] = [close ? "a closed day" : "an open day", rates.at(-1)];
    if (!rate && rateAmong(this.stored.at(-1), daysBefore(day, 1), from, to))
      this.seen.add("a gap of 8 days");
    if (!rate) return undefined;
    this.seen.add(rate.way).add(`a gap of ${rate.age} days`);
    if (!rates[0]) this.seen.add(`${when} that waited for its rate`);
    if (rate.over * latest.under !== latest.over * rate.under) this.seen.add(`${when} that kept its rate`);
    return rate;
  }

  /** The days and currencies that the query has postings of, each with its rate or none. */
  needs(moment: Moment, query: ConvertedQuery) {
    const foreign = this.#picked(moment, query).filter(({ currency }) => currency !== query.in);
    return new Map(
      groupsOf(foreign, (posting) => ownDay(posting) + posting.currency).map(([first]) => [
        `${ownDay(first)} ${first.currency}`,
        this.rateOf(moment, ownDay(first), first.currency, query.in),
      ]),
    );
  }

  report(moment: Moment, query: ConvertedQuery) {
    const postings = this.#picked(moment, query).filter((posting) => !isTender(posting));
    return this.#rowsOf(postings, query).map(({ place, days }) => {
      const figure = (of: (own: Posting[]) => number) =>
        total(days.map((own) => this.#convert(moment, own[0], of(own), query.in)));
      const [sales, refunds, adjustments, notSales] = ["sales", "refunds", "adjustments", "not_sales"].map(
        (name) => figure((own) => reportFiguresOf(own)[`${name}_cents`]),
      );
      const net = sales - refunds + adjustments;
      // Amounts of unknown tax that cancel out leave it known. Those of two days do so only if they need no rate.
      const apart = groupsOf(days.flat(), (own) =>
        own.currency === query.in ? "" : this.#dayKey(own, query),
      );
      const isKnown = apart.every((own) => reportFiguresOf(own).tax_cents !== null);
      const tax = isKnown ? figure((own) => sum(own.map(FIGURES.tax_cents))) : null;
      if (!isKnown) this.seen.add("unknown tax");
      const orders = reportFiguresOf(days.flat()).orders;
      return [place, orders, sales, refunds, adjustments, net, tax, isKnown ? net - tax : null, notSales];
    });
  }

  accounts(moment: Moment, query: ConvertedQuery) {
    const postings = this.#picked(moment, { ...query, from: undefined });
    const converted = groupsOf(postings, (posting) => this.#dayKey(posting, query)).flatMap((day) => {
      const debits = groupsOf(day, bookedAccount).map((own) => ({
        ...own[0],
        account: bookedAccount(own[0]),
        cents: Number(this.#convert(moment, own[0], sum(own.map(centsOf)), query.in)),
      }));
      const left = sum(debits.map(centsOf));
      if (left !== 0) this.seen.add("a cent left over");
      return [...debits, { ...day[0], account: "rounding", cents: -left }];
    });
    return groupsOf(converted, (debit) => `${keysOf(debit, query.per)} ${debit.account}`).flatMap((own) => {
      const shown = own.filter(({ day }) => day >= (query.from ?? ""));
      return this.#rowsOf(shown, query).flatMap(({ place, days }) => {
        const last = days
          .flat()
          .map(({ day }) => day)
          .sort()
          .at(-1);
        const amount = sum(days.flat().map(centsOf));
        const balance = sum(own.filter(({ day }) => day <= last).map(centsOf));
        return amount === 0 ? [] : [[place, own[0].account, amount, balance]];
      });
    });
  }

  #picked({ postings }: Moment, { from = "", to = "9", currency }: ConvertedQuery) {
    return postings.filter(
      (own) => own.day >= from && own.day <= to && (currency ?? own.currency) === own.currency,
    );
  }

  /** What is summed before it is converted. */
  #dayKey(posting: Posting, { per }: ConvertedQuery) {
    return `${keysOf(posting, per)} ${posting.day} ${ownDay(posting)} ${posting.currency}`;
  }

  /** A row is named by its first day that was asked for, and its keys. */
  #rowsOf(postings: Posting[], query: ConvertedQuery) {
    const placeOf = (posting: Posting) => {
      const { day } = posting;
      const monday = daysBefore(day, (new Date(day).getUTCDay() + 6) % 7);
      const first = { day, week: monday, month: `${day.slice(0, 7)}-01` }[query.by];
      return `${first < (query.from ?? "") ? query.from : first} ${keysOf(posting, query.per)}`;
    };
    return groupsOf(postings, placeOf).map((row) => ({
      place: placeOf(row[0]),
      days: groupsOf(row, (posting) => this.#dayKey(posting, query)),
    }));
  }

  #convert(moment: Moment, posting: Posting, cents: number, into: string) {
    if (cents === 0 || posting.currency === into) return BigInt(cents);
    const rate = this.rateOf(moment, ownDay(posting), posting.currency, into);
    const over = BigInt(Math.abs(cents)) * rate.over * 10n ** BigInt(DIGITS[into]);
    const under = rate.under * 10n ** BigInt(DIGITS[posting.currency]);
    const twiceTheRest = 2n * (over % under);
    if (twiceTheRest === under) this.seen.add(`a half ${cents < 0 ? "below" : "above"} zero`);
    if (posting.corrects) this.seen.add("an adjustment");
    return BigInt(Math.sign(cents)) * (over / under + (twiceTheRest >= under ? 1n : 0n));
  }
}
