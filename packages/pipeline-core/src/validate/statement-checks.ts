// A statement may prove itself whole, by a running balance or by the total of each payout.

import type { MappedRow } from "../mapping/mapped-row.ts";
import type { MalformedRow } from "../rows/row.ts";
import { textOf } from "../values/value.ts";
import { centsOf, exactAmount, needsAmount } from "./amount.ts";
import type { ValidationContext } from "./context.ts";
import { parseField, spellingOf } from "./fields.ts";
import { RowReader } from "./optional-fields.ts";
import { PayoutTotals } from "./payout-totals.ts";
import { parseOrderedAt, parseTerms } from "./row.ts";
import { RunningBalance } from "./running-balance.ts";
import type { StatementCheck, StatementLine } from "./statement-line.ts";

/** Null for a row that has no part in the statement's arithmetic. */
function lineOf(row: MappedRow | MalformedRow, context: ValidationContext): StatementLine | null {
  const { line } = row;
  if ("malformed" in row) return row.skipped ? null : { line, cents: null };
  const { fields, amount, balance: balanceRule, optional } = context.mapping;
  const currency =
    spellingOf(parseField("currency", row.values.currency, fields.currency, line, context)) ?? "";
  const read = new RowReader(line, currency, context);
  const balance = read.money(balanceRule, row.balance);
  // A row that the source leaves out has moved the money all the same, if it states a balance.
  if (row.total || (row.skipped && balance === null)) return null;

  const status = row.flagged ?? parseField("status", row.values.status, fields.status, line, context);
  const isOnlyBalance = row.skipped && row.terms.flat().every((value) => textOf(value) === "");
  const moves = needsAmount({ status }) && !isOnlyBalance;
  const exact = moves ? exactAmount(row, parseTerms(row, currency, context), true, context) : "0";
  const stated = row.optional?.statement;
  const kept = [
    read.money(optional?.statement?.fee, stated?.fee),
    read.money(optional?.statement?.withheldTax, stated?.withheldTax),
  ];
  const found: StatementLine = {
    line,
    cents: null,
    currency,
    part: row.part,
    payout: stated?.payout,
    type: stated?.type,
  };
  if (typeof exact !== "string" || read.fault) return found;
  let cents = centsOf(exact, currency, amount);
  for (const one of kept) if (one && moves) cents -= centsOf(one, currency, amount);
  found.cents = cents;
  if (balance === null) return found;
  found.balance = centsOf(balance, currency, amount);
  const time = parseOrderedAt(row, context);
  if (typeof time === "string") found.time = time;
  return found;
}

/** Give it every row of a file in order, then call `judge`. Either refuses a file that is not whole. */
export class StatementChecks {
  readonly #context: ValidationContext;
  readonly #checks: StatementCheck[];

  private constructor(context: ValidationContext, checks: StatementCheck[]) {
    this.#context = context;
    this.#checks = checks;
  }

  /** Undefined if the source has none. */
  static of(context: ValidationContext): StatementChecks | undefined {
    const { mapping, settings, isGathered } = context;
    const checks = [
      ...(mapping.balance ? [new RunningBalance(mapping.balance)] : []),
      ...(settings.total_row === "payout" ? [new PayoutTotals()] : []),
    ];
    return checks.length > 0 && !isGathered ? new StatementChecks(context, checks) : undefined;
  }

  /** If it throws `SurveyNeeded` it has changed nothing, and can be called again. */
  add(rows: readonly (MappedRow | MalformedRow)[]): void {
    const lines = rows.map((row) => lineOf(row, this.#context));
    for (const line of lines) if (line) for (const check of this.#checks) check.add(line);
  }

  judge(): void {
    for (const check of this.#checks) check.judge();
  }
}
