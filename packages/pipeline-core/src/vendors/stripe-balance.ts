import { remembering } from "../values/remembering.ts";
import { type Adapter, numberCell, toMinute, type VendorRecord, type Verdict } from "./adapter.ts";
import type { Preset } from "./preset.ts";
import { feeOf, firstOf, NO_TYPE, required, typeMap } from "./statement-row.ts";
import { cellsFor, settingsFor, workedOut } from "./worked-out.ts";

/** The balance history's types, and the reports' categories. */
const TYPES = typeMap({
  // A refund that failed is money that the shop has again.
  sale: "charge, payment, refund_failure",
  refund:
    "refund, payment_refund, partial_capture_reversal, charge_failure, payment_failure_refund, payment_reversal",
  fee: "fee, stripe_fee, stripe_fx_fee, tax, tax_fee, network_cost",
  dispute: "dispute, dispute_reversal",
  reserve: `reserved_funds, risk_reserved_funds, reserve_transaction, connect_reserved_funds, reserve_hold, reserve_release,
    payment_network_reserve_hold, payment_network_reserve_release, payout_minimum_balance_hold, payout_minimum_balance_release`,
  other: `adjustment, other_adjustment, topup, topup_reversal, transfer, transfer_reversal, transfer_refund, transfer_cancel,
    transfer_failure, application_fee, application_fee_refund, platform_earning, platform_earning_refund, advance, advance_funding,
    contribution, climate_order_purchase, climate_order_refund, financing_paydown, financing_payout,
    stripe_balance_payment_debit, stripe_balance_payment_debit_reversal`,
  // The history names the payout that failed, which then comes to nothing. A report has the money as a row of a later one.
  payout: "payout, payout_failure, payout_cancel",
  carried_forward: "payout_reversal",
});

export const stripeBalance: Preset = {
  description: "Stripe's balance history or an itemised report",
  format: "table",
  signatures: [
    ...["Created (UTC)", "Created"].flatMap((created) => [
      ["id", "Type", "Source", "Amount", "Fee", "Net", created],
      ["balance_transaction_id", "reporting_category", "gross", created],
    ]),
    ["id", "Type", "Amount", "Net", "Created (UTC)", "Available On (UTC)"],
    ["balance_transaction_id", "reporting_category", "gross", "payout_id"],
  ],
  statesPayments: true,
  settings: {
    adapter: "stripe-balance-row",
    on_conflict: "quarantine-row",
    settles: "stripe",
    keep: [],
    fields: {
      order_id: "id",
      ordered_at: "Created",
      channel: { value: "stripe" },
      status: { value: "completed" },
      currency: "Currency",
      amount: "Amount",
      type: { from: "Type", map: TYPES },
      ...settingsFor("fee", "payout", "payout_at", "reference"),
    },
  },
};

const inUtc = remembering((column: string) => `${column} (UTC)`);
const WITHOUT_ZONE = /^[^:]*[ T]\d\d?:\d\d(?: ?[ap]m)?$/i;

/** Cut to the minute, as the history and spreadsheets write it. A time from a column that is not in UTC is in the source's zone. */
function timeOf(row: VendorRecord, ...columns: string[]): string {
  for (const column of columns) {
    const utc = row.text(inUtc(column));
    const time = toMinute(utc || row.text(column));
    if (time) return utc && WITHOUT_ZONE.test(time) ? `${time} UTC` : time;
  }
  return "";
}

/** The history calls a chargeback an adjustment. */
function typeOf(row: VendorRecord): string {
  const type = required(row, "reporting_category", "Type");
  const isDispute =
    type.toLowerCase() === "adjustment" &&
    (/^d[pu]_/.test(row.text("Source")) || row.word("Description").startsWith("chargeback"));
  return isDispute ? "dispute" : type || NO_TYPE;
}

/** The best first: the order's id in the metadata, its number as WooCommerce describes a charge and its refunds, and the charge. */
function referencesOf(row: VendorRecord): string[] {
  return [
    firstOf(row, "order_id (metadata)", "payment_metadata order_id", "metadata order_id"),
    / - Order #?([\w-]+)\)?$/.exec(row.text("Description"))?.[1] ?? "",
    /^(?:ch|py)_\w+$/.exec(firstOf(row, "charge_id", "Source", "source_id"))?.[0] ?? "",
  ];
}

/** A payout's day is the one on which it should reach the bank. Where a file lacks that, it is when the money is available. */
function payoutOf(row: VendorRecord, type: string): { id: string; at: string; stage: number } {
  const tie = firstOf(row, "automatic_payout_id", "Transfer");
  // A manual payout has its own id, though a later automatic one may take it into account.
  const isOwnRow = TYPES[type.toLowerCase()] === "payout";
  const id = (isOwnRow && firstOf(row, "payout_id", "Source", "source_id")) || tie;
  const arrival =
    tie && tie !== id
      ? ""
      : timeOf(row, "automatic_payout_effective_at", "Transfer Date", "payout_expected_arrival_date");
  if (!id && !isOwnRow) return { id, at: "", stage: 0 };
  return { id, at: arrival || timeOf(row, "Available On"), stage: (id ? 2 : 0) + (arrival ? 1 : 0) };
}

/** The report of payouts gives what was paid, where the others give the change of the balance. Its reversals are of its own payouts. */
function asPaidOut(row: VendorRecord, type: string): Verdict["set"] {
  const isDebit = /negative balance/.test(row.word("Description"));
  const gross = row.figure("gross")?.abs();
  return {
    Amount: gross && numberCell((type === "payout") !== isDebit ? gross.neg() : gross),
    ...cellsFor({ fee: row.figure("Fee")?.abs() }),
  };
}

/** Gives a row of any layout the columns of the history, so that a transaction in two of them counts once. */
export const stripeBalanceRow: Adapter = {
  columns: ["id", "Created", "Amount", "Type"],
  adapt(row) {
    const isOfPayouts = row.text("payout_id") !== "" && timeOf(row, "effective_at") !== "";
    const stated = typeOf(row);
    const type = isOfPayouts && stated === "payout_reversal" ? "payout_failure" : stated;
    const amount = row.text("gross") === "" ? "Amount" : "gross";
    const { set, doubt } = isOfPayouts ? { set: asPaidOut(row, type), doubt: undefined } : feeOf(row, amount);
    const payout = payoutOf(row, type);
    const references = referencesOf(row);
    const best = references.findIndex(Boolean);
    // Each thing in which two layouts may differ has a digit, so the fuller statement wins and neither is a conflict.
    const digits = [
      best < 0 ? 0 : references.length - best,
      isOfPayouts ? 0 : row.text("Created (UTC)") ? 2 : 1,
      row.text("reporting_category") ? 1 : 0,
    ];
    return {
      set: {
        id: required(row, "balance_transaction_id", "id"),
        Created: timeOf(row, "Created", "effective_at") || required(row, "Created (UTC)", "Created"),
        Amount: row.cell(amount) ?? required(row, "gross", "Amount"),
        Type: type,
        ...set,
        [workedOut("payout")]: payout.id,
        [workedOut("payout_at")]: payout.at,
        [workedOut("reference")]: references[best] ?? "",
      },
      doubt,
      hints: { stage: payout.stage, detail: Number(digits.join("")) },
    };
  },
};
