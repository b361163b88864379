// An amount's makeup is its components other than tax, and its tenders. An order, a refund and an item are each mapped so.

import { PLAIN_COMPONENTS, tenderNamed } from "../entries/accounts.ts";
import type { ComponentKey } from "../entries/components.ts";
import type { MoneyField } from "../quarantine/reasons.ts";
import type { FieldMapping, MakeupMapping } from "../source/settings.ts";
import { type AmountRule, ruleBeside } from "./amount-rule.ts";
import { compileFilter, type Filter } from "./translate.ts";

export interface PaymentRules {
  /** Undefined if the payments are rows. */
  from: string | undefined;
  when: Filter;
  tender: FieldMapping;
  amount: AmountRule;
}

export interface MakeupRules {
  /** The components and tenders that have an amount of their own, sorted by key as a payload has them. */
  sums: { key: ComponentKey; rule: AmountRule }[];
  /** Names the one tender of the whole amount. */
  tender: FieldMapping | undefined;
  payments: PaymentRules | undefined;
}

/** Null if none of it is mapped. */
export function compileMakeup(
  { components = {}, tenders = {}, tender, payments }: MakeupMapping,
  amount: AmountRule,
  within: "" | "refunds." | "items." = "",
): MakeupRules | null {
  const rule = (field: MoneyField, options: FieldMapping): AmountRule =>
    ruleBeside(amount, field, options) as AmountRule;
  const sums = [
    ...PLAIN_COMPONENTS.flatMap((key) =>
      components[key] ? { key, rule: rule(`${within}components.${key}`, components[key]) } : [],
    ),
    ...Object.entries(tenders).map(([name, options]) => ({
      key: tenderNamed(name),
      rule: rule(`${within}tenders.${name}`, options),
    })),
  ].sort((a, b) => (a.key + a.rule.field < b.key + b.rule.field ? -1 : 1));
  if (sums.length === 0 && !tender && !payments) return null;
  return {
    sums,
    tender,
    payments: payments && {
      from: payments.from,
      when: compileFilter(payments.when),
      tender: payments.tender,
      amount: rule(`${within}payments.amount`, payments.amount),
    },
  };
}

/** Whether a row is only a payment, and so no line of its order. */
export function isPaymentRow(
  row: { payments?: unknown[] } | undefined,
  rules: MakeupRules | null | undefined,
): boolean {
  return Boolean(row?.payments?.length && !rules?.payments?.from && rules?.payments?.when.length);
}
