import { expect, test } from "vitest";
import { compareRank } from "../src/events/rank.ts";
import { tenderOf } from "../src/vendors/worked-out.ts";
import { sortDelivery } from "../src/webhooks/topics.ts";
import { settingsOf, validate } from "./support.ts";

const SHOPIFY = {
  "Transaction Date": "2026-03-31 10:00:45 -0400",
  Type: "charge",
  Order: "#1",
  "Payout Status": "paid",
  "Payout Date": "2026-04-02",
  "Payout ID": "133916000448",
  Amount: "110.00",
  Fee: "3.00",
  Net: "107.00",
  Currency: "USD",
};
const HISTORY = {
  id: "txn_1",
  Type: "charge",
  Source: "ch_1",
  Amount: "110.00",
  Fee: "3.00",
  Net: "107.00",
  Currency: "usd",
  "Created (UTC)": "2026-04-01 02:00",
  "Available On (UTC)": "2026-04-04 00:00",
  Transfer: "po_1",
  "Transfer Date (UTC)": "2026-04-06 00:00",
};
/** The same transaction, in New York's time. */
const REPORT = {
  balance_transaction_id: "txn_1",
  created: "2026-03-31 22:00:45",
  available_on: "2026-04-03 20:00:00",
  currency: "usd",
  gross: "110.00",
  fee: "3.00",
  net: "107.00",
  reporting_category: "charge",
  automatic_payout_id: "po_1",
  automatic_payout_effective_at: "2026-04-05 20:00:00",
};
const PAYOUTS = {
  payout_id: "po_1",
  effective_at: "2026-04-03 20:00:00",
  currency: "usd",
  gross: "107.00",
  fee: "0.00",
  net: "107.00",
  reporting_category: "payout",
  balance_transaction_id: "txn_2",
  payout_expected_arrival_date: "2026-04-05 20:00:00",
};
const SQUARE = {
  Date: "2026-03-31",
  Time: "10:00:00",
  "Transaction ID": "T1",
  "Event Type": "Payment",
  "Total Collected": "$110.00",
  Card: "$110.00",
  Fees: "-$3.00",
  "Deposit ID": "3ZA",
  "Deposit Date": "2026-04-02",
};
const ETSY = {
  "Sale Date": "03/31/26",
  "Order ID": "1",
  Currency: "USD",
  "Sales Tax": "0",
  "Order Total": "107,00",
  "Order Net": "96,54",
  "Card Processing Fees": "3,46",
};
const SOURCES = new Map<object, object>(
  [
    ["shopify-payments", SHOPIFY],
    ["stripe-balance", HISTORY, REPORT, PAYOUTS],
    ["square-csv\nfields: { currency: { value: USD } }", SQUARE],
    ["etsy-csv", ETSY],
  ].flatMap(([preset, ...layouts]) => {
    const settings = settingsOf(`extends: ${preset}\ntime_zone: America/New_York\ndate_order: mdy`);
    return layouts.map((layout) => [layout, settings]);
  }),
);

const read = (layout: object, changes = {}) => validate([{ ...layout, ...changes }], SOURCES.get(layout))[0];

/** The row's type and amount, then what else it has of its statement. */
function shown({ fault, fields, optional }) {
  if (fault) return fault.reason;
  const { type = "sale", tender, ...more } = JSON.parse(optional.statement);
  return [type, fields.amount_cents, tender.slice(7), ...Object.values(more)].join(" ");
}

const amount = (Amount: string) => ({ Amount, Fee: "0.00", Net: Amount });
const IN_SHOPIFYS = "133916000448 2026-04-02";
const UNTIED = { Transfer: "", "Transfer Date (UTC)": "" };

test.each([
  [{}, SHOPIFY, `sale 11000 shopify_payments 300 ${IN_SHOPIFYS}`],
  [{ "Payout Status": "pending" }, SHOPIFY, "sale 11000 shopify_payments 300"],
  [{ "Payout ID": "1.33916E+11" }, SHOPIFY, "sale 11000 shopify_payments 300 2026-04-02 2026-04-02"],
  [{ VAT: "0.60", Net: "106.40" }, SHOPIFY, `sale 11000 shopify_payments 360 ${IN_SHOPIFYS}`],
  [{ "Presentment Currency": "EUR" }, SHOPIFY, `sale 11000 shopify_payments EUR 300 ${IN_SHOPIFYS}`],
  [{ Amount: "1100.00" }, SHOPIFY, "unclear_order"],
  [{ Net: undefined }, SHOPIFY, `sale 11000 shopify_payments 300 ${IN_SHOPIFYS}`],
  [
    { Type: "chargeback won", Fee: "-15.00", Net: "125.00" },
    SHOPIFY,
    `dispute 11000 shopify_payments -1500 ${IN_SHOPIFYS}`,
  ],
  [
    { Type: "marketplace sales tax", ...amount("-7") },
    SHOPIFY,
    `withheld_tax -700 shopify_payments ${IN_SHOPIFYS}`,
  ],
  [
    { Type: "shop_cash_credit_reversal", ...amount("-7") },
    SHOPIFY,
    `sale -700 shopify_payments ${IN_SHOPIFYS}`,
  ],
  [{ Type: "New_Thing", ...amount("7") }, SHOPIFY, `other 700 shopify_payments ${IN_SHOPIFYS} New_Thing`],
  [{ Type: "", ...amount("7") }, SHOPIFY, `other 700 shopify_payments ${IN_SHOPIFYS} (blank)`],

  [{}, HISTORY, "sale 11000 stripe 300 po_1 2026-04-06"],
  [{}, REPORT, "sale 11000 stripe 300 po_1 2026-04-06"],
  [{ automatic_payout_effective_at: undefined }, REPORT, "sale 11000 stripe 300 po_1 2026-04-04"],
  [{ Currency: "jpy", Amount: "1100", Fee: "40", Net: "1060", ...UNTIED }, HISTORY, "sale 1100 stripe 40"],
  [{ Type: "adjustment", Source: "du_1", ...amount("-9"), ...UNTIED }, HISTORY, "dispute -900 stripe"],
  [{ Type: "adjustment", ...amount("-9"), ...UNTIED }, HISTORY, "other -900 stripe"],
  [{ Type: "payout", Source: "po_1", ...amount("-107") }, HISTORY, "payout -10700 stripe po_1 2026-04-06"],
  // A manual payout, and a failure, that a later automatic payout takes into account.
  [{ Type: "payout", Source: "po_0", ...amount("-50") }, HISTORY, "payout -5000 stripe po_0 2026-04-04"],
  [
    { Type: "payout_failure", Source: "po_0", ...amount("50") },
    HISTORY,
    "payout 5000 stripe po_0 2026-04-04",
  ],
  [
    { reporting_category: "payout_reversal", fee: "0", net: "110" },
    REPORT,
    "carried_forward 11000 stripe po_1 2026-04-06",
  ],
  [{}, PAYOUTS, "payout -10700 stripe po_1 2026-04-06"],
  [{ reporting_category: "payout_reversal", gross: "-107" }, PAYOUTS, "payout 10700 stripe po_1 2026-04-06"],

  [{ Card: "$60.00", Cash: "$50.00" }, SQUARE, "sale 11000 card 300 3ZA 2026-04-02 6000"],
  [{ Card: "$0.00", "Cash App": "$110.00" }, SQUARE, "sale 11000 cash_app 300 3ZA 2026-04-02"],
  [{ Card: "$0.00", Cash: "$110.00", Fees: "$0.00" }, SQUARE, "sale 11000 card 3ZA 2026-04-02 0"],

  [{}, ETSY, "sale 10700 etsy 700"],
  [{ "Adjusted Order Total": "53,50" }, ETSY, "sale 5350 etsy 10700 350"],
  [{ Status: "Canceled" }, ETSY, "sale 10700 etsy"],
])("row %#, with %j", (changes, layout, expected) => {
  expect(shown(read(layout, changes))).toBe(expected);
});

test.each([
  [
    "Shopify",
    [
      [SHOPIFY, { "Payout Status": "pending", "Payout Date": "2026-04-09" }],
      [SHOPIFY, { "Payout Status": "scheduled", "Payout Date": "2026-04-01" }],
      [SHOPIFY, { "Payout Status": "scheduled", "Payout Date": "2026-04-03" }],
      [SHOPIFY, { "Payout Status": "in_transit" }],
      [SHOPIFY, { "Payout ID": undefined }],
      [SHOPIFY, { "Payout Status": "failed" }],
      [SHOPIFY, { "Payout ID": undefined, "Payout Date": "2026-04-08" }],
    ],
  ],
  [
    "Stripe",
    [
      [REPORT, { automatic_payout_id: "", automatic_payout_effective_at: "" }],
      [HISTORY, UNTIED],
      [REPORT, { automatic_payout_effective_at: undefined }],
      [REPORT],
      [HISTORY],
      [REPORT, { description: "My shop - Order 17" }],
      [REPORT, { "payment_metadata[order_id]": "17" }],
      [HISTORY, { "order_id (metadata)": "17" }],
    ],
  ],
  [
    "Square",
    [
      [SQUARE, { "Deposit ID": "", "Deposit Date": "" }],
      [SQUARE],
      [SQUARE, { "Deposit Date": "2026-04-03" }],
    ],
  ],
])("each of these statements of one payment of %s outranks the one before", (_, statements) => {
  const events = statements.map(([layout, changes]) => read(layout, changes).fields);
  expect(new Set(events.map(({ order_id, ordered_at }) => order_id + ordered_at)).size).toBe(1);
  for (const [i, event] of events.slice(1).entries()) {
    expect(event.event_id).not.toBe(events[i].event_id);
    expect(compareRank(event, events[i])).toBeGreaterThan(0);
  }
});

test.each([
  [SHOPIFY, { "Transaction Date": "3/31/26 10:00", "Payout Date": "4/2/26", Amount: "110", Fee: "3" }],
  [SHOPIFY, { "Payout Status": "failed", "Presentment Currency": "USD" }],
  [HISTORY, { "Created (UTC)": "4/1/2026 2:00:45 AM", "Transfer Date (UTC)": "4/6/2026 0:00", Net: "107,0" }],
  [REPORT, { created: "3/31/26 22:00", automatic_payout_effective_at: "4/5/26 20:00" }],
])("row %# is the same event with %j", (layout, changes) => {
  expect(read(layout, changes).hash).toBe(read(layout).hash);
});

test("Stripe's reference is the order, or else the charge", () => {
  const references = [
    {},
    { Description: "REFUND FOR CHARGE (Shop - Order 17)" },
    { "order_id (metadata)": "18" },
  ];
  expect(references.map((more) => read(HISTORY, more).optional.reference)).toEqual(["ch_1", "17", "18"]);
  expect(() => read(REPORT, { created: undefined })).toThrow(`lacks the column "Created (UTC)" or "Created"`);
});

test("all the events of a Stripe dispute tell of one withdrawal and one reinstatement", () => {
  const moved = (id, amount, fee, created) => ({ id, amount, fee, created, currency: "usd" });
  const [taken, back] = [
    moved("txn_1", "-5000", "1500", "1772402400"),
    moved("txn_2", "5000", "-1500", "1775402400"),
  ];
  const events = [
    ["created"],
    ["funds_withdrawn", taken],
    ["updated", taken],
    ["closed", back, taken],
    ["funds_reinstated", taken, back],
  ].map(([type, ...balance_transactions], i) => ({
    id: `evt_${i}`,
    type: `charge.dispute.${type}`,
    created: `177640240${i}`,
    data: {
      object: {
        id: "du_1",
        object: "dispute",
        status: type,
        amount: "4600",
        currency: "eur",
        balance_transactions,
      },
    },
  }));
  const [inquiry, ...rows] = validate(events, settingsOf("extends: stripe-events"), { checkKeys: true });
  expect(inquiry.kind).toBe("filtered");
  expect([
    ...new Map(rows.map((row) => [row.hash, `${row.day} ${row.fields.currency} ${shown(row)}`])).values(),
  ]).toEqual(["2026-03-01 USD dispute -5000 stripe 1500", "2026-04-05 USD dispute 5000 stripe -1500"]);
  const body = Buffer.from(JSON.stringify(events[1]));
  expect(sortDelivery("stripe", { body, header: () => "" }, "stripe-events")).toEqual({ mark: null });
});

test("an amount of a source's own drops the fees and payouts of a shop's preset", () => {
  const { fields, settles, allow_negative_amounts } = settingsOf(
    "extends: square-csv\nfields: { currency: { value: USD }, amount: Net Total }",
  );
  expect([fields.fee, fields.payout, fields.payout_at, settles]).toEqual(Array(4).fill(undefined));
  expect(allow_negative_amounts).toBe(true);
});

test.each([
  ["shopify_payments", "Shopify Payments, Shop Cash, shopify_installments, Shop Pay Installments"],
  ["stripe", "stripe_cc, Stripe Card Payments, fkwcs_stripe, yith-stripe"],
  ["paypal", "PayPal Express Checkout, ppcp-gateway, angelleye_ppcp, paypal_pro"],
  ["amazon", "Amazon Marketplace"],
  ["amazon_pay", "amazon_payments_advanced"],
])("%s is the tender of %s", (tender, gateways) => {
  expect(new Set(gateways.split(", ").map(tenderOf))).toEqual(new Set([tender]));
});
