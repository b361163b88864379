// Parses one row's values for the optional fields. figures.ts folds an order's rows into its event.

import Big from "big.js";
import { ERASED } from "../erasure/words.ts";
import { LIMITS } from "../limits.ts";
import type { AmountRule } from "../mapping/amount-rule.ts";
import type { MakeupRules } from "../mapping/makeup-rules.ts";
import type { MappedRow } from "../mapping/mapped-row.ts";
import type { OptionalRules } from "../mapping/optional-rules.ts";
import type { ItemValues, MakeupValues, StatementValues, SumValues } from "../mapping/optional-values.ts";
import { isNotSet } from "../mapping/row-values.ts";
import type { StatementRules } from "../mapping/statement-rules.ts";
import { matchKey } from "../mapping/translate.ts";
import { plainText } from "../payload/canonical.ts";
import { type Fault, firstFault } from "../quarantine/reasons.ts";
import type { FieldMapping } from "../source/settings.ts";
import { dayOf } from "../values/instant.ts";
import { NO_FIGURE, readNumberSpelling } from "../values/number-spelling.ts";
import { remembering } from "../values/remembering.ts";
import { idProblem, plainId } from "../values/text.ts";
import { textOf, type Value } from "../values/value.ts";
import type { StatementHints } from "../vendors/adapter.ts";
import { exactAmount, parseTerm } from "./amount.ts";
import type { ParsedFields } from "./candidate.ts";
import type { ValidationContext } from "./context.ts";
import { InvalidField, invalid, type ParsedField, parseField, spellingOf } from "./fields.ts";

export interface StatedMakeup {
  /** In the order of the rules' `sums`. */
  sums: (string | null)[];
  tender?: string;
  payments?: { tender: string; amount: string | null }[];
}

/** Money is exact and in its rule's unit here, and null where the row leaves it blank. */
export interface StatedItem {
  amount: string | null;
  tax: string | null;
  refunded: string | null;
  quantity: string | null;
  dimensions: string[];
  /** Absent unless it is mapped, since an invalid row's hash covers every key here. */
  makeup?: StatedMakeup | undefined;
}

interface StatedStatement {
  type: string;
  fee: string | null;
  withheldTax: string | null;
  payout: string;
  payoutDay: string | null;
  hints: StatementHints | undefined;
}

/** What one row states. A value that is invalid is its text, and `fault` is set. */
export interface Stated extends Omit<StatedItem, "quantity"> {
  refunds: {
    at: string | null;
    amount: string | null;
    tax: string | null;
    makeup?: StatedMakeup;
    items?: StatedItem[];
  }[];
  // For the same reason, these are undefined unless they have a value.
  refundedAt?: string | undefined;
  refundedTax?: string | undefined;
  neverPaid?: string | undefined;
  isExchange?: true | undefined;
  statement?: StatedStatement | undefined;
  items: StatedItem[];
  reference: string;
  sequence: string;
  fault: Fault | null;
}

/** `52.0` is `52`, as in an id. A label that is too long is cut, since no order should be left out of the totals for one. */
function label(text: string): string {
  const content = plainId(plainText(text));
  return content.length > LIMITS.textBytes
    ? `${content.slice(0, LIMITS.textBytes - 1).toWellFormed()}…`
    : content;
}

/** A cell that was erased before the source came to read it states nothing. A refund's day, say, is then estimated. */
const isUnstated = (value: Value): boolean =>
  value === null || textOf(value) === ERASED || isNotSet(textOf(value));

const tenderLabel = remembering((text: string): string => (isUnstated(text) ? "" : label(text)));
const typeLabel = remembering(label);

/** No total depends on a quantity, so one that cannot be read for certain is left out. */
function quantityOf(value: Value, { settings }: ValidationContext): string | null {
  const readings = readNumberSpelling(textOf(value))?.readings;
  if (!readings) return null;
  const mark = typeof value === "string" ? settings.decimal_mark : ".";
  if (mark) return readings[mark];
  const [point, comma] = [readings["."], readings[","]];
  return point === null || comma === null || point === comma ? (point ?? comma) : null;
}

/** Stripe writes a payout's date as its midnight in UTC, which in America is the evening before. */
function payoutDayOf(time: string, { dayZone }: ValidationContext): string {
  return time.endsWith("T00:00:00Z") ? time.slice(0, 10) : dayOf(time, dayZone);
}

/** An id that is in its one spelling already, such as `po_1Nx` or `7001`. */
const PLAIN_PAYOUT = /^(?:[a-z]+_[\w-]{1,60}|[1-9]\d{0,30})$/;
const PLAIN_DATE = /^20\d\d-\d\d-\d\d$/;

const isBlank = (term: ParsedField[]): boolean => term.every((value) => value === null);

/** Keeps the first fault among the values that pass through it. */
export class RowReader {
  fault: Fault | null = null;
  readonly #line: number;
  readonly #currency: string;
  readonly #context: ValidationContext;

  constructor(line: number, currency: string, context: ValidationContext) {
    this.#line = line;
    this.#currency = currency;
    this.#context = context;
  }

  #note(parsed: ParsedField): string | null {
    if (parsed instanceof InvalidField) this.fault = firstFault(this.fault, parsed.fault);
    return spellingOf(parsed);
  }

  #term(value: Value, rule: AmountRule): ParsedField {
    const isDash = NO_FIGURE.test(textOf(value));
    return parseTerm(isDash ? "" : value, this.#currency, this.#line, this.#context, rule);
  }

  money(rule: AmountRule | null | undefined, values: SumValues | undefined): string | null {
    if (!rule || values === null || values === undefined) return null;
    if (typeof values === "string") return this.#note(this.#term(values, rule));
    const terms = values.terms.map((term) => term.map((value) => this.#term(value, rule)));
    if (rule.operation === "multiply" ? terms.some(isBlank) : terms.every(isBlank)) return null;
    return this.#note(exactAmount(values, terms, true, this.#context, rule));
  }

  time(
    field: "refunds" | "refunded_at" | "payout_at",
    options: FieldMapping | undefined,
    value: Value,
  ): string | null {
    if (textOf(value) === "") return null;
    const time = parseField("updated_at", value, options, this.#line, this.#context);
    return this.#note(
      typeof time === "string"
        ? time
        : invalid(
            field,
            field === "payout_at" ? "invalid_payout" : "invalid_refund",
            textOf(value),
            "is not a real date or time",
          ),
    );
  }

  /** Where a column says that the row's unsigned amount is paid back, each part of it is too. */
  signed(exact: string | null, isPaidBack: boolean): string | null {
    return exact !== null && isPaidBack && !this.fault ? new Big(exact).abs().neg().plus(0).toFixed() : exact;
  }

  /** A cell that was erased before the source came to read it states nothing, since no order should leave the totals for it. */
  #makeupMoney(
    rule: AmountRule | null | undefined,
    values: SumValues | undefined,
    isPaidBack = false,
  ): string | null {
    const isErased =
      typeof values === "string"
        ? values === ERASED
        : values?.terms.some((term) => term.includes(ERASED)) || values?.sign === ERASED;
    return isErased ? null : this.signed(this.money(rule, values), isPaidBack);
  }

  makeup(rules: MakeupRules, values: MakeupValues, isPaidBack = false): StatedMakeup {
    const stated: StatedMakeup = {
      sums: rules.sums.map(({ key, rule }, i) =>
        this.#makeupMoney(rule, values.sums[i], isPaidBack && key !== "rounding"),
      ),
    };
    if (values.tender) stated.tender = tenderLabel(values.tender);
    if (values.payments)
      stated.payments = values.payments.map(({ tender, amount }) => ({
        tender: tenderLabel(tender),
        amount: this.#makeupMoney(rules.payments?.amount, amount, isPaidBack),
      }));
    return stated;
  }

  #payoutDay(options: FieldMapping | undefined, value: Value): string | null {
    const { payoutDays } = this.#context;
    const known = this.fault ? undefined : payoutDays.get(textOf(value));
    if (known) return known;
    const time = isUnstated(value) ? null : this.time("payout_at", options, value);
    if (!time || this.fault) return time;
    const day = payoutDayOf(time, this.#context);
    if (typeof value === "string" && PLAIN_DATE.test(value)) payoutDays.set(value, day);
    return day;
  }

  statement(
    rules: StatementRules,
    { type, fee, withheldTax, payout, payoutAt }: StatementValues,
    hints: StatementHints | undefined,
  ): StatedStatement {
    const isPlain = PLAIN_PAYOUT.test(payout);
    const problem = !isPlain && payout && idProblem(payout);
    if (problem) this.#note(invalid("payout", "invalid_payout", payout, problem));
    const payoutDay = this.#payoutDay(rules.payoutAt, payoutAt);
    return {
      type: typeLabel(type),
      fee: this.#makeupMoney(rules.fee, fee),
      withheldTax: this.#makeupMoney(rules.withheldTax, withheldTax),
      payout: isPlain ? payout : isUnstated(payout) ? "" : plainId(payout),
      payoutDay,
      hints,
    };
  }

  item({ items }: OptionalRules, { amount, tax, makeup, quantity, dimensions }: ItemValues): StatedItem {
    return {
      amount: this.money(items?.amount, amount),
      tax: this.money(items?.tax, tax),
      refunded: null,
      quantity: quantityOf(quantity, this.#context),
      dimensions: dimensions.map(label),
      ...(items?.makeup && makeup && { makeup: this.makeup(items.makeup, makeup) }),
    };
  }
}

/** Null if the source maps no optional field. `amount` is the row's own. */
export function parseOptional(
  row: MappedRow,
  amount: ParsedField,
  fields: ParsedFields,
  context: ValidationContext,
): Stated | null {
  const { optional: rules, amount: amountRule } = context.mapping;
  const values = row.optional;
  if (!rules || !values) return null;
  const read = new RowReader(row.line, spellingOf(fields.currency) ?? "", context);
  const isPaidBack = row.sign !== undefined && amountRule.signs.get(matchKey(row.sign)) === "-";
  const tax = read.signed(read.money(rules.tax, values.tax), isPaidBack);
  const { refundedAt: time = null } = values;
  const refundedAt = isUnstated(time) ? null : read.time("refunded_at", rules.refundedAt, time);
  const refundedTax = read.money(rules.refundedTax, values.refundedTax);
  const neverPaid = read.money(rules.neverPaid, values.neverPaid);
  return {
    amount: spellingOf(amount),
    tax,
    refunded: read.money(rules.refunded, values.refunded),
    refunds: (values.refunds ?? []).map((refund) => ({
      at: read.time("refunds", rules.refunds?.at, refund.at),
      amount: read.money(rules.refunds?.amount, refund.amount),
      tax: read.money(rules.refunds?.tax, refund.tax),
      ...(rules.refunds?.makeup &&
        refund.makeup && { makeup: read.makeup(rules.refunds.makeup, refund.makeup) }),
      ...(refund.items && { items: refund.items.map((item) => read.item(rules, item)) }),
    })),
    makeup: rules.makeup && values.makeup ? read.makeup(rules.makeup, values.makeup, isPaidBack) : undefined,
    refundedAt: refundedAt ?? undefined,
    refundedTax: refundedTax ?? undefined,
    neverPaid: neverPaid ?? undefined,
    isExchange: row.isExchange,
    statement:
      rules.statement && values.statement
        ? read.statement(rules.statement, values.statement, row.hints)
        : undefined,
    dimensions: values.dimensions.map(label),
    items: (values.items ?? []).map((item) => read.item(rules, item)),
    reference: values.reference && plainId(values.reference),
    sequence: values.sequence && plainId(values.sequence),
    fault: read.fault,
  };
}
