import { LIMITS, quote, type RowType, type StatementRow } from "@countonce/pipeline-core";

/** One line of a statement's summary. Its amount is signed as it changes the provider's or the bank's balance. */
export interface StatementSum {
  label: string;
  currency: string;
  count: number;
  amount_cents: bigint;
}

const LABELS: Record<RowType | "in" | "out" | "unknown", string> = {
  in: "Money in",
  out: "Money out",
  sale: "Sales",
  refund: "Refunds",
  fee: "Fees",
  dispute: "Disputes",
  reserve: "Reserves",
  withheld_tax: "Tax withheld",
  other: "Other",
  unknown: "Unknown type",
  carried_forward: "Carried forward",
  payout: "Payouts",
};
const KINDS = Object.keys(LABELS);
const MOST_UNKNOWN_TYPES = 20;

interface Payout {
  currency: string;
  hasDay: boolean;
  /** What its rows of type `payout` come to, if it has any. */
  own?: bigint;
  rows: bigint;
}

/** Adds up a preview's rows by their type, as `statement_sums` and `payoutsOf` will once they are loaded. */
export class StatementSums {
  readonly unknownTypes = new Set<string>();
  readonly #sums = new Map<string, StatementSum & { rank: number }>();
  readonly #payouts = new Map<string, Payout>();

  addBankLine(currency: string, cents: bigint): void {
    this.#add(currency, cents < 0n ? "out" : "in", cents);
  }

  add(orderId: string, currency: string, cents: bigint, row: StatementRow): void {
    const { type = cents < 0n ? "refund" : "sale", unknown_type: word } = row;
    const amount = BigInt(row.settled_cents ?? cents);
    const [fee, withheld] = [BigInt(row.fee_cents ?? 0), BigInt(row.withheld_cents ?? 0)];
    if (word && this.unknownTypes.size < MOST_UNKNOWN_TYPES) this.unknownTypes.add(word);
    if (word) this.#add(currency, "unknown", amount, this.unknownTypes.has(word) ? word : undefined);
    else if (type !== "payout" && amount !== 0n) this.#add(currency, type, amount);
    if (fee !== 0n) this.#add(currency, "fee", -fee);
    if (withheld !== 0n) this.#add(currency, "withheld_tax", -withheld);

    const id = row.payout ?? (type === "payout" ? orderId : undefined);
    if (id === undefined) return;
    // A column of ids, taken for the payout, would make a payout of each row.
    const key =
      this.#payouts.has(currency + id) || this.#payouts.size < LIMITS.reportRows ? currency + id : currency;
    const payout = this.#payouts.get(key) ?? { currency, hasDay: false, rows: 0n };
    payout.hasDay ||= row.payout_day !== undefined;
    if (type === "payout") payout.own = (payout.own ?? 0n) + amount;
    else payout.rows += amount - fee - withheld;
    this.#payouts.set(key, payout);
  }

  /** Call it once, after the last row. */
  end(): StatementSum[] {
    for (const { currency, hasDay, own, rows } of this.#payouts.values())
      if (hasDay) this.#add(currency, "payout", own ?? -rows);
    return [...this.#sums.values()]
      .sort((a, b) => a.currency.localeCompare(b.currency) || a.rank - b.rank)
      .map(({ rank: _rank, ...sum }) => sum);
  }

  #add(currency: string, kind: keyof typeof LABELS, cents: bigint, word?: string): void {
    const label = word ? `${LABELS[kind]} ${quote(word)}` : LABELS[kind];
    const sum = this.#sums.get(currency + label) ?? {
      label,
      currency,
      count: 0,
      amount_cents: 0n,
      rank: KINDS.indexOf(kind),
    };
    sum.count++;
    sum.amount_cents += cents;
    this.#sums.set(currency + label, sum);
  }
}
