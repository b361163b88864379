// What an order in Shopify's export is made of. Its first row has its totals, and every row has one item.

import Big from "big.js";
import type { Cell } from "../rows/row.ts";
import { minorDigits } from "../values/currency.ts";
import { least, most, numberCell, sumOf, type VendorRecord, ZERO } from "./adapter.ts";
import {
  cellsFor,
  type Item,
  itemCells,
  paymentCells,
  percent,
  shareIn,
  sumOfMakeups,
  tenderOf,
  withoutTax,
} from "./worked-out.ts";

const TOTALS = ["Total", "Subtotal", "Shipping", "Taxes", "Duties", "Discount Amount"];

/** The sum of the rates in names such as `GST 10%`. Null if a tax that was charged names none. */
function rateIn(row: VendorRecord): Big | null {
  const rates = [1, 2, 3, 4, 5]
    .filter((n) => row.figure(`Tax ${n} Value`)?.gt(0))
    .map((n) => /(\d+(?:[.,]\d+)?) ?%$/.exec(row.text(`Tax ${n} Name`))?.[1]?.replace(",", "."));
  if (rates.length === 0 || rates.includes(undefined)) return null;
  return sumOf(rates.map((rate) => new Big(rate as string))).div(100);
}

/** A plain "voucher" is left aside, since it may be for a service and be redeemed with a discount code. */
const GIFT_CARD =
  /gift[ -]?(?:card|cert|voucher)|geschenk(?:gutschein|karte)|carte[ -]cadeau|cadeau(?:bon|kaart)|tarjeta (?:de )?regalo/;

/** No column flags a tip or a gift card. Each has that name, and is neither taxed nor shipped. */
function kindOf(row: VendorRecord): string {
  if ([row.word("Lineitem taxable"), row.word("Lineitem requires shipping")].includes("true")) return "";
  const name = row.word("Lineitem name");
  return name === "tip" ? "tip" : GIFT_CARD.test(name) ? "gift_card" : "";
}

/** What `adaptExportedOrder` needs of one row. `unpaid` is the part of the total that no tender has paid. */
export function factsOf(row: VendorRecord, unpaid: Big): Record<string, string> {
  const plain = (column: string): string => row.figure(column)?.toFixed() ?? "";
  const line = {
    product: row.text("Lineitem name"),
    price: plain("Lineitem price"),
    quantity: plain("Lineitem quantity"),
    discount: plain("Lineitem discount"),
    isUntaxed: String(row.word("Lineitem taxable") === "false"),
    kind: kindOf(row),
  };
  const total = row.figure("Total");
  if (!total) return line;
  // Several tenders are joined with a plus, and have no amounts.
  const [tender = "", other] = new Set(row.text("Payment Method").split(" + ").map(tenderOf));
  return {
    ...line,
    ...Object.fromEntries(TOTALS.map((column) => [column, plain(column)])),
    currency: row.text("Currency"),
    rate: rateIn(row)?.toFixed() ?? "",
    tender: other === undefined ? tender : "",
    paid: least(total, most(total.minus(unpaid), row.figure("Refunded Amount") ?? ZERO)).toFixed(),
  };
}

interface Totals {
  currency: string;
  taxes: Big;
  hasTaxWithin: boolean;
  /** This and the rest are as the file has them, so they may include tax. */
  discount: Big;
  shipping: Big;
  /** The prices of the items that are taxable, and of the other goods. */
  taxable: Big;
  untaxed: Big;
}

/**
 * The file does not say which items had the discount, nor whether shipping was taxed. So each reading is tried against
 * `Taxes`. At 10%, taxable items of 100, a discount of 10 and shipping of 20 give 11 if shipping is taxed, and 9 if not.
 * Gives the discount, the shipping and the tax as items of their rates, or null if no reading agrees.
 */
function byRate(totals: Totals, rate: Big, lines: number): Item[] | null {
  const { currency, taxes, hasTaxWithin, discount, shipping, taxable, untaxed } = totals;
  const net = (amount: Big): Big => (hasTaxWithin ? withoutTax(currency, amount, rate) : amount);
  const taxOn = (amount: Big): Big =>
    shareIn(currency, amount, rate, hasTaxWithin ? rate.plus(1) : new Big(1));
  const shared = shareIn(currency, discount, taxable, taxable.plus(untaxed));
  const [reading] = [shared, least(discount, taxable), most(ZERO, discount.minus(untaxed))]
    .flatMap((off) => [shipping, ZERO].map((taxedShipping) => ({ off, taxedShipping })))
    .map((one) => ({ ...one, gap: taxOn(taxable.minus(one.off).plus(one.taxedShipping)).minus(taxes).abs() }))
    .sort((a, b) => a.gap.cmp(b.gap));
  // Each line's taxes are rounded on their own.
  if (!reading || reading.gap.gt(new Big(lines + 1).div(10 ** (minorDigits(currency) ?? 2)))) return null;

  const { off, taxedShipping } = reading;
  const [tax_rate, shippingTax] = [percent(rate), taxOn(taxedShipping)];
  const goodsTax = taxes.minus(shippingTax);
  return [
    { tax_rate, amount: net(off).neg(), makeup: { discount: net(off) } },
    { tax_rate, amount: hasTaxWithin ? net(off).minus(off) : goodsTax, tax: goodsTax },
    { tax_rate: "0%", amount: off.minus(discount), makeup: { discount: discount.minus(off) } },
    {
      tax_rate: taxedShipping.gt(0) ? tax_rate : "0%",
      amount: hasTaxWithin ? shipping : shipping.plus(shippingTax),
      tax: shippingTax,
      makeup: { shipping: hasTaxWithin ? shipping.minus(shippingTax) : shipping },
    },
  ].filter(({ amount, tax = ZERO }) => !amount.eq(0) || !tax.eq(0));
}

export function adaptExportedOrder(rows: VendorRecord[]): Record<string, Cell> {
  // The least, not the first, so that the order of the lines plays no part.
  const text = (name: string): string => rows.flatMap((row) => row.text(name) || []).sort()[0] ?? "";
  const figure = (name: string): Big => new Big(text(name) || 0);
  const lines = rows.map((row) => {
    const [quantity, kind] = [row.number("quantity"), row.text("kind")];
    const amount = row.number("price")?.times(quantity ?? 0) ?? ZERO;
    return { row, quantity, kind, amount, isTaxable: !kind && row.text("isUntaxed") === "false" };
  });
  const priceOf = (picks: (line: (typeof lines)[number]) => boolean): Big =>
    sumOf(lines.filter(picks).map(({ amount }) => amount));
  const [tip, gift_card] = [
    priceOf(({ kind }) => kind === "tip"),
    priceOf(({ kind }) => kind === "gift_card"),
  ];

  // `Subtotal` is after all discounts, while `Discount Amount` may leave out the items' own or hold one on shipping.
  const stated = figure("Discount Amount");
  const taken = priceOf(({ kind }) => kind !== "tip").minus(figure("Subtotal"));
  const mostStated = stated.plus(sumOf(rows.map((row) => row.number("discount"))));
  const [taxes, shipping] = [figure("Taxes"), figure("Shipping")];
  const totals: Totals = {
    currency: text("currency"),
    taxes,
    hasTaxWithin: figure("Total").eq(sumOf([figure("Subtotal"), shipping, figure("Duties"), tip])),
    discount: text("Subtotal") && taken.gte(0) && taken.lte(mostStated) ? taken : stated,
    shipping,
    taxable: priceOf(({ isTaxable }) => isTaxable),
    untaxed: priceOf(({ isTaxable, kind }) => !isTaxable && !kind),
  };
  const rate = text("Taxes") === "0" ? ZERO : text("rate") ? figure("rate") : null;
  const rest = rate && byRate(totals, rate, rows.length);

  const items = lines.map(
    ({ row, quantity, kind, amount, isTaxable }): Item => ({
      product: row.text("product"),
      quantity: quantity && numberCell(quantity),
      tax_rate: percent(isTaxable ? rest && rate : ZERO),
      amount,
      makeup: kind ? { [kind]: amount } : {},
    }),
  );
  return {
    ...cellsFor({
      discount: rest ? sumOfMakeups(rest, "discount") : totals.discount,
      shipping: rest ? sumOfMakeups(rest, "shipping") : shipping,
      tip,
      gift_card,
    }),
    ...itemCells([...items, ...(rest ?? [])]),
    ...paymentCells(text("tender") ? [{ tender: text("tender"), amount: figure("paid") }] : []),
  };
}
