// Writes the amount that was found as a field, or asks about it.

import { TO_FILL } from "../source/settings.ts";
import { minorDigits } from "../values/currency.ts";
import { quote } from "../values/value.ts";
import type { Amount } from "./amount.ts";
import { listReadings, type Reading, readingOf, termFor } from "./amount-readings.ts";
import { type Column, readableRows, type Table } from "./column.ts";
import { type Draft, inline, type Question } from "./draft.ts";
import { findOtherFigures, questionOnOtherFigures } from "./loose-ends.ts";
import { pick } from "./purposes.ts";
import { proposeRefundTax, proposeTax } from "./report-fields.ts";
import type { RowTypes } from "./row-types.ts";
import { findTendersOfRows } from "./tender-columns.ts";

/** Signs of refunds that the amount does not show. */
function questionOnSigns(
  { at, column, quantity, refunds }: Amount,
  { columns, rows }: Table,
  id: Column | undefined,
  sign: RowTypes["sign"],
): Question | undefined {
  const negative = rows.filter((row) => at(row) < 0).length;
  if (negative * 2 > rows.length && rows.length > 2)
    return [
      `Most of ${quote(column.name)} is below zero.`,
      `If sales are negative in this file, write { sum: [${JSON.stringify(`-${column.name}`)}] }.`,
    ];
  const refunded = refunds ? rows.map((row) => refunds.numberAt(row)) : [];
  const hasRefundRows = negative > 0 || rows.some((row) => sign?.minus.includes(sign.column.at(row)));
  if (
    refunded.some((one) => one !== 0) &&
    (hasRefundRows || (refunded.some((one) => one < 0) && refunded.some((one) => one > 0)))
  )
    return [
      `It is not clear whether ${quote(column.name)} already has the refunds in ${quote(refunds?.name ?? "")}.`,
      `If it does, write ${quote(column.name)}.`,
    ];
  if (sign) return undefined;
  const counts = quantity ? undefined : pick("quantity", columns);
  if (counts && rows.some((row) => counts.numberAt(row) < 0 && at(row) > 0))
    return [
      `Some rows have a ${quote(counts.name)} below zero, but ${quote(column.name)} above. If they are returns, they need a unit price to multiply by, or a column that gives the sign; export the file with one.`,
      "",
    ];
  const credits = id
    ? rows.filter((row) => at(row) > 0 && /^(?:CN|CRN|CM|RET|RFD|REF|RMA)[-\d/]/i.test(id.at(row)))
    : [];
  if (credits[0] !== undefined && credits.length < rows.length)
    return [
      `Ids such as ${quote(id?.at(credits[0]) ?? "")} look like credit notes, but ${quote(column.name)} is above zero. If they are, export them with a sign.`,
      "",
    ];
  return undefined;
}

/** Whether every sum of money is a bare whole number, as it is in minor units. */
function mayBeInCents({ column }: Amount, { columns }: Table, currencies: readonly string[]): boolean {
  const isWhole = ({ distinct }: Column): boolean =>
    distinct.every((value) => /^-?\d+$/.test(value) || !/\d/.test(value));
  const hasDecimals = columns.some(
    (other) =>
      /price|total|amount|tax/.test(other.key) &&
      !/rate|percent/.test(other.key) &&
      other.containsNumbers &&
      !isWhole(other),
  );
  const hasCents = currencies.length === 0 || currencies.some((code) => minorDigits(code) !== 0);
  return (
    hasCents &&
    !hasDecimals &&
    isWhole(column) &&
    column.distinct.some((value) => Math.abs(Number(value)) >= 100)
  );
}

export function allowNegativeAmounts(draft: Draft): void {
  draft.set("allow_negative_amounts", true, "orders below zero are credits, and lower the totals");
}

/** While the amount is open, any column may be the answer, and its refunds must then load. */
function allowAnyAnswer(draft: Draft, { columns, rows }: Table): void {
  const isBelowZero = (column: Column): boolean => rows.some((row) => column.numberAt(row) < 0);
  if (columns.some((column) => column.containsNumbers && isBelowZero(column))) allowNegativeAmounts(draft);
}

export interface AmountEvidence {
  id: Column | undefined;
  sign: RowTypes["sign"];
  currencies: readonly string[];
}

/** Returns how the amount is read, or is assumed to be. */
export function proposeAmount(
  draft: Draft,
  table: Table,
  amount: Amount | undefined,
  { id, sign, currencies }: AmountEvidence,
): (Reading & { column: Column; isOpen: boolean }) | undefined {
  const signed = sign && { sign: { from: sign.column.name, plus: sign.plus, minus: sign.minus } };
  if (!amount) {
    draft.leaveOpen(
      "fields.amount",
      "No column looks like the amount. Say which has it.",
      undefined,
      signed ? { from: TO_FILL, ...signed } : TO_FILL,
    );
    allowAnyAnswer(draft, table);
    return undefined;
  }
  const { column, quantity } = amount;
  let inCents = /cents|pence|minor/.test(column.key) && !quantity;
  const suffixOf = (cents: boolean): string => (cents ? "_cents" : "");
  const suspects = findOtherFigures(amount, table, [
    id,
    sign?.column,
    ...findTendersOfRows(table, amount.at),
  ]);
  const question =
    amount.question ?? questionOnSigns(amount, table, id, sign) ?? questionOnOtherFigures(amount, suspects);
  const reply =
    question &&
    !amount.isUndecided &&
    draft.choose<Reading | null>(
      `fields.amount${suffixOf(inCents)}`,
      `${question[0]} What did the customer pay, after any refund?`,
      [...listReadings(amount, table, suspects), ["None of these", null]],
    );
  const { origin, refunds, at } = reply || readingOf(amount);
  const value = "from" in origin && !signed ? origin.from : { ...origin, ...signed };
  const net = refunds
    ? { sum: [...("sum" in origin ? origin.sum : [column.name]), termFor(refunds, table)], ...signed }
    : value;
  const isOpen = question !== undefined && !reply;
  // A row that pays back more than its own amount is a refund's own row, which only a net sum can take.
  const isRunningSum =
    refunds &&
    !(isOpen && question[0].includes(quote(refunds.name))) &&
    readableRows(column, table).every(
      (row) => Math.abs(refunds.numberAt(row)) <= Math.max(at(row), 0) + 1e-6,
    );
  const written = isRunningSum ? value : net;

  let doubt: string | undefined;
  if (isOpen) {
    const advice = [
      reply === null ? "Export the file with a column of what the customer paid." : question.join(" ").trim(),
      refunds &&
        (isRunningSum
          ? "Give it before refunds, which `refunded` takes off."
          : `To take refunds off it, write such as ${inline(net)}.`),
      signed && "Keep its `sign`, and for a sum write `sum` in place of `from`.",
    ];
    doubt = (reply === null ? advice.slice(0, 1) : advice).filter(Boolean).join(" ");
  } else if (!inCents && mayBeInCents(amount, table, currencies)) {
    const example = column.distinct.find((one) => Math.abs(Number(one)) >= 100);
    const whole = `${quote(column.name)} has only whole numbers, such as ${example}.`;
    const areCents = draft.choose("fields.amount", `${whole} What are they?`, [
      ["Dollars, pounds or the like", false],
      ["Cents or pence", true],
    ]);
    inCents = areCents ?? false;
    if (areCents === undefined)
      doubt = `${whole} If they are dollars or the like, write \`amount: ${inline(written)}\`; if cents, \`amount_cents: ${inline(written)}\`, and add _cents to any \`tax\` and \`refunded\`.`;
  }
  // All that does not depend on the answer is written either way, so that whoever fills it in loses nothing.
  const suffix = suffixOf(inCents);
  const unit = inCents ? "in minor units" : "in major units, such as dollars";
  const remark = refunds ? (isRunningSum ? "before refunds" : "net of refunds") : unit;
  if (doubt)
    draft.leaveOpen(
      `fields.amount${suffix}`,
      doubt,
      [written, isOpen ? `the amount is ${inline(written)}` : "amounts are in major units"],
      isOpen && signed ? { from: TO_FILL, ...signed } : TO_FILL,
    );
  else
    draft.set(
      `fields.amount${suffix}`,
      written,
      "multiply" in origin ? "exact, and rounded once for each order" : remark,
    );
  if (!signed && table.rows.some((row) => at(row) < 0)) allowNegativeAmounts(draft);
  else if (doubt) allowAnyAnswer(draft, table);
  if (isRunningSum)
    draft.set(
      `fields.refunded${suffix}`,
      termFor(refunds, table) === refunds.name ? { sum: [`-${refunds.name}`] } : refunds.name,
      "the sum paid back so far",
    );
  if (isRunningSum) proposeRefundTax(draft, table, refunds);
  if (!refunds || isRunningSum) proposeTax(draft, table, { ...amount, at }, `fields.tax${suffix}`);
  return { origin, at, column, isOpen };
}
