// The refunds that an order's rows state.

import { NOT_SALES } from "../entries/accounts.ts";
import { type Components, isEmpty, mapComponents, spellComponents } from "../entries/components.ts";
import { type Refund, refundTotal } from "../events/event.ts";
import { isPaymentRow, type MakeupRules } from "../mapping/makeup-rules.ts";
import { canonicalJson } from "../payload/canonical.ts";
import type { Fault } from "../quarantine/reasons.ts";
import { shareOf } from "../values/decimal.ts";
import { compareInstants } from "../values/instant.ts";
import { quote } from "../values/value.ts";
import { majorUnits } from "../words/money.ts";
import { centsOf, isPastLimit, roundToCents } from "./amount.ts";
import { makeupIn } from "./makeup.ts";
import { whyOverpaid, whyUnfit, withoutMisfits } from "./makeup-faults.ts";
import type { StatedMakeup } from "./optional-fields.ts";
import { partsOfRefund } from "./split.ts";
import { type Order, requireTaxFits, sumOf, Unfit } from "./stated-order.ts";

function makeupOfRefund(
  stated: StatedMakeup | undefined,
  rules: MakeupRules,
  amount_cents: bigint,
  currency: string,
): Components | null {
  const all = makeupIn(stated, rules, currency, amount_cents);
  const components = withoutMisfits(amount_cents, all, rules, currency, true);
  // A fee for the return may be kept out of a refund, so its goods may be any amount.
  const problem =
    whyUnfit(amount_cents, components, currency, true) ?? whyOverpaid(amount_cents, components, currency);
  if (problem) throw new Unfit("invalid_refund", "refunds", `In a refund: ${problem}`);
  // A stated 0 spares the refund its share of this tax.
  if (rules.sums.some(({ key }, i) => key === "marketplace_tax" && stated?.sums[i]))
    components.marketplace_tax ??= 0n;
  return isEmpty(components) ? null : spellComponents(components);
}

function listedRefunds(order: Order): Refund[] {
  const { rows, currency, rules } = order;
  const { refunds: rule } = rules;
  if (!rule) return [];
  return rows
    .flatMap((row) => row.refunds)
    .flatMap(({ at, amount, tax, makeup, items = [] }): Refund[] => {
      if (amount === null) throw new Unfit("invalid_refund", "refunds.amount", "refunds.amount is empty.");
      const amount_cents = roundToCents(amount, currency, rule.amount);
      if (amount_cents.startsWith("-")) throw belowZero("refunds.amount", amount);
      const tax_cents = tax !== null && rule.tax && roundToCents(tax, currency, rule.tax);
      if (tax_cents)
        requireTaxFits(order, "refunds.tax", "invalid_refund", BigInt(tax_cents), BigInt(amount_cents));
      if (amount_cents === "0") return [];
      if (!at) return [{ amount_cents }];
      const components = rule.makeup && makeupOfRefund(makeup, rule.makeup, BigInt(amount_cents), currency);
      const parts = partsOfRefund(order, items, BigInt(amount_cents));
      return [
        {
          amount_cents,
          at,
          ...(tax_cents && { tax_cents }),
          ...(components && { components }),
          ...(parts[0] && { parts }),
        },
      ];
    });
}

function belowZero(field: Fault["field"], text: string): Unfit {
  return new Unfit(
    "invalid_refund",
    field,
    `${field} ${quote(text)} is below zero. If the file writes refunds so, map it as \`{ sum: [-COLUMN] }\`.`,
  );
}

function latestRefundTime({ rows, rules }: Order): string | undefined {
  if (!rules.refundedAt) return undefined;
  const times = rows.flatMap((row) => row.refundedAt ?? []);
  return times.sort(compareInstants).at(-1);
}

/** Those that have a time, in its order, and then one for the rest. `isCutShort` if some of the amount was never paid. */
export function refundsOf(order: Order, isCutShort: boolean): Refund[] {
  const { gross, currency, counted, rules, context } = order;
  const listed = listedRefunds(order);
  const field = rules.refunded?.field ?? "refunds";
  const paid = sumOf(order, (row) => row.refunded, rules.refunded) ?? refundTotal(listed);
  const latest_at = latestRefundTime(order);
  if (paid === 0n && listed.length === 0) {
    // The status alone may say that all was paid back.
    if (latest_at && order.status === "refunded" && gross >= 0n)
      return [{ amount_cents: String(gross), latest_at }];
    // Nothing was paid back, but under edits the balance is a fall, and this is its day.
    return latest_at && isCutShort ? [{ amount_cents: "0", latest_at }] : [];
  }
  const shown = majorUnits(paid, currency);
  if (paid < 0n) throw belowZero(field, shown);
  if (paid < refundTotal(listed))
    throw new Unfit(
      "invalid_refund",
      field,
      `${field} is ${shown}, but the listed refunds add up to ${majorUnits(refundTotal(listed), currency)}.`,
    );
  if (
    (paid > gross && counted && !context.settings.allow_negative_amounts) ||
    isPastLimit(String(gross - paid))
  )
    throw new Unfit(
      "invalid_refund",
      field,
      `${shown} is paid back, which is more than the amount of ${majorUnits(gross, currency)}. With \`${field}\`, the amount must be the one before refunds.`,
    );
  const dated = listed
    .filter(({ at }) => at)
    .sort((a, b) => (canonicalJson([a.at ?? "", a]) < canonicalJson([b.at ?? "", b]) ? -1 : 1));
  const rest = paid - refundTotal(dated);
  if (rest === 0n) return dated;
  const tax = dated.length === 0 ? sumOf(order, (row) => row.refundedTax, rules.refundedTax) : null;
  if (tax !== null) requireTaxFits(order, "refunded_tax", "invalid_refund", tax, rest);
  return [
    ...dated,
    {
      amount_cents: String(rest),
      ...(latest_at && { latest_at }),
      ...(tax !== null && { tax_cents: String(tax) }),
    },
  ];
}

/**
 * For each summed line, the shares that it has paid back of its own tax and of what is not sales. So returning a tax-free
 * item takes back no tax, and returning a gift card lowers no sales. Null unless each line's refund fits that line.
 */
export function paidBackByLine(
  { rows, currency, rules, context }: Order,
  ofLines: Components<bigint>[] | null,
): Components<bigint>[] | null {
  const { tax: taxRule, refunded: refundRule } = rules;
  if (context.settings.lines !== "sum" || !refundRule) return null;
  if (rows.filter((row) => !isPaymentRow(row.makeup, rules.makeup)).length < 2) return null;
  const lines = rows.map((row, i) => ({
    own: { ...ofLines?.[i], ...(taxRule && { tax: centsOf(row.tax, currency, taxRule) }) },
    paid: centsOf(row.refunded, currency, refundRule),
    amount: centsOf(row.amount, currency, context.mapping.amount),
  }));
  if (lines.some(({ paid, amount }) => paid < 0n || (paid > 0n && paid > amount))) return null;
  return lines.map(({ own, paid, amount }) =>
    mapComponents(own, (cents, key) =>
      key === "tax" || NOT_SALES.some((name) => name === key) ? shareOf(cents, paid, amount) : null,
    ),
  );
}
