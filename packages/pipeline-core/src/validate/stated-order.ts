// Reads one value from all the rows of an order.

import Big from "big.js";
import type { AmountRule } from "../mapping/amount-rule.ts";
import type { OptionalRules } from "../mapping/optional-rules.ts";
import type { Fault } from "../quarantine/reasons.ts";
import { quote } from "../values/value.ts";
import { majorUnits } from "../words/money.ts";
import { centsOf } from "./amount.ts";
import type { ValidationContext } from "./context.ts";
import type { Stated } from "./optional-fields.ts";

/** `foldFigures` catches it. It is no `Error`, whose stack would cost more than the row. */
export class Unfit {
  readonly fault: Fault;
  constructor(reason: Fault["reason"], field: Fault["field"], message: string) {
    this.fault = { reason, field, message };
  }
}

export interface Order {
  rows: Stated[];
  /** Before refunds. */
  gross: bigint;
  currency: string;
  counted: boolean;
  status: string | null;
  /** Null if it is invalid. */
  orderedAt: string | null;
  rules: OptionalRules;
  context: ValidationContext;
}

/** The one value that those of an order's rows which have any agree on. */
export function agreed(
  rows: Stated[],
  pick: (row: Stated) => string | null | undefined,
  field: Fault["field"],
  name = field ?? "",
): string {
  let value = "";
  for (const row of rows) {
    const own = pick(row) ?? "";
    if (own === "" || own === value) continue;
    if (value !== "") {
      const advice =
        field === "dimensions" ? " If it belongs to each line, name it under `items.dimensions`." : "";
      const sides = [value, own].sort().map(quote).join(" and ");
      throw new Unfit("incomplete_order", field, `The order's lines disagree on ${name}: ${sides}.${advice}`);
    }
    value = own;
  }
  return value;
}

/** One of the order's sums, in minor units. Null if every row leaves it blank. */
export function sumOf(
  { rows, currency, context }: Order,
  pick: (row: Stated) => string | null | undefined,
  rule: AmountRule | null,
): bigint | null {
  if (!rule) return null;
  let exact = pick(rows[0] as Stated) ?? "";
  if (rows.length > 1) {
    const stated = rows.flatMap((row) => pick(row) ?? []);
    const isSummed = context.settings.lines === "sum" && stated.length > 0;
    exact = isSummed
      ? stated.reduce((sum, one) => sum.plus(one), new Big(0)).toFixed()
      : agreed(rows, pick, rule.field);
  }
  return exact === "" ? null : centsOf(exact, currency, rule);
}

export const fitsWithin = (tax: bigint, amount: bigint): boolean =>
  amount < 0n ? tax <= 0n && tax >= amount : tax >= 0n && tax <= amount;

export function requireTaxFits(
  { currency }: Order,
  field: Fault["field"],
  reason: Fault["reason"],
  tax: bigint,
  amount: bigint,
): void {
  if (fitsWithin(tax, amount)) return;
  const [stated, whole] = [tax, amount].map((cents) => majorUnits(cents, currency));
  throw new Unfit(
    reason,
    field,
    `${field} ${stated} cannot be a part of ${whole}. An amount includes its tax, and the two have one sign.`,
  );
}
