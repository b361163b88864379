import type { Cell } from "../rows/row.ts";
import type { FieldMapping } from "../source/settings.ts";
import { textOf, toValue, type Value } from "../values/value.ts";
import type { AmountRule } from "./amount-rule.ts";
import type { MakeupRules } from "./makeup-rules.ts";
import type { ItemRules, OptionalRules } from "./optional-rules.ts";
import { cellsAt, type Path, parsePath } from "./path.ts";
import type { StatementRules } from "./statement-rules.ts";
import { type Filter, matchKey, translate } from "./translate.ts";

/** Every cell that a reference leads to, from a row or from one item of a list. */
export type Lookup = (reference: string) => Cell[];

/** What a row holds for an `AmountRule`. */
export interface AmountValues {
  /** For each term, its values: a path through an array has several. */
  terms: Value[][];
  /** The value of the column that has the sign. */
  sign?: string;
}

/** The same for a sum beside the amount. Nearly every one is the text of one cell, and is spared the lists. */
export type SumValues = AmountValues | string | null;

/** What a row, a refund or an item holds for its `MakeupRules`. */
export interface MakeupValues {
  /** In the order of the rules' `sums`. */
  sums: SumValues[];
  tender?: string;
  payments?: { tender: string; amount: SumValues }[];
}

export interface ItemValues {
  amount: SumValues;
  tax: SumValues;
  makeup?: MakeupValues;
  quantity: Value;
  dimensions: string[];
}

export interface StatementValues {
  type: string;
  fee: SumValues;
  withheldTax: SumValues;
  payout: string;
  payoutAt: Value;
}

/** A row's values for the optional fields, not yet parsed. Plain JSON, as the rest of a `MappedRow` is. */
export interface OptionalValues {
  tax: SumValues;
  makeup?: MakeupValues;
  refunded: SumValues;
  refundedAt?: Value;
  refundedTax?: SumValues;
  neverPaid?: SumValues;
  refunds:
    | { at: Value; amount: SumValues; tax: SumValues; makeup?: MakeupValues; items?: ItemValues[] }[]
    | null;
  dimensions: string[];
  items: ItemValues[] | null;
  reference: string;
  sequence: string;
  statement?: StatementValues;
}

const textAt = (at: Lookup, reference: string): string => {
  const cells = at(reference);
  return cells.length === 1
    ? textOf(toValue(cells[0]))
    : cells.map((cell) => textOf(toValue(cell))).join(", ");
};

function valueAt({ from, value, map }: FieldMapping, at: Lookup): Value {
  if (!from) return value ?? null;
  const found =
    from.length === 1
      ? toValue(at(from[0] as string)[0])
      : from
          .map((name) => textAt(at, name))
          .join(" ")
          .trim();
  return translate(map, textOf(found)) ?? found;
}

function labelAt(options: FieldMapping | undefined, at: Lookup): string {
  if (!options) return "";
  const [first, second] = options.from ?? [];
  const text = first !== undefined && second === undefined ? textAt(at, first) : textOf(valueAt(options, at));
  return (translate(options.map, text) ?? text) || (options.default ?? "");
}

/** The values of a rule that adds or multiplies columns. */
export function termsAt({ options, terms }: AmountRule, at: Lookup): Value[][] {
  const preferred = options.prefer ? toValue(at(options.prefer)[0]) : null;
  if (textOf(preferred) !== "") return terms.map((_, i) => (i === 0 ? [preferred] : []));
  return terms.map(({ reference }) => at(reference ?? "").map(toValue));
}

const passes = (filter: Filter, at: Lookup): boolean =>
  filter.every(([reference, values]) => values.has(matchKey(textAt(at, reference))));

/** Null for a row that `when` does not pick. */
export function amountAt(rule: AmountRule, at: Lookup): SumValues {
  if (rule.when.length > 0 && !passes(rule.when, at)) return null;
  if (rule.column !== undefined) {
    const value = toValue(at(rule.column)[0]);
    return typeof value === "string" ? value : { terms: [[value]] };
  }
  const terms = rule.operation === "single" ? [[valueAt(rule.options, at)]] : termsAt(rule, at);
  const { sign } = rule.options;
  return sign ? { terms, sign: textAt(at, sign.from) } : { terms };
}

const paths = new Map<string, Path>();

/** A lookup for each item of the list at a reference. */
function eachItem(at: Lookup, reference: string): Lookup[] {
  return at(reference)
    .flatMap((cell) => (Array.isArray(cell) ? cell : cell && typeof cell === "object" ? [cell] : []))
    .map((item) => (inner) => {
      if (!paths.has(inner)) paths.set(inner, parsePath(inner));
      return cellsAt(item, paths.get(inner) as Path);
    });
}

function makeupAt({ sums, tender, payments }: MakeupRules, at: Lookup): MakeupValues {
  const values: MakeupValues = { sums: sums.map(({ rule }) => amountAt(rule, at)) };
  if (tender) values.tender = labelAt(tender, at);
  if (payments)
    values.payments = (payments.from ? eachItem(at, payments.from) : [at])
      .filter((inPayment) => passes(payments.when, inPayment))
      .map((inPayment) => ({
        tender: labelAt(payments.tender, inPayment),
        amount: amountAt(payments.amount, inPayment),
      }));
  return values;
}

function itemAt({ amount, tax, makeup, quantity, dimensions }: ItemRules, at: Lookup): ItemValues {
  return {
    amount: amount && amountAt(amount, at),
    tax: tax && amountAt(tax, at),
    ...(makeup && { makeup: makeupAt(makeup, at) }),
    quantity: quantity ? toValue(at(quantity)[0]) : null,
    dimensions: dimensions.map((options) => labelAt(options, at)),
  };
}

function statementAt(
  { type, fee, withheldTax, payout, payoutAt }: StatementRules,
  at: Lookup,
): StatementValues {
  return {
    type: labelAt(type, at),
    fee: fee && amountAt(fee, at),
    withheldTax: withheldTax && amountAt(withheldTax, at),
    payout: labelAt(payout, at),
    payoutAt: payoutAt ? valueAt(payoutAt, at) : null,
  };
}

export function optionalValuesAt(rules: OptionalRules, at: Lookup): OptionalValues {
  const { tax, makeup, refunded, refundedAt, refundedTax, neverPaid, refunds, items } = rules;
  const values: OptionalValues = {
    tax: tax && amountAt(tax, at),
    refunded: refunded && amountAt(refunded, at),
    refunds:
      refunds &&
      eachItem(at, refunds.from).map((inRefund) => ({
        at: valueAt(refunds.at, inRefund),
        amount: amountAt(refunds.amount, inRefund),
        tax: refunds.tax && amountAt(refunds.tax, inRefund),
        ...(refunds.makeup && { makeup: makeupAt(refunds.makeup, inRefund) }),
        ...(refunds.items &&
          items && { items: eachItem(inRefund, refunds.items).map((inItem) => itemAt(items, inItem)) }),
      })),
    dimensions: rules.dimensions.map((options) => labelAt(options, at)),
    items: items && (items.from ? eachItem(at, items.from) : [at]).map((inItem) => itemAt(items, inItem)),
    reference: labelAt(rules.reference, at),
    sequence: labelAt(rules.sequence, at),
  };
  if (makeup) values.makeup = makeupAt(makeup, at);
  if (refundedAt) values.refundedAt = valueAt(refundedAt, at);
  if (refundedTax) values.refundedTax = amountAt(refundedTax, at);
  if (neverPaid) values.neverPaid = amountAt(neverPaid, at);
  if (rules.statement) values.statement = statementAt(rules.statement, at);
  return values;
}

/** For a row that states nothing but components and tenders. `dimensions` is how many the source has. */
export function onlyMakeup(makeup: MakeupValues, dimensions: number): OptionalValues {
  return {
    tax: null,
    refunded: null,
    refunds: null,
    items: null,
    reference: "",
    sequence: "",
    dimensions: Array(dimensions).fill(""),
    makeup,
  };
}
