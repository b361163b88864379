// Each row is a step from one balance to another: a row of 20 with a balance of 120 goes from 100 to 120. In a whole file
// every balance that a step reaches is one that another leaves, except the first and the last. That holds whatever the
// order of the rows, so a file that lists the rows of one second in another order is not refused.

import { CountonceError } from "../errors.ts";
import type { AmountRule } from "../mapping/amount-rule.ts";
import { minorDigits } from "../values/currency.ts";
import { quote } from "../values/value.ts";
import { majorUnits } from "../words/money.ts";
import type { StatementCheck, StatementLine } from "./statement-line.ts";

interface Step {
  line: number;
  time: string | undefined;
  before: bigint;
  after: bigint;
}

/** Neighbours in the file, of which the later does not start where the earlier ends. */
type Break = [earlier: Step, later: Step];

/** The balances at one end of a statement. Any row of its first or last time may be the very first or last. */
interface End {
  time: string;
  balances: bigint[];
}

/** Enough to find the true one among those that only come of the rows' order. */
const BREAKS_KEPT = 10_000;
/** Bounds the memory. A file that is so far out of order is taken not to be whole. */
const MOST_UNMATCHED = 1_000_000;

/** One currency's rows, taken to be in one direction. That matters only for rows with no balance, and for the message. */
class Chain {
  /** How many neighbours do follow each other. */
  links = 0;
  readonly #isNewestFirst: boolean;
  /** For each balance, the steps that reach it less those that leave it, unless that is 0. */
  readonly #unmatched = new Map<bigint, number>();
  readonly #breaks: Break[] = [];
  #first: Step | undefined;
  #last: Step | undefined;
  #earliest: End | undefined;
  #latest: End | undefined;
  /** A row with no balance is part of the next step in time. Oldest first that is to come, and newest first it is `#open`. */
  #unstated = 0n;
  #open: Step | undefined;

  constructor(isNewestFirst: boolean) {
    this.#isNewestFirst = isNewestFirst;
  }

  add({ line, time, balance }: StatementLine, cents: bigint): void {
    if (balance !== undefined) {
      this.#close();
      this.#open = { line, time, before: balance - cents - this.#unstated, after: balance };
      this.#unstated = 0n;
    } else if (!this.#isNewestFirst) this.#unstated += cents;
    else if (this.#open) this.#open.before -= cents;
  }

  /** Where rows are missing, or undefined. Each row that cannot be read explains one gap, and is quarantined. */
  findBreak(unreadable: number): Break | undefined {
    this.#close();
    const unmatched = this.#unmatched;
    let gaps = -1;
    for (const count of unmatched.values()) gaps += Math.max(0, count);
    const isInBounds = unmatched.size < MOST_UNMATCHED;
    if (isInBounds && gaps <= unreadable && (unreadable > 0 || this.#hasItsEnds())) return undefined;
    const weight = ([earlier, later]: Break): number =>
      Number((unmatched.get(earlier.after) ?? 0) > 0) + Number((unmatched.get(later.before) ?? 0) < 0);
    return this.#breaks.toSorted((a, b) => weight(b) - weight(a))[0];
  }

  /**
   * Whether what is unmatched is the statement's opening and closing balance. An account that starts and ends at 0 has
   * nothing unmatched, so there the two sides of a missing row would pass for them.
   */
  #hasItsEnds(): boolean {
    const [openings, closings] = [new Set(this.#earliest?.balances), new Set(this.#latest?.balances)];
    // A bank may list lines as it booked them, under the days on which they were made.
    const [start, end] = this.#isNewestFirst ? [this.#last, this.#first] : [this.#first, this.#last];
    if (start && end && (start.time ?? "") <= (end.time ?? "")) {
      openings.add(start.before);
      closings.add(end.after);
    }
    return this.#unmatched.size === 0
      ? [...openings].some((balance) => closings.has(balance))
      : [...this.#unmatched].every(([balance, count]) => (count > 0 ? closings : openings).has(balance));
  }

  #close(): void {
    const [step, last] = [this.#open, this.#last];
    if (!step) return;
    this.#open = undefined;
    this.#first ??= step;
    this.#last = step;
    if (last) {
      const pair: Break = this.#isNewestFirst ? [step, last] : [last, step];
      if (pair[0].after === pair[1].before) this.links++;
      else if (this.#breaks.length < BREAKS_KEPT) this.#breaks.push(pair);
    }
    this.#count(step.before, -1);
    this.#count(step.after, 1);
    const { time } = step;
    if (time === undefined) return;
    if (!this.#earliest || time < this.#earliest.time) this.#earliest = { time, balances: [] };
    if (!this.#latest || time > this.#latest.time) this.#latest = { time, balances: [] };
    if (time === this.#earliest.time) this.#earliest.balances.push(step.before);
    if (time === this.#latest.time) this.#latest.balances.push(step.after);
  }

  #count(balance: bigint, change: number): void {
    if (this.#unmatched.size >= MOST_UNMATCHED) return;
    const count = (this.#unmatched.get(balance) ?? 0) + change;
    if (count === 0) this.#unmatched.delete(balance);
    else this.#unmatched.set(balance, count);
  }
}

/** Holds a file's rows against `fields.balance`, for each currency. Rows under a repeated header are a statement of their own. */
export class RunningBalance implements StatementCheck {
  readonly #rule: AmountRule;
  readonly #chains = new Map<string, Chain[]>();
  #part: number | undefined;
  #unreadable = 0;

  constructor(rule: AmountRule) {
    this.#rule = rule;
  }

  add(row: StatementLine): void {
    const { currency, cents, part } = row;
    if (currency !== undefined && part !== this.#part) {
      this.judge();
      this.#part = part;
    }
    if (cents === null || currency === undefined || minorDigits(currency) === undefined) {
      this.#unreadable++;
      return;
    }
    if (!this.#chains.has(currency)) this.#chains.set(currency, [new Chain(false), new Chain(true)]);
    for (const chain of this.#chains.get(currency) ?? []) chain.add(row, cents);
  }

  judge(): void {
    for (const [currency, chains] of this.#chains) {
      const found = chains.map((chain) => ({ at: chain.findBreak(this.#unreadable), links: chain.links }));
      const [likelier] = found.sort((a, b) => b.links - a.links);
      if (likelier?.at && found.every(({ at }) => at)) throw this.#refusal(likelier.at, currency);
    }
    this.#chains.clear();
    this.#unreadable = 0;
  }

  #refusal([earlier, later]: Break, currency: string): CountonceError {
    const [stated, start, moved, expected] = [
      later.after,
      earlier.after,
      later.after - later.before,
      earlier.after + later.after - later.before,
    ].map((cents) => majorUnits(cents, currency));
    const { options, column = "" } = this.#rule;
    const remove =
      options.optional && column
        ? `the column ${quote(column)} from the file`
        : "`fields.balance` from the source";
    return new CountonceError(
      "total_disagrees",
      `Line ${later.line} gives a balance of ${currency} ${stated}, but its rows lead to ${expected}: the ${start} on line ${earlier.line}, and ${moved} since. ` +
        "Rows are missing, repeated or changed. Download the statement again, for one account and with no filter on its transactions. " +
        `To load it as it is, remove ${remove}.`,
    );
  }
}
