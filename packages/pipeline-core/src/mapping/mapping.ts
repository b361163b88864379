import { EVENT_FIELDS, type EventField } from "../events/event.ts";
import type { FieldMapping, FieldMappings, ReadingSettings } from "../source/settings.ts";
import { type AmountRule, amountRule, referencesOf, ruleBeside } from "./amount-rule.ts";
import { compileOptional, type OptionalRules } from "./optional-rules.ts";
import { compileRepeats, type RepeatsRule } from "./repeats-rule.ts";

/** Every field but the amount, which may come from several columns. */
export type PlainField = Exclude<EventField, "amount_cents">;
export const PLAIN_FIELDS = EVENT_FIELDS.filter((field): field is PlainField => field !== "amount_cents");

/** A source's settings, arranged for reading rows. */
export interface Mapping {
  fields: Partial<Record<PlainField, FieldMapping>>;
  amount: AmountRule;
  /** Null if the source maps no optional field. */
  optional: OptionalRules | null;
  /** Null unless the rows have no id, and equal ones are counted. */
  repeats: RepeatsRule | null;
  /** A running balance. It is checked, and is no part of a payload. */
  balance: AmountRule | null;
  derivesEventId: boolean;
  /** Columns that feed a field, and so are not hashed as text as well. */
  mapped: string[];
  /** Columns without which a file is refused. */
  required: string[];
}

const STANDARD_FIELDS: FieldMappings = Object.fromEntries(
  EVENT_FIELDS.map((field) => [field, { from: [field] }]),
);
const STANDARD_REQUIRED = ["event_id", "order_id", "ordered_at", "channel", "amount_cents"];

/** The columns that, where set, overrule the status. */
export function statusFlags(status: FieldMapping | undefined): string[] {
  return [...(status?.cancelled_if_set ?? []), ...(status?.refunded_if_set ?? [])];
}

export function compileMapping(settings: ReadingSettings): Mapping {
  const fields = settings.fields ?? STANDARD_FIELDS;
  const amountField = fields.amount ? "amount" : "amount_cents";
  const amount = amountRule(amountField, fields[amountField] ?? {});
  const optional = compileOptional(settings, amount);
  const balance = ruleBeside(amount, "balance", fields.balance);
  const signAndZones = [amount.options.sign, fields.ordered_at?.zone, fields.updated_at?.zone];
  const uses = [
    ...PLAIN_FIELDS.map((field) => ({ options: fields[field], references: fields[field]?.from ?? [] })),
    { options: amount.options, references: amount.terms.flatMap((term) => term.reference ?? []) },
    { options: balance?.options, references: referencesOf(balance) },
    { options: undefined, references: statusFlags(fields.status) },
    { options: undefined, references: signAndZones.flatMap((column) => column?.from ?? []) },
  ];
  const requiredByFields = settings.fields
    ? uses
        .filter(({ options }) => options?.default === undefined && !options?.optional)
        .flatMap((use) => use.references)
    : STANDARD_REQUIRED;
  const required = [...requiredByFields, ...Object.keys({ ...settings.where, ...settings.skip })];
  if (settings.line_id) required.push(settings.line_id);
  const mapped = [...uses.flatMap((use) => use.references), ...(optional?.mapped ?? [])];
  if (amount.options.prefer) mapped.push(amount.options.prefer);
  return {
    fields,
    amount,
    optional,
    repeats: compileRepeats(fields, amount),
    balance,
    derivesEventId: !fields.event_id,
    mapped: [...new Set(mapped)],
    required: [...new Set([...required, ...(optional?.required ?? [])])],
  };
}
