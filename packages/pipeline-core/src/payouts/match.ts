// Which bank line is a payout's, and what it means if none is. Days are numbers here, because a year has 73,000 payouts.

/** Days that a bank's statements cover without a break. */
export interface Stretch {
  first: number;
  last: number;
}

export interface Bank {
  id: number;
  daysToPay: number;
  /** By currency, in order. Empty until it has a statement. */
  covered: Map<string, Stretch[]>;
}

export interface DatedAmount {
  day: number;
  currency: string;
  cents: string;
}

export interface BankLine extends DatedAmount {
  bank: number;
}

const amountOf = ({ currency, cents }: DatedAmount): string => currency + cents;

/** The lines that no payout has taken yet. */
export class FreeLines<Line extends BankLine> {
  /** By bank and then by amount, with the earliest last. */
  readonly #lines = new Map<number, Map<string, Line[]>>();

  /** `lines` are in order of their days. */
  constructor(lines: readonly Line[]) {
    for (const line of lines.toReversed()) {
      const byAmount = this.#lines.get(line.bank) ?? new Map<string, Line[]>();
      const amount = amountOf(line);
      const equal = byAmount.get(amount);
      if (equal) equal.push(line);
      else this.#lines.set(line.bank, byAmount.set(amount, [line]));
    }
  }

  /** The earliest in the payout's window, and of one day that of the first of `banks`. Payouts must ask in order of their days. */
  take(payout: DatedAmount, banks: readonly Bank[]): Line | undefined {
    const [{ day }, amount] = [payout, amountOf(payout)];
    let [best, bestDay]: [Line[] | undefined, number] = [undefined, Number.POSITIVE_INFINITY];
    for (const { id, daysToPay } of banks) {
      const lines = this.#lines.get(id)?.get(amount);
      if (!lines) continue;
      while ((lines.at(-1)?.day ?? day) < day) lines.pop();
      const next = lines.at(-1)?.day;
      if (next !== undefined && next <= day + daysToPay && next < bestDay) [best, bestDay] = [lines, next];
    }
    return best?.pop();
  }
}

/** Joins the statements that overlap or adjoin: 1 to 31 March and 1 to 30 April cover a payout of 30 March. */
export function joinStretches(stretches: readonly Stretch[]): Stretch[] {
  const joined: Stretch[] = [];
  for (const { first, last } of stretches.toSorted((a, b) => a.first - b.first)) {
    const before = joined.at(-1);
    if (before && first <= before.last + 1) before.last = Math.max(before.last, last);
    else joined.push({ first, last });
  }
  return joined;
}

/** An account whose statements ended this long before a payout is taken to be closed. It would else hide every later loss. */
const DAYS_UNTIL_CLOSED = 90;

/** For a payout that no line banks. It is `unbanked` only if every bank that may have received it has shown those days. */
export function stateWithoutLine(
  { day, currency }: DatedAmount,
  banks: readonly Bank[],
): "unbanked" | "awaited" | "unchecked" {
  let state: "unbanked" | "awaited" | "unchecked" = "unchecked";
  for (const { covered, daysToPay } of banks) {
    if (covered.size === 0) return "awaited";
    const stretches = covered.get(currency) ?? [];
    const [start, end] = [stretches[0]?.first, stretches.at(-1)?.last];
    if (start === undefined || end === undefined || start > day + daysToPay) continue;
    const isShown = stretches.some(
      ({ first, last }) => first <= Math.max(day, start) && last >= day + daysToPay,
    );
    if (!isShown && end + DAYS_UNTIL_CLOSED >= day) return "awaited";
    if (isShown && start <= day) state = "unbanked";
    else if (!isShown && state === "unchecked") state = "awaited";
  }
  return state;
}
