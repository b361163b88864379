// Folds what an order's rows state into its event's amount and optional fields.

import type { Component } from "../entries/accounts.ts";
import {
  addComponents,
  type Components,
  isEmpty,
  notSalesOf,
  plainOf,
  spellComponents,
} from "../entries/components.ts";
import { type Money, sharedTax, withExcess } from "../entries/paid-back.ts";
import {
  NO_OPTIONAL_FIELDS,
  type OptionalFields,
  type Refund,
  refundTotal,
  type Status,
} from "../events/event.ts";
import type { StatementRules } from "../mapping/statement-rules.ts";
import { canonicalJson } from "../payload/canonical.ts";
import { sha256 } from "../payload/hash.ts";
import { type Fault, firstFault } from "../quarantine/reasons.ts";
import { isTooLong } from "../values/text.ts";
import { centsOf, needsAmount } from "./amount.ts";
import type { Figures, ParsedFields } from "./candidate.ts";
import type { ValidationContext } from "./context.ts";
import { faultOf, type ParsedField, spellingOf } from "./fields.ts";
import { makeupOf } from "./makeup.ts";
import type { Stated } from "./optional-fields.ts";
import { paidBackByLine, refundsOf } from "./refunds.ts";
import { includedTax, splitOrder } from "./split.ts";
import { agreed, fitsWithin, type Order, requireTaxFits, sumOf, Unfit } from "./stated-order.ts";
import { statementOf, type Typed, typeOf } from "./statement.ts";

export interface FoldedFigures extends Figures {
  refundedCents: bigint;
  /** Overrules the file's. An order that was never paid is cancelled, and a row that is no order is posted. */
  status?: Status | undefined;
  fault: Fault | null;
}

function taxOf(order: Order): bigint | null {
  const { rows, gross, currency, counted, rules, context } = order;
  if (!rules.tax) return null;
  const tax = sumOf(order, (row) => row.tax, rules.tax);
  // Where tax has rows of its own, an order without one has none.
  if (tax === null) return gross === 0n || rules.tax.when.length > 0 ? 0n : null;
  if (fitsWithin(tax, gross) || rows[0]?.isExchange) return tax;
  // To hold back a cancellation for its tax would leave its order counted.
  if (!counted) return null;
  // An exchange may return a taxed item for one that is not, so summed lines are each judged by their own amount.
  const lines = context.settings.lines === "sum" ? rows : [];
  if (lines.length === 0) requireTaxFits(order, rules.tax.field, "invalid_tax", tax, gross);
  for (const line of lines) {
    const amount = centsOf(line.amount, currency, context.mapping.amount);
    requireTaxFits(order, rules.tax.field, "invalid_tax", centsOf(line.tax, currency, rules.tax), amount);
  }
  return tax;
}

function idOf({ rows, rules }: Order, field: "reference" | "sequence"): string | null {
  const id = rules[field] ? agreed(rows, (row) => row[field], field) : "";
  return id === "" || isTooLong(id) ? null : id;
}

/**
 * The amount less what was never paid. A balance below zero is owed back, and changes nothing yet. What was paid back
 * had been paid, so 110 with a balance of 110 and 30 paid back is a sale of 30.
 */
function amountPaid(order: Order): bigint {
  const { gross, rules } = order;
  const balance = sumOf(order, (row) => row.neverPaid, rules.neverPaid) ?? 0n;
  if (balance <= 0n || gross <= 0n) return gross;
  const paidBack = sumOf(order, (row) => row.refunded, rules.refunded) ?? 0n;
  const paid = gross - balance > paidBack ? gross - balance : paidBack;
  return paid < gross ? paid : gross;
}

/**
 * A balance comes off goods and tax as a refund would: of 660 with 60 of tax, one of 330 leaves 330 with 30 of tax. It takes
 * a gift card or a tip only if it is more than all the rest.
 */
function lessUnpaid(stated: Money, balance: bigint): Components<bigint> {
  const unpaid = withExcess(stated, { amount_cents: balance, components: {} });
  const components = addComponents(stated.components, { ...unpaid.components, tax: 0n }, -1n);
  const paid = { amount_cents: stated.amount_cents - balance, components };
  for (const name of ["tax", "marketplace_tax"] as const)
    if (components[name]) components[name] = sharedTax(name, stated, paid);
  if (components.marketplace_tax === 0n) delete components.marketplace_tax;
  return components;
}

/** Gives the refund what its lines paid back, and returns theirs. A tax that the file states for the refund stands. */
function withLinesPaidBack(
  refund: Refund,
  lines: Components<bigint>[] | null,
  isTaxKnown: boolean,
): Components<bigint>[] | null {
  if (!lines) return null;
  const own = isTaxKnown && refund.tax_cents === undefined ? lines : lines.map(plainOf);
  const sum: Components<bigint> = {};
  for (const line of own)
    for (const key of Object.keys(line) as Component[]) sum[key] = (sum[key] ?? 0n) + (line[key] ?? 0n);
  if (sum.tax !== undefined) refund.tax_cents = String(sum.tax);
  if (!isEmpty(plainOf(sum))) refund.components = spellComponents(plainOf(sum));
  return own;
}

/** A row that is no order has no tax, components or refunds. Its tender is read in case the source settles none. */
function foldPosted(row: Order, rules: StatementRules, typed: Typed): FoldedFigures {
  const tenders = rules.settles ? {} : makeupOf({ ...row, counted: false }, null, row.gross).components;
  const statement = statementOf(row, rules, typed, tenders, row.gross);
  return {
    amountCents: String(row.gross),
    optional: { ...NO_OPTIONAL_FIELDS, reference: idOf(row, "reference"), statement },
    refundedCents: 0n,
    status: row.counted ? "posted" : "cancelled",
    fault: null,
  };
}

function fold(stated: Order): FoldedFigures {
  const { rows, currency, rules, context } = stated;
  const typed = rules.statement && typeOf(stated);
  if (rules.statement && typed) return foldPosted(stated, rules.statement, typed);
  const gross = amountPaid(stated);
  const order = gross === stated.gross ? stated : { ...stated, gross };
  const { components: whole, lines } = makeupOf(stated, taxOf(stated), gross);
  // A rate is included in the sales alone: 120 with a tip of 10 has 10 of tax at 10%.
  if (rules.taxRate !== null) whole.tax = includedTax(stated.gross - notSalesOf(whole), rules.taxRate);
  const components =
    order === stated
      ? whole
      : lessUnpaid({ amount_cents: stated.gross, components: whole }, stated.gross - gross);
  const tax = components.tax ?? null;
  const refunds =
    rules.refunded || rules.refunds || rules.refundedAt ? refundsOf(order, order !== stated) : [];
  const refundedCents = refundTotal(refunds);
  const linesBack = refunds[0]
    ? withLinesPaidBack(refunds[0], paidBackByLine(order, lines), tax !== null)
    : null;
  const values =
    context.settings.lines === "sum"
      ? null
      : rows.length === 1
        ? (rows[0] as Stated).dimensions
        : rules.names.map((name, i) => agreed(rows, (row) => row.dimensions[i] ?? "", "dimensions", name));
  const { dimensions, parts, paidBack } = splitOrder(
    { rows, values, gross, components, ofLines: lines, linesBack, currency },
    context,
  );
  if (refunds[0] && paidBack?.[0]) refunds[0].parts = paidBack;
  const optional = {
    components: isEmpty(components) ? null : spellComponents(components),
    refunds: refunds.length === 0 ? null : canonicalJson(refunds),
    dimensions,
    parts,
    reference: idOf(order, "reference"),
    sequence: idOf(order, "sequence"),
    statement: rules.statement && statementOf(order, rules.statement, {}, components, gross - refundedCents),
  };
  const status = gross === 0n && order !== stated ? "cancelled" : undefined;
  return { amountCents: String(gross - refundedCents), optional, refundedCents, status, fault: null };
}

/** An invalid order's payload has a digest of its rows' values for its parts, so that two that differ in one are two problems. */
function asStated(rows: Stated[]): OptionalFields {
  const texts = rows.map(({ fault: _fault, ...values }) => JSON.stringify(values));
  return { ...NO_OPTIONAL_FIELDS, parts: canonicalJson([sha256(texts.sort().join())]) };
}

/** `amountCents` is the rounded amount before refunds, and `rows` is null if the source maps no optional field. */
export function foldFigures(
  rows: Stated[] | null,
  amountCents: ParsedField,
  fields: ParsedFields,
  context: ValidationContext,
): FoldedFigures {
  const rules = context.mapping.optional;
  let fault = faultOf(amountCents);
  if (!rows || !rules) return { amountCents, optional: null, refundedCents: 0n, fault };
  for (const row of rows) fault = firstFault(fault, row.fault);
  if (!fault && typeof amountCents === "string") {
    try {
      const currency = spellingOf(fields.currency) ?? "";
      const counted = needsAmount(fields);
      const status = spellingOf(fields.status);
      const orderedAt = typeof fields.ordered_at === "string" ? fields.ordered_at : null;
      return fold({ rows, gross: BigInt(amountCents), currency, counted, status, orderedAt, rules, context });
    } catch (thrown) {
      if (!(thrown instanceof Unfit)) throw thrown;
      fault = thrown.fault;
    }
  }
  return { amountCents, optional: asStated(rows), refundedCents: 0n, fault };
}
