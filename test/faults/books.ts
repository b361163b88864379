// The report of one source, as the model gives it and as the product does.
import type { ModelRow } from "../support/model.ts";
import { Books, type Query, type ReportEvent } from "../support/report-model.ts";
import type { PeriodChange } from "./periods.ts";
import { extrasOf, PADDING, PADDING_TIME, shapeOf } from "./workload.ts";

const FIGURES = ["orders", "sales_cents", "refunds_cents", "adjustments_cents", "net_cents", "tax_cents"];

export function queriesOf(source: string): Query[] {
  return [
    { source, by: "day", per: "channel" },
    { source, by: "month", ...(shapeOf(source) === "taxed" && { per: "store" }) },
  ];
}

/** A row of a report, whether the model's or the product's. */
export const reportLineOf = (row) =>
  [row.period, ...row.keys, row.currency, ...FIGURES.map((name) => row[name]), row.closed]
    .map(String)
    .join(" ");

function eventOf(source: string, row: ModelRow): ReportEvent {
  const { gross, tax, refunded, store } = extrasOf(source, row);
  return {
    source,
    id: row.event_id,
    order: row.order_id,
    version: Number(row.version),
    orderedAt: row.ordered_at,
    updatedAt: row.updated_at || null,
    status: row.status as ReportEvent["status"],
    channel: row.channel,
    currency: row.currency,
    amount: Number(gross),
    tax,
    refunded,
    values: store ? { store } : {},
    lines: [],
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
  readonly #books = new Books();
  #rows: ReturnType<Books["report"]> | undefined;

  constructor(source: string) {
    this.#source = source;
  }

  /** `rows` are the whole ledger after the commit. */
  commit(rows: ModelRow[], isPadded: boolean) {
    const events = [...rows, ...(isPadded ? [PADDING_ROW] : [])].map((row) => eventOf(this.#source, row));
    this.#books.commit(events, () => "UTC");
    this.#rows = undefined;
  }

  change({ kind, through }: PeriodChange) {
    if (kind === "close") this.#books.close(through);
    else this.#books.reopen();
    this.#rows = undefined;
  }

  /** The rows of all the source's queries. */
  rows() {
    this.#rows ??= queriesOf(this.#source)
      .flatMap((query) => this.#books.report(query))
      .map((row) => (row.period.startsWith("2026-02") ? { ...row, orders: row.orders * PADDING } : row));
    return this.#rows;
  }

  lines() {
    return this.rows().map(reportLineOf);
  }
}
