import { idProblem } from "../values/text.ts";
import type { Adapter } from "./adapter.ts";
import type { Preset } from "./preset.ts";
import { feeOf, NO_TYPE, typeMap } from "./statement-row.ts";
import { settingsFor, workedOut } from "./worked-out.ts";

/** Shopify undoes most credits and debits with a type of the same name and `_reversal`. */
const reversible = (names: string): string => names.replace(/\w+/g, "$&, $&_reversal");

const TYPES = typeMap({
  // Shop Cash pays a part of an order, and Shopify pays that out.
  sale: `charge, refund_failure, refund failure, ${reversible("shop_cash_credit, shop_cash_refund_debit")}`,
  refund: "refund",
  fee: `chargeback_fee, chargeback fee, chargeback_fee_refund, stripe_fee, application_fee_refund, referral_fee, referral_fee_tax,
    ${reversible("billing_debit, vat_refund_credit, marketplace_fee_credit")},
    ${reversible("shop_cash_billing_debit, shop_cash_campaign_billing_debit, shop_cash_campaign_billing_credit")}`,
  dispute: `chargeback, chargeback won, chargeback_won, dispute, dispute_withdrawal, dispute_reversal,
    ${reversible("chargeback_protection_credit, chargeback_protection_debit, seller_protection_credit")}`,
  reserve: `reserve, reserved funds, reserved_funds, reserved_funds_withdrawal, reserved_funds_reversal,
    chargeback_hold, chargeback_hold_release, risk_withdrawal, risk_reversal`,
  withheld_tax: `marketplace sales tax, marketplace_sales_tax, ${reversible("tax_adjustment_debit, tax_adjustment_credit")}`,
  other: `adjustment, charge_adjustment, refund_adjustment, credit, debit, advance, advance_funding, shipping_label,
    shipping_label_adjustment, balance_transfer_inbound, balance_transfer_outbound,
    ${reversible("lending_capital_remittance, lending_credit_remittance, shopify_collective_debit, shopify_collective_credit")}`,
  payout: "payout, transfer",
  // The money of a payout that failed, as a row of the one that pays it again.
  carried_forward:
    "payout_failure, payout_cancellation, transfer_failure, transfer_cancel, retried_payout, retried payout",
});

export const shopifyPayments: Preset = {
  description: "The transactions of Shopify Payments",
  format: "table",
  signatures: [
    ["Transaction Date", "Type", "Order", "Payout Status", "Amount", "Fee"],
    ["Transaction Date", "Type", "Order", "Payout Date", "Amount", "Fee"],
  ],
  statesPayments: true,
  settings: {
    adapter: "shopify-payment",
    on_conflict: "quarantine-row",
    settles: "shopify_payments",
    keep: [],
    fields: {
      // Only what is the same in every layout, and from pending to paid.
      order_id: { from: ["Transaction Date", "Type", "Order", "Amount"], repeats: "count" },
      ordered_at: "Transaction Date",
      channel: { value: "shopify" },
      status: { value: "completed" },
      currency: "Currency",
      amount: "Amount",
      type: { from: "Type", map: TYPES },
      reference: "Order",
      ...settingsFor("fee", "payout", "payout_at"),
    },
  },
};

/** A payout that failed is still the one that its rows are in, until a later one takes them. */
const STAGES = new Map([
  ["pending", 0],
  ["scheduled", 1],
  ["in_transit", 2],
]);
const SENT = 3;

export const shopifyPayment: Adapter = {
  adapt(row) {
    const stage = STAGES.get(row.word("Payout Status").replace(" ", "_")) ?? SENT;
    // A pending row's date is only an estimate.
    const [id, day] = stage > 0 ? [row.text("Payout ID"), row.text("Payout Date")] : ["", ""];
    // A spreadsheet rounds an id of 12 digits to 1.33916E+11. The payout is then known by its day, as in older files.
    const payout = idProblem(id) ? "" : id;
    const [currency, buyers] = [row.word("Currency"), row.word("Presentment Currency")];
    const chargedIn =
      currency && buyers !== currency && /^[a-z]{3}$/.test(buyers) ? buyers.toUpperCase() : undefined;
    const { set, doubt } = feeOf(row, "Amount");
    set.Type = row.text("Type") || NO_TYPE;
    set[workedOut("payout")] = payout;
    set[workedOut("payout_at")] = day || (payout && row.text("Available On"));
    return {
      set,
      doubt,
      hints: { stage: day || payout ? stage : 0, detail: (payout ? 10 : 0) + (chargedIn ? 1 : 0), chargedIn },
    };
  },
};
