import type Big from "big.js";
import { type Adapter, hasFigure, sumOf, type VendorRecord, ZERO } from "./adapter.ts";
import { type Preset, VENDOR_STATEMENTS } from "./preset.ts";
import { cellsFor, settingsFor, shareIn, workedOut } from "./worked-out.ts";

export const squarePayments: Preset = {
  description: "Square's payments or payment events",
  format: "json",
  signatures: [["id", "total_money.amount", "amount_money.amount", "status"]],
  statesPayments: true,
  settings: {
    ...VENDOR_STATEMENTS,
    adapter: "square-payment",
    records: ["payments", "payment", "data.object.payment", "."],
    keep: [],
    fields: {
      // One order can have several payments.
      order_id: "id",
      ordered_at: "created_at",
      updated_at: "updated_at",
      channel: { value: "square" },
      status: {
        from: "status",
        map: { approved: "unpaid", pending: "unpaid", canceled: "cancelled", failed: "cancelled" },
      },
      currency: "total_money.currency",
      amount_cents: "total_money.amount",
      tender: { from: workedOut("tender"), optional: true },
      refunded_cents: "refunded_money.amount",
      reference: { from: "order_id", optional: true },
    },
    components: settingsFor("tip"),
    dimensions: { store: { from: "location_id", optional: true } },
  },
};

/** By the names that the export's tenders have. */
function tenderOfPayment(payment: VendorRecord): string {
  const source = payment.word("source_type");
  if (source === "card")
    return payment.word("card_details.card.card_brand") === "square_gift_card" ? "gift_card" : "card";
  if (source === "wallet" && payment.word("wallet_details.brand") === "cash_app") return "cash_app";
  return source === "cash" ? "cash" : /^[a-z_]+$/.test(source) ? "other" : "";
}

export const squarePayment: Adapter = {
  adapt: (payment) => ({
    set: {
      ...cellsFor({ tip: payment.number("tip_money.amount")?.round() }),
      [workedOut("tender")]: tenderOfPayment(payment),
    },
  }),
};

const TENDER_COLUMNS = {
  card: "Card",
  cash: "Cash",
  gift_card: "Square Gift Card",
  cash_app: "Cash App",
  other: "Other Tender",
};

/** The export names no currency, so the source must. */
export const squareCsv: Preset = {
  description: "the transactions export of Square's dashboard",
  format: "table",
  signatures: [["Date", "Time", "Total Collected", "Transaction ID", "Event Type"]],
  statesPayments: true,
  settings: {
    adapter: "square-transaction-2",
    on_conflict: "quarantine-row",
    allow_negative_amounts: true,
    settles: "card",
    keep: [],
    fields: {
      order_id: "Transaction ID",
      ordered_at: { from: ["Date", "Time"], zone: { from: "Time Zone" } },
      channel: { from: "Location", default: "square" },
      status: {
        from: "Transaction Status",
        default: "completed",
        map: {
          complete: "completed",
          "partially paid": "placed",
          voided: "cancelled",
          canceled: "cancelled",
        },
      },
      amount: "Total Collected",
      tax: { from: "Tax", optional: true },
      reference: { from: "Order Reference ID", optional: true },
      fee: { sum: ["-Fees"], optional: true },
      payout: { from: "Deposit ID", optional: true },
      payout_at: { from: "Deposit Date", optional: true },
    },
    components: settingsFor("discount", "rounding", "tip", "gift_card"),
    tenders: Object.fromEntries(
      Object.keys(TENDER_COLUMNS).map((name) => [
        name,
        { from: workedOut(`paid_by_${name}`), optional: true },
      ]),
    ),
  },
};

export const squareTransaction1: Adapter = {
  columns: ["Time Zone"],
  hasSecondsInIds: true,
  adapt: (row) => ({
    set: { "Time Zone": row.text("Time Zone") },
    reusesId: row.word("Event Type") !== "payment",
  }),
};

/** Cash is rounded to 5 or 10 cents. */
const MOST_ROUNDING = 0.05;

/** The discount without tax, and the rounding, which has no column. `charged` is the total less tips, gift cards and refunds of an amount. */
function pricesIn(row: VendorRecord, charged: Big): Record<"discount" | "rounding", Big | null> {
  const [gross, discount, tax] = [
    row.figure("Gross Sales"),
    row.figure("Discounts"),
    row.figure("Tax") ?? ZERO,
  ];
  if (!gross) return { discount, rounding: null };
  const prices = sumOf([gross, discount, row.figure("Service Charges")]);
  // In Australia and Europe the prices include the tax, and so does the discount.
  const [within, onTop] = [charged.minus(prices), charged.minus(prices).minus(tax)];
  const hasTaxWithin =
    !tax.eq(0) &&
    (row.figure("Net Sales")?.eq(prices.minus(tax)) || (within.eq(0) && tax.abs().gt(MOST_ROUNDING)));
  const rounding = hasTaxWithin ? within : onTop;
  return {
    discount:
      discount && hasTaxWithin ? shareIn("", discount, prices.minus(tax).abs(), prices.abs()) : discount,
    rounding: rounding.abs().lte(MOST_ROUNDING) && !row.figure("Cash")?.eq(0) ? rounding : null,
  };
}

/** Goods of 70 and their tax of 7 come back for a gift card of 50, and the total is -27. Its parts differ in sign, and add up. */
function isExchange(row: VendorRecord, total: Big, others: (Big | null)[]): boolean {
  const goods = row.figure("Net Sales");
  const parts = [goods, row.figure("Tax"), ...others];
  const hasBothSigns = parts.some((part) => part?.gt(0)) && parts.some((part) => part?.lt(0));
  return goods !== null && hasBothSigns && total.minus(sumOf(parts)).abs().lte(MOST_ROUNDING);
}

/** Square's deposits also have what was paid by Cash App, and by another tender that it takes a fee on, such as Afterpay. */
function settledIn(row: VendorRecord): string | undefined {
  const has = (column: string): boolean => hasFigure(row.text(column));
  if (has("Card")) return undefined;
  return has("Cash App") ? "cash_app" : has("Other Tender") && has("Fees") ? "other" : undefined;
}

export const squareTransaction: Adapter = {
  ...squareTransaction1,
  adapt(row) {
    const verdict = squareTransaction1.adapt(row);
    const [tip, gift_card] = [row.figure("Tip"), row.figure("Gift Card Sales")];
    const others = [tip, gift_card, row.figure("Partial Refunds")];
    const total = row.figure("Total Collected") ?? ZERO;
    const tenders = Object.entries(TENDER_COLUMNS).map(([name, column]) => [
      `paid_by_${name}`,
      row.figure(column),
    ]);
    const figures = {
      ...pricesIn(row, total.minus(sumOf(others))),
      tip,
      gift_card,
      ...Object.fromEntries(tenders),
    };
    return {
      ...verdict,
      hints: {
        stage: row.text("Deposit ID") || row.text("Deposit Date") ? 1 : 0,
        detail: row.text("Deposit ID") ? 1 : 0,
        tender: settledIn(row),
      },
      isExchange: isExchange(row, total, others),
      set: { ...verdict.set, ...cellsFor(figures) },
    };
  },
};
