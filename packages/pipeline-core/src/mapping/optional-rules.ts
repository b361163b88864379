import type { Component } from "../entries/accounts.ts";
import { PLAIN_COMPONENTS } from "../entries/components.ts";
import type { MoneyField } from "../quarantine/reasons.ts";
import { dimensionNames, type FieldMapping, type ReadingSettings } from "../source/settings.ts";
import { type AmountRule, amountRule, referencesOf } from "./amount-rule.ts";

export interface ItemRules {
  /** Undefined if each of an order's lines is an item. */
  from: string | undefined;
  amount: AmountRule | null;
  tax: AmountRule | null;
  quantity: string | undefined;
  /** In the order of `names`; undefined for a dimension of the whole order. */
  dimensions: (FieldMapping | undefined)[];
}

/** The settings for an event's optional fields, arranged for reading rows. */
export interface OptionalRules {
  tax: AmountRule | null;
  /** In per cent, where the tax is not read but included at a rate. */
  taxRate: string | null;
  /** The others that are mapped. Null if there are none. */
  components: [Component, AmountRule][] | null;
  refunded: AmountRule | null;
  refundedAt: FieldMapping | undefined;
  refundedTax: AmountRule | null;
  neverPaid: AmountRule | null;
  refunds: { from: string; at: FieldMapping; amount: AmountRule; tax: AmountRule | null } | null;
  /** Of every dimension, sorted. */
  names: string[];
  /** In the order of `names`; undefined for a dimension of the items. */
  dimensions: (FieldMapping | undefined)[];
  items: ItemRules | null;
  reference: FieldMapping | undefined;
  sequence: FieldMapping | undefined;
  mapped: string[];
  required: string[];
}

type Use = { references: string[]; isRequired: boolean };

function ruleOf(field: MoneyField, options: FieldMapping | undefined, amount: AmountRule): AmountRule | null {
  if (!options || options.included) return null;
  // A path through a list has several values, which add up.
  const { from, ...rest } = options;
  const summed = from?.[0]?.includes("[") ? { ...rest, sum: from } : options;
  // `tax` and `refunded` have a name for each unit. The others are in the unit of the amount.
  const inCents = /^(?:tax|refunded)(?:_cents)?$/.test(field) ? field.endsWith("_cents") : amount.inCents;
  const { decimals } = amount.options;
  return amountRule(field, { ...(inCents && decimals && { decimals }), ...summed }, inCents);
}

/** Null if the source maps none of them, and so pays nothing for them. */
export function compileOptional(settings: ReadingSettings, amount: AmountRule): OptionalRules | null {
  const { fields = {}, items, lines } = settings;
  const { refunds, reference, sequence } = fields;
  const names = dimensionNames(settings);
  const byName = (mappings: Record<string, FieldMapping> = {}): (FieldMapping | undefined)[] =>
    names.map((name) => (Object.hasOwn(mappings, name) ? mappings[name] : undefined));
  const inEitherUnit = (field: "tax" | "refunded"): AmountRule | null =>
    ruleOf(field, fields[field], amount) ?? ruleOf(`${field}_cents`, fields[`${field}_cents`], amount);
  const components = PLAIN_COMPONENTS.flatMap((name): [Component, AmountRule][] => {
    const rule = ruleOf(name, fields[name], amount);
    return rule ? [[name, rule]] : [];
  });
  const rules = {
    components: components.length > 0 ? components : null,
    tax: inEitherUnit("tax"),
    taxRate: fields.tax?.included?.slice(0, -1) ?? null,
    refunded: inEitherUnit("refunded"),
    refundedAt: fields.refunded_at,
    refundedTax: ruleOf("refunded_tax", fields.refunded_tax, amount),
    neverPaid: ruleOf("never_paid", fields.never_paid, amount),
    refunds: refunds
      ? {
          from: refunds.from,
          at: refunds.at,
          amount: ruleOf("refunds.amount", refunds.amount, amount) as AmountRule,
          tax: ruleOf("refunds.tax", refunds.tax, amount),
        }
      : null,
    items: items
      ? {
          from: items.from,
          amount: ruleOf("items.amount", items.amount, amount),
          tax: ruleOf("items.tax", items.tax, amount),
          quantity: items.quantity,
          dimensions: byName(items.dimensions),
        }
      : null,
    reference,
    sequence,
  };
  if (names.length === 0 && !Object.values(rules).some(Boolean)) return null;

  const dimensions = byName(settings.dimensions);
  const use = (options: Pick<FieldMapping, "optional" | "default"> = {}, references: string[] = []): Use => ({
    references,
    isRequired: !options.optional && options.default === undefined,
  });
  const ofItems = rules.items;
  const sums = [rules.tax, rules.refunded, rules.refundedTax, rules.neverPaid];
  const figures = [
    ...[...sums, ...components.map(([, rule]) => rule)].map((rule) => use(rule?.options, referencesOf(rule))),
    ...[reference, sequence, rules.refundedAt].map((options) => use(options, options?.from)),
    use(refunds, refunds && [refunds.from]),
  ];
  const ofLineItems = (): Use[] => [
    ...[ofItems?.amount, ofItems?.tax].map((rule) => use({ ...rule?.options, ...items }, referencesOf(rule))),
    use(items, items?.quantity ? [items.quantity] : []),
    ...(ofItems?.dimensions ?? []).map((options) => use({ ...options, ...items }, options?.from)),
  ];
  const labels = [
    ...dimensions.map((options) => use(options, options?.from)),
    ...(items?.from ? [use(items, [items.from])] : ofLineItems()),
  ];
  return {
    ...rules,
    names,
    dimensions,
    // Summed lines keep their labels among their columns, which is how one line is told from another.
    mapped: [...figures, ...(lines === "sum" ? [] : labels)].flatMap(({ references }) => references),
    required: [...figures, ...labels].flatMap(({ references, isRequired }) => (isRequired ? references : [])),
  };
}
