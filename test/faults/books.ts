// The report and the accounts of one source, as the model gives them and as the product does.

import { AccountBooks } from "../support/accounts-books.ts";
import { type AccountsEvent, plus } from "../support/accounts-model.ts";
import type { ModelRow } from "../support/model.ts";
import type { Query } from "../support/report-model.ts";
import type { PeriodChange } from "./periods.ts";
import { extrasOf, PADDING, PADDING_TIME, shapeOf } from "./workload.ts";

const REPORTED = [
  "orders",
  "sales_cents",
  "refunds_cents",
  "adjustments_cents",
  "net_cents",
  "tax_cents",
  "not_sales_cents",
  "closed",
];
const POSTED = ["account", "amount_cents", "balance_cents"];

export function queriesOf(source: string): Query[] {
  return [
    { source, by: "day", per: "channel" },
    { source, by: "month", ...(shapeOf(source) === "taxed" && { per: "store" }) },
  ];
}

/** A row of a report or of the accounts, whether the model's or the product's. */
export const reportLineOf = (row) =>
  [row.period, ...row.keys, row.currency, ...(row.account ? POSTED : REPORTED).map((name) => row[name])]
    .map(String)
    .join(" ");

function eventOf(source: string, row: ModelRow): AccountsEvent {
  const { gross, tax, refunded, store, tip, card, cash } = extrasOf(source, row);
  const amount = Number(gross);
  return {
    source,
    id: row.event_id,
    order: row.order_id,
    version: Number(row.version),
    orderedAt: row.ordered_at,
    updatedAt: row.updated_at || null,
    status: row.status as AccountsEvent["status"],
    channel: row.channel,
    currency: row.currency,
    amount,
    isTaxKnown: tax !== null,
    refunded,
    values: store ? { store } : {},
    parts: [{ values: {}, sums: plus({ goods: amount - tip - (tax ?? 0), tip, tax: tax ?? 0 }) }],
    tenders: plus({ card, cash, unknown: amount - card - cash }),
    neverPaid: 0,
    refunds: [],
  };
}

/** A large source's padding is one order to the model. It is the only one in its month. */
const PADDING_ROW: ModelRow = {
  event_id: "padding",
  order_id: "padding",
  ordered_at: PADDING_TIME,
  updated_at: "",
  version: "0",
  channel: "web",
  status: "placed",
  amount_cents: String(PADDING * 1000),
  currency: "AUD",
};

export class SourceBooks {
  readonly #source: string;
  readonly #books = new AccountBooks();
  #rows: object[] | undefined;

  constructor(source: string) {
    this.#source = source;
  }

  /** `rows` are the whole ledger after the commit. */
  commit(rows: ModelRow[], isPadded: boolean) {
    const events = [...rows, ...(isPadded ? [PADDING_ROW] : [])].map((row) => eventOf(this.#source, row));
    this.#books.commit(events, () => false);
    this.#rows = undefined;
  }

  change({ kind, through }: PeriodChange) {
    if (kind === "close") this.#books.close(through);
    else this.#books.reopen();
    this.#rows = undefined;
  }

  /** The rows of all the source's queries. */
  rows() {
    this.#rows ??= queriesOf(this.#source).flatMap((query) => [
      ...this.#books
        .report(query)
        .map((row) => (row.period.startsWith("2026-02") ? { ...row, orders: row.orders * PADDING } : row)),
      ...this.#books.accounts(query),
    ]);
    return this.#rows;
  }

  accounts() {
    return this.#books.accounts({ by: "day", per: "source" });
  }

  lines() {
    return this.rows().map(reportLineOf);
  }
}
