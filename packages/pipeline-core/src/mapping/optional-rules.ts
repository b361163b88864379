import { dimensionNames, type FieldMapping, type ReadingSettings } from "../source/settings.ts";
import { type AmountRule, referencesOf, ruleBeside } from "./amount-rule.ts";
import { compileMakeup, type MakeupRules } from "./makeup-rules.ts";
import { compileStatement, type StatementRules } from "./statement-rules.ts";

export interface ItemRules {
  /** Undefined if each of an order's lines is an item. */
  from: string | undefined;
  amount: AmountRule | null;
  tax: AmountRule | null;
  makeup: MakeupRules | null;
  quantity: string | undefined;
  /** In the order of `names`; undefined for a dimension of the whole order. */
  dimensions: (FieldMapping | undefined)[];
}

/** The settings for an event's optional fields, arranged for reading rows. */
export interface OptionalRules {
  tax: AmountRule | null;
  /** In per cent, where the tax is not read but included at a rate. */
  taxRate: string | null;
  makeup: MakeupRules | null;
  refunded: AmountRule | null;
  refundedAt: FieldMapping | undefined;
  refundedTax: AmountRule | null;
  neverPaid: AmountRule | null;
  refunds: {
    from: string;
    at: FieldMapping;
    amount: AmountRule;
    tax: AmountRule | null;
    makeup: MakeupRules | null;
    items: string | undefined;
  } | null;
  /** Of every dimension, sorted. */
  names: string[];
  /** In the order of `names`; undefined for a dimension of the items. */
  dimensions: (FieldMapping | undefined)[];
  items: ItemRules | null;
  reference: FieldMapping | undefined;
  sequence: FieldMapping | undefined;
  statement: StatementRules | null;
  mapped: string[];
  required: string[];
}

type Use = { references: string[]; isRequired: boolean };

/** Null if the source maps none of them, and so pays nothing for them. */
export function compileOptional(settings: ReadingSettings, amount: AmountRule): OptionalRules | null {
  const { fields = {}, items, lines } = settings;
  const { refunds, reference, sequence } = fields;
  const names = dimensionNames(settings);
  const byName = (mappings: Record<string, FieldMapping> = {}): (FieldMapping | undefined)[] =>
    names.map((name) => (Object.hasOwn(mappings, name) ? mappings[name] : undefined));
  const inEitherUnit = (field: "tax" | "refunded"): AmountRule | null =>
    ruleBeside(amount, field, fields[field]) ??
    ruleBeside(amount, `${field}_cents`, fields[`${field}_cents`]);
  // A provider's sales were all paid through it, unless its files say otherwise.
  const { settles, tenders, payments } = settings;
  const tender = fields.tender ?? (settles && !tenders && !payments ? { value: settles } : undefined);
  const statement = compileStatement(settings, amount);
  const rules = {
    makeup: compileMakeup({ ...settings, tender }, amount),
    tax: inEitherUnit("tax"),
    taxRate: fields.tax?.included?.slice(0, -1) ?? null,
    refunded: inEitherUnit("refunded"),
    refundedAt: fields.refunded_at,
    refundedTax: ruleBeside(amount, "refunded_tax", fields.refunded_tax),
    neverPaid: ruleBeside(amount, "never_paid", fields.never_paid),
    refunds: refunds
      ? {
          from: refunds.from,
          at: refunds.at,
          amount: ruleBeside(amount, "refunds.amount", refunds.amount) as AmountRule,
          tax: ruleBeside(amount, "refunds.tax", refunds.tax),
          makeup: compileMakeup(refunds, amount, "refunds."),
          items: refunds.items,
        }
      : null,
    items: items
      ? {
          from: items.from,
          amount: ruleBeside(amount, "items.amount", items.amount),
          tax: ruleBeside(amount, "items.tax", items.tax),
          makeup: compileMakeup(items, amount, "items."),
          quantity: items.quantity,
          dimensions: byName(items.dimensions),
        }
      : null,
    reference,
    sequence,
    statement,
  };
  if (names.length === 0 && !Object.values(rules).some(Boolean)) return null;

  const dimensions = byName(settings.dimensions);
  const use = (options: Pick<FieldMapping, "optional" | "default"> = {}, references: string[] = []): Use => ({
    references,
    isRequired: !options.optional && options.default === undefined,
  });
  const ofItems = rules.items;
  const rulesIn = (makeup?: MakeupRules | null): AmountRule[] => makeup?.sums.map(({ rule }) => rule) ?? [];
  const sums = [
    rules.tax,
    rules.refunded,
    rules.refundedTax,
    rules.neverPaid,
    statement?.fee,
    statement?.withheldTax,
    ...rulesIn(rules.makeup),
  ];
  const paymentRows = payments?.from ? undefined : payments;
  const figures = [
    ...sums.map((rule) => use(rule?.options, referencesOf(rule))),
    use(payments, payments?.from ? [payments.from] : referencesOf(rules.makeup?.payments?.amount)),
    ...[reference, sequence, rules.refundedAt, fields.type, fields.payout, fields.payout_at].map((options) =>
      use(options, options?.from),
    ),
    use(refunds, refunds && [refunds.from]),
  ];
  const ofLineItems = (): Use[] => [
    ...[ofItems?.amount, ofItems?.tax, ...rulesIn(ofItems?.makeup)].map((rule) =>
      use({ ...rule?.options, ...items }, [...referencesOf(rule), ...Object.keys(rule?.options.when ?? {})]),
    ),
    use(items, items?.quantity ? [items.quantity] : []),
    ...(ofItems?.dimensions ?? []).map((options) => use({ ...options, ...items }, options?.from)),
  ];
  const labels = [
    ...[...sums.map((rule) => rule?.options), paymentRows].map((options) =>
      use(options, Object.keys(options?.when ?? {})),
    ),
    use(payments, paymentRows?.tender.from),
    ...[fields.tender, ...dimensions].map((options) => use(options, options?.from)),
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
