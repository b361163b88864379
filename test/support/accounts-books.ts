// The model's postings through commits and closes, and what the accounts and the report make of them.
import {
  type AccountsEvent,
  NOT_SALES,
  type Posting,
  plus,
  postingsOf,
  type Sums,
} from "./accounts-model.ts";
import { dayAfter, groupsOf, type Query, sum } from "./report-model.ts";

/** Sums by a key, without those of 0. */
export const sumsBy = <Row>(
  rows: readonly Row[],
  keyOf: (row: Row) => unknown[],
  centsOf: (row: Row) => unknown,
): Sums => plus(...rows.map((row) => ({ [keyOf(row).map(String).join(" ")]: Number(centsOf(row)) })));

export const centsOf = ({ cents }: Posting) => cents;
export const isTender = ({ account }: Posting) => account.startsWith("tender:");
export const isSales = (posting: Posting) => !isTender(posting) && !NOT_SALES.includes(posting.account);
export const bookedAccount = ({ account }: Posting) =>
  account === "tender:gift_card" ? "gift_card" : account;

/** What a posting adds to the figures that the report and the views have. */
export const FIGURES = {
  amount_cents: (posting: Posting) => (isSales(posting) ? -posting.cents : 0),
  tax_cents: ({ account, cents }: Posting) => (account === "tax" ? -cents : 0),
  not_sales_cents: ({ account, cents }: Posting) => (NOT_SALES.includes(account) ? -cents : 0),
};

export const keysOf = ({ values, source, channel }: Posting, per?: string) =>
  per?.split(",").map((name) => ({ ...values, source, channel })[name] ?? null) ?? [];

export function reportFiguresOf(row: Posting[]) {
  const netOf = (postings: Posting[]) => sum(postings.map(FIGURES.amount_cents));
  const ofKind = (kind: string) => row.filter((posting) => posting.kind === kind);
  const firstSales = row.filter(({ isFirstSale }) => isFirstSale);
  const lackingTax = (postings: Posting[]) => postings.filter(({ isTaxKnown }) => !isTaxKnown);
  // Adjustments of unknown tax that cancel out, as those of a load and its revert do, leave the tax known.
  const isTaxUnknown =
    lackingTax(firstSales).length > 0 ||
    ["sale", "refund", "adjustment"].some((kind) => netOf(lackingTax(ofKind(kind))) !== 0);
  const tax = isTaxUnknown ? null : sum(row.map(FIGURES.tax_cents));
  return {
    // An order that moves from a closed day to an open one is a sale on both, and an adjustment takes back only its money.
    orders: new Set(firstSales.map(({ source, order, day }) => `${source} ${order} ${day}`)).size,
    sales_cents: netOf(ofKind("sale")),
    refunds_cents: 0 - netOf(ofKind("refund")),
    adjustments_cents: netOf(ofKind("adjustment")),
    net_cents: netOf(row),
    tax_cents: tax,
    net_before_tax_cents: tax === null ? null : netOf(row) - tax,
    not_sales_cents: sum(row.map(FIGURES.not_sales_cents)),
  };
}

export class AccountBooks {
  readonly #states: Posting[][] = [[]];
  readonly closes: { through: string; state: number }[] = [];
  #postings: Posting[] | undefined;

  get closedThrough() {
    return this.closes.at(-1)?.through ?? "";
  }

  commit(events: AccountsEvent[], hasEdits: (source: string) => boolean) {
    const orders = groupsOf(events, ({ source, order }) => `${source} ${order}`);
    this.#states.push(orders.flatMap((same) => postingsOf(same, hasEdits(same[0].source))));
    this.#postings = undefined;
  }

  close(through: string) {
    this.closes.push({ through, state: this.#states.length - 1 });
    this.#postings = undefined;
  }

  reopen() {
    this.closes.pop();
    this.#postings = undefined;
  }

  /** Each day as it stood at its close. All that changed on closed days while a close was the latest is on the day after it. */
  postings(): Posting[] {
    const now = { through: "9", state: this.#states.length - 1 };
    this.#postings ??= [...this.closes, now].flatMap(({ through, state }, at) => {
      const earlier = this.closes[at - 1] ?? { through: "", state };
      const adjustments = (postings: Posting[], sign: number) =>
        postings
          .filter(({ day }) => day <= earlier.through)
          .map(
            (posting): Posting => ({
              ...posting,
              kind: "adjustment",
              day: dayAfter(earlier.through),
              corrects: posting.day,
              cents: sign * posting.cents,
              isFirstSale: false,
            }),
          );
      return [
        ...this.#states[state].filter(({ day }) => day > earlier.through && day <= through),
        ...adjustments(this.#states[state], 1),
        ...adjustments(this.#states[earlier.state], -1),
      ];
    });
    return this.#postings;
  }

  /** The postings up to the query's last day, by the row that they are in. */
  #cells({ by, per, to = "9", source }: Query) {
    return this.postings()
      .filter((posting) => posting.day.slice(0, to.length) <= to && (!source || posting.source === source))
      .map((posting) => ({
        ...posting,
        period: posting.day.slice(0, by === "day" ? 10 : 7),
        keys: keysOf(posting, per),
      }));
  }

  /** A balance has all that was posted up to the end of its row, also before `from`. */
  accounts(query: Query) {
    const keyOf = (cell) => JSON.stringify([cell.keys, bookedAccount(cell), cell.currency]);
    return groupsOf(this.#cells(query), keyOf).flatMap((own) =>
      groupsOf(
        own.filter(({ day }) => day >= (query.from ?? "")),
        ({ period }) => period,
      )
        .map((row) => ({
          period: row[0].period,
          keys: row[0].keys,
          account: bookedAccount(row[0]),
          currency: row[0].currency,
          amount_cents: sum(row.map(centsOf)),
          balance_cents: sum(own.filter(({ period }) => period <= row[0].period).map(centsOf)),
        }))
        .filter(({ amount_cents }) => amount_cents !== 0),
    );
  }

  report(query: Query) {
    const cells = this.#cells(query).filter((cell) => cell.day >= (query.from ?? "") && !isTender(cell));
    const firstOpen = dayAfter(this.closedThrough || "2000-01-01");
    return groupsOf(cells, ({ period, keys, currency }) => JSON.stringify([period, keys, currency])).flatMap(
      (row) => {
        const [{ period, keys, currency }] = row;
        const figures = reportFiguresOf(row);
        const closed = firstOpen.slice(0, period.length) > period;
        return Object.values(figures).some((figure) => figure !== 0)
          ? { period, keys, currency, ...figures, closed }
          : [];
      },
    );
  }
}
