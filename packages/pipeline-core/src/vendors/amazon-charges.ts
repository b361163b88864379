// What each amount of an Amazon settlement is. The two layouts name the same things in other columns.

import type { VendorRecord } from "./adapter.ts";

/** One amount of a row. The newer layout has one in each row, and the older a pair of columns for each group. */
export interface Charge {
  column: string;
  /** As the newer layout's `amount-type`. */
  group: string;
  /** As its `amount-description`. */
  name: string;
}

/** A part of a sale. `goods` is any other that the buyer pays. */
type SalePart = "goods" | "shipping" | "discount" | "tax" | "withheld";

/** By the column of the amount: its group, and the column that names it. */
const OLDER_LAYOUT = [
  ["price-amount", "ItemPrice", "price-type"],
  ["promotion-amount", "Promotion", "promotion-type"],
  ["item-related-fee-amount", "ItemFees", "item-related-fee-type"],
  ["shipment-fee-amount", "ShipmentFees", "shipment-fee-type"],
  ["order-fee-amount", "OrderFees", "order-fee-type"],
  ["other-fee-amount", "OtherFees", "other-fee-reason-description"],
  ["misc-fee-amount", "MiscFees", ""],
  ["direct-payment-amount", "DirectPayment", "direct-payment-type"],
  ["other-amount", "", ""],
] as const;

/** Those of 0 are left out. */
export function chargesOf(row: VendorRecord): Charge[] {
  const isStated = (column: string): boolean => /[^-0.,]/.test(row.text(column));
  if (row.cell("amount-type") !== undefined)
    return isStated("amount")
      ? [{ column: "amount", group: row.text("amount-type"), name: row.text("amount-description") }]
      : [];
  return OLDER_LAYOUT.filter(([column]) => isStated(column)).map(([column, group, namedIn]) => ({
    column,
    group,
    name: namedIn && row.text(namedIn),
  }));
}

/** Null for what is no part of a price, such as a commission. */
export function partOf({ group, name }: Charge): SalePart | null {
  if (/^ItemWithheldTax$/i.test(group) || /^(?:MarketplaceFacilitator|LowValueGoods)/i.test(name))
    return "withheld";
  if (!/^(?:ItemPrice|Promotion)$/i.test(group)) return null;
  if (/tax|vat$|gst$/i.test(name)) return "tax";
  if (/^shipping/i.test(name)) return "shipping";
  return /^Promotion$/i.test(group) ? "discount" : "goods";
}

/** By `transaction-type`: the type of the parts of a price. */
const PRICE_TYPES: [RegExp, string][] = [
  [/^order$/i, "sale"],
  [/^refund$/i, "refund"],
  [/chargeback|guarantee|a-to-z/i, "dispute"],
  // Tax that is corrected later is withheld again at once. Stock that is liquidated was ordered by nobody.
  [/retrocharge|liquidation/i, "other"],
];

/** By all of an amount's names. The first that fits decides, so a reimbursement of fees is no fee. */
const OTHER_TYPES: [RegExp, string][] = [
  [/reserve amount/i, "reserve"],
  [/payable to amazon|successful charge|transfer of funds unsuccessful/i, "carried_forward"],
  [
    /reimburs|safe-?t\b|warehouse_|missing_from_inbound|_order_(?:lost|damaged|late)|clawback|re_evaluation|_items\b|customer_return/i,
    "other",
  ],
  [
    /(?:balance|debt|misc) ?adjustment|buyer ?recharge|commingling|seller rewards|micro deposit|lending|loan|capital services|DirectPayment|ItemT[CD]S|\bT[CD]S\b|goodwill|liquidations? proceeds/i,
    "other",
  ],
  [
    /fee|commission|advertis|storage|subscription|removal|disposal|warehouse ?prep|transportation|shipping ?(?:label|service)|postage|easy ship|coupon|\bvine\b|\bpoints|grade and resell/i,
    "fee",
  ],
];

/** One of our types, or else Amazon's own words for it, which a source can map. */
export function typeOf(transaction: string, charge: Charge): string {
  const { group, name } = charge;
  const isPrice = partOf(charge) !== null;
  const words = isPrice ? transaction : `${transaction} ${group} ${name}`;
  const known = [...(isPrice ? PRICE_TYPES : []), ...OTHER_TYPES].find(([pattern]) => pattern.test(words));
  return known?.[1] ?? ((isPrice ? transaction : name || group || transaction) || "unnamed");
}
