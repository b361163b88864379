import type { MoneyField, Reason } from "../quarantine/reasons.ts";
import type { FieldMapping } from "../source/settings.ts";
import { columnKey } from "../values/text.ts";
import { compileFilter, type Filter, matchKey } from "./translate.ts";

export interface AmountTerm {
  /** Null for a constant amount. */
  reference: string | null;
  subtract: boolean;
}

/** How one sum of money is worked out from a row: the amount, its tax, a refund or an item. */
export interface AmountRule {
  field: MoneyField;
  inCents: boolean;
  /** What a row is quarantined for if it cannot be read. */
  reason: Reason;
  operation: "single" | "multiply" | "sum";
  terms: AmountTerm[];
  /** As the payload has them: each column's key as JSON, in order, with the positions of its terms. */
  termsByColumn: [string, number[]][];
  options: FieldMapping;
  /** By each listed value of the column that has the sign. */
  signs: Map<string, "+" | "-">;
  /** Set if it is simply the value of this column. */
  column: string | undefined;
  /** Empty if every row has this sum. */
  when: Filter;
}

function byColumn(terms: readonly AmountTerm[], field: string): [string, number[]][] {
  const keys = terms.map(({ reference }) => columnKey(reference ?? field));
  return [...new Set(keys)]
    .sort()
    .map((key) => [JSON.stringify(key), keys.flatMap((own, i) => (own === key ? i : []))]);
}

const REASONS_BY_FIELD: [RegExp, Reason][] = [
  [/^(?:fee|withheld_tax)$/, "invalid_fee"],
  [/^refund/, "invalid_refund"],
  [/^(?:tenders|payments)/, "invalid_tender"],
  [/components/, "invalid_component"],
  [/tax/, "invalid_tax"],
];

export function amountRule(
  field: MoneyField,
  options: FieldMapping,
  inCents = field.endsWith("_cents"),
): AmountRule {
  const operation = options.sum ? "sum" : options.multiply ? "multiply" : "single";
  const terms = (options.sum ?? options.multiply ?? options.from ?? [null]).map((term) =>
    operation === "sum" && term?.startsWith("-")
      ? { reference: term.slice(1).trim(), subtract: true }
      : { reference: term, subtract: false },
  );
  const signs = new Map<string, "+" | "-">();
  for (const word of options.sign?.plus ?? []) signs.set(matchKey(word), "+");
  for (const word of options.sign?.minus ?? []) signs.set(matchKey(word), "-");
  const [, reason = "invalid_amount"] = REASONS_BY_FIELD.find(([pattern]) => pattern.test(field)) ?? [];
  return {
    field,
    inCents,
    reason,
    operation,
    terms,
    termsByColumn: byColumn(terms, field),
    options,
    signs,
    column: operation === "single" && !options.map && !options.sign ? options.from?.[0] : undefined,
    when: compileFilter(options.when),
  };
}

/** The rule for a sum other than the amount. Null if it is not read from the file. */
export function ruleBeside(
  amount: AmountRule,
  field: MoneyField,
  options: FieldMapping | undefined,
): AmountRule | null {
  if (!options || options.included) return null;
  // A path through a list has several values, which add up.
  const { from, ...rest } = options;
  const summed = from?.[0]?.includes("[") ? { ...rest, sum: from } : options;
  // `tax` and `refunded` have a name for each unit. The others are in the unit of the amount.
  const inCents = /^(?:tax|refunded)(?:_cents)?$/.test(field) ? field.endsWith("_cents") : amount.inCents;
  const { decimals } = amount.options;
  return amountRule(field, { ...(inCents && decimals && { decimals }), ...summed }, inCents);
}

export function referencesOf(rule: AmountRule | null | undefined): string[] {
  const references = rule ? [...rule.terms.map((term) => term.reference), rule.options.sign?.from] : [];
  return references.filter((reference) => typeof reference === "string");
}
