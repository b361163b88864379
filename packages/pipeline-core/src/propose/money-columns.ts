import { subsetsOf } from "./arithmetic.ts";
import type { Column, Table } from "./column.ts";
import { columnsNamedFor } from "./purposes.ts";

/** What lies between a price and the sum that is paid. A `fee` is the shop's cost, and no part of that sum. */
export type Adjustment = "tax" | "extra" | "discount" | "refund" | "refundTax" | "fee";

export type Term = { column: Column; kind: Adjustment };

export const isDeduction = (kind: Adjustment): boolean => kind === "discount" || kind === "refund";

const ADJUSTMENTS: [Adjustment, RegExp][] = [
  ["refundTax", /^(?=.*refund).*(?:tax|vat|gst)/],
  ["refund", /refund|returns|returned|chargeback|erstatt|terugbetaa|rembours|reembols/],
  ["discount", /discount|^disc$|coupon|promo|rabatt|korting|remise|descuento/],
  [
    "extra",
    /shipping|postage|freight|deliver|^tips?|tips?$|tipamount|gratuity|surcharge|servicecharge|versand|porto|rounding/,
  ],
  ["fee", /fee|commission|gebühr/],
  ["tax", /tax|vat|gst|hst|^[pq]st|^tps|^tvq|mwst|^ust|btw|tva|^iva|steuer|moms|税$/],
];
/** A sum with its tax or without it is no tax itself. */
const QUALIFIED =
  /(?:inc|incl|including|inkl|with|ex|excl|excluding|exkl|before|after|pre|netof)(?:tax|vat|gst|mwst|btw|discounts?|refunds?|fees?|shipping)/;
const MONEY =
  /total|amount|amt|price|value|sales$|^sales?(?:aud|usd|eur|gbp|nzd|cad)?$|revenue|gross|^net|paid|charged|collected|takings|^sum$|betrag|summe|gesamt|umsatz|brutto|netto|bedrag|totaal|montant|importe|^monto|valor|imponibile|[合小]計/;
const NOT_THE_ORDERS =
  /balance|cost|profit|margin|change|tendered|running|cumulative|lifetime|points|count$|qty|quantity|items$|units|weight|percent|pct|rate$|id$|unit|each|list|rrp|compare|customer|divisor|outstanding|due$|date|time/;

/** Names that say that this is what the customer paid, and names that say that it is only a part of that. */
const WHOLE =
  /^(?:grand|order|invoice|receipt|transaction|sale|ticket|bill)?total(?:amount|price|value|sales|paid|collected|charged|money)*(?:in)?(?:cents|pence|minor|[a-z]{3})?$|^(?:amount)?(?:paid|charged)|paidamount|(?:inc|incl|including|inkl|with|after)(?:tax|vat|gst|mwst|btw)|^gesamt|brutto|^totaal|^totale$|ttc$|^final|^grandtotal|合計/;
const COMPONENT =
  /sub|net|(?:ex|excl|excluding|exkl|before|pre)(?:tax|vat|gst|mwst|btw|discount)|ordervalue|items?total|ht$/;
const OF_ORDER =
  /^(?:grand|order|invoice|receipt|ticket|bill)(?:total|amount|value)|^total(?:price|amount|paid|incl?(?:tax|vat|gst))/;

export const namesWhole = ({ key }: Column): boolean => WHOLE.test(key) && !COMPONENT.test(key);
export const namesComponent = ({ key }: Column): boolean => COMPONENT.test(key);
export const namesOrderTotal = ({ key }: Column): boolean => OF_ORDER.test(key);

export interface MoneyColumns {
  /** Each could be the amount. No two are equal throughout. */
  amounts: Column[];
  /** Only those that are not 0 throughout, but for refunds, which a later file may have. */
  adjustments: Term[];
  /** They are named as refunds, and a person has said that they are none. */
  overruled: Column[];
  /** Columns of tax that are empty or 0 so far. */
  idleTaxes: Column[];
  quantity: Column | undefined;
  price: Column | undefined;
}

export function findMoneyColumns({ columns, rows, refunds: chosen }: Table): MoneyColumns {
  const numeric = columns.filter((column) => column.containsNumbers);
  const kindByName = ({ key }: Column): Adjustment | undefined =>
    QUALIFIED.test(key) || /id$|code|number|zip|rate$|date|flag|yn$|days|qty|quantity/.test(key)
      ? undefined
      : ADJUSTMENTS.find(([, name]) => name.test(key))?.[0];
  const kindOf = (column: Column): Adjustment | undefined =>
    column === chosen ? "refund" : kindByName(column);
  const overruled = columns.filter(
    (column) => chosen !== undefined && column !== chosen && kindOf(column) === "refund",
  );
  const hasFigures = (column: Column): boolean => rows.some((row) => column.numberAt(row) !== 0);
  const isFlag = (column: Column): boolean =>
    column.distinct.every((value) => value === "0" || value === "1");
  const adjustments = columns.flatMap((column): Term | [] => {
    if (overruled.includes(column)) return [];
    if (column === chosen && (column.isEmpty || column.containsNumbers)) return { column, kind: "refund" };
    const kind = kindOf(column);
    const isEmptyRefunds =
      kind === "refund" &&
      column.isEmpty &&
      /amount|total|(?:refund(?:s|ed)?|value|sum|cents)$/.test(column.key);
    const isUsable =
      numeric.includes(column) &&
      (!isFlag(column) || /amount|total/.test(column.key)) &&
      (kind?.startsWith("refund") || hasFigures(column));
    return kind && (isUsable || isEmptyRefunds) ? { column, kind } : [];
  });
  const [quantity] = columnsNamedFor("quantity", numeric);
  const [price] = columnsNamedFor("price", numeric).filter((column) => !kindOf(column));
  const named = numeric.filter(
    (column) =>
      MONEY.test(column.key) &&
      !NOT_THE_ORDERS.test(column.key.replace(/paid$/, "")) &&
      !kindOf(column) &&
      column !== price &&
      hasFigures(column),
  );
  const ranked = named.toSorted(
    (a, b) =>
      Number(namesWhole(b)) - Number(namesWhole(a)) || Number(namesComponent(a)) - Number(namesComponent(b)),
  );
  // An amount that has refunds taken off it would hide them, and the sales that they are for.
  const refunds = { adjustments: adjustments.filter(({ kind }) => kind === "refund") };
  const amounts = ranked.filter(
    (column, at) =>
      !ranked
        .slice(0, at)
        .some((other) => rows.every((row) => other.numberAt(row) === column.numberAt(row))) &&
      !ranked.some((gross) => bridge(gross, column, refunds, { rows })),
  );
  const idleTaxes = columns.filter(
    (column) =>
      /^(?:total|sales)?(?:tax(?:es)?|vat|gst|mwst|btw|tva|iva)(?:amount|total)?$/.test(column.key) &&
      (numeric.includes(column) ? !hasFigures(column) : column.isEmpty),
  );
  return { amounts, adjustments, overruled, idleTaxes, quantity, price };
}

const MOST_ADJUSTMENTS = 6;
const ROWS_COMPARED = 2000;

/**
 * The adjustments by which a part becomes the whole on nearly every row, or null if none do. Discounts and refunds
 * lower it, whatever their sign in the file; the rest raise it.
 */
export function bridge(
  part: Column,
  whole: Column,
  { adjustments }: Pick<MoneyColumns, "adjustments">,
  { rows }: Pick<Table, "rows">,
): Adjustment[] | null {
  const step = Math.ceil(rows.length / ROWS_COMPARED);
  const compared = rows.filter(
    (row, at) => at % step === 0 && whole.at(row) !== "" && whole.numberAt(row) >= 0,
  );
  for (const chosen of subsetsOf(adjustments.slice(0, MOST_ADJUSTMENTS)).slice(1)) {
    const fits = compared.filter((row) => {
      const change = (sum: number, { column, kind }: Term): number =>
        sum + Math.abs(column.numberAt(row)) * (isDeduction(kind) ? -1 : 1);
      return Math.abs(chosen.reduce(change, part.numberAt(row)) - whole.numberAt(row)) < 0.015;
    });
    const differing = compared.filter((row) => part.numberAt(row) !== whole.numberAt(row));
    const unexplained = compared.length - fits.length;
    if (differing.length > 0 && unexplained <= differing.length * 0.05) return chosen.map(({ kind }) => kind);
  }
  return null;
}
