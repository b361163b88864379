import Big from "big.js";
import { isCounted } from "../events/event.ts";
import { LIMITS } from "../limits.ts";
import type { AmountRule } from "../mapping/amount-rule.ts";
import type { AmountValues } from "../mapping/optional-values.ts";
import { matchKey } from "../mapping/translate.ts";
import { jsonString } from "../payload/canonical.ts";
import { minorDigits, signFits } from "../values/currency.ts";
import { plainDecimal, toMinorUnits } from "../values/decimal.ts";
import { readNumberSpelling } from "../values/number-spelling.ts";
import { quote, textOf, type Value } from "../values/value.ts";
import type { ParsedFields } from "./candidate.ts";
import type { ValidationContext } from "./context.ts";
import { InvalidField, invalid, type ParsedField, spellingOf } from "./fields.ts";

const WHOLE_NUMBER = /^[1-9]\d{0,12}$/;
const PLAIN_PRICE = /^(?:0|[1-9]\d{0,9})\.\d\d?$/;
const MAX_DIGITS = 400;

function readText(
  text: string,
  currency: string,
  line: number,
  context: ValidationContext,
  { field, inCents, reason }: AmountRule,
): ParsedField {
  const refuse = (problem: string): InvalidField => invalid(field, reason, text, problem);
  const notANumber = inCents ? "is not a whole number of minor units (cents)" : "is not a number";

  const spelling = readNumberSpelling(text);
  // A currency sign on a count of cents is a sure mark of major units in the wrong column.
  if (!spelling || (spelling.sign && inCents)) return refuse(notANumber);
  if (spelling.sign && minorDigits(currency) !== undefined && !signFits(spelling.sign, currency)) {
    return refuse(`is marked ${quote(spelling.sign)}, but the order is in ${currency}`);
  }

  const usable = (reading: string | null): string | null =>
    inCents && reading?.includes(".") ? null : reading;
  const point = usable(spelling.readings["."]);
  const comma = usable(spelling.readings[","]);
  if (point === comma) return point ?? refuse(notANumber);

  const { decimalMark } = context.conventions;
  // Plain decimals need no survey: any value that disagrees with them asks for one itself.
  if (!decimalMark.isSet && comma === null && !text.includes(",")) return point;
  const known = decimalMark.inForce();
  const mark = known ?? ".";
  // Unproven, 12.990 is a decimal only in a currency that has three places.
  const mayBeThousands = text.includes(",") || (minorDigits(currency) ?? 2) < 3;
  // Nobody writes one cent as 1.000 or 1,000, so only a setting can make it mean that.
  const isInDoubt = inCents
    ? !decimalMark.isSet && point !== null && comma !== null && text.includes(mark)
    : !known && mayBeThousands;
  if (isInDoubt) decimalMark.refuse(text, line);
  return (
    (mark === "." ? point : comma) ??
    refuse(spelling.readings[mark] === null ? `is not a number with the decimal mark "${mark}"` : notANumber)
  );
}

/** Only a valid status that does not count excuses a missing amount. */
export function needsAmount({ status }: { status: ParsedField }): boolean {
  return typeof status !== "string" || isCounted(status);
}

/** One value of the amount as an exact decimal; null if it is blank. */
export function parseTerm(
  value: Value,
  currency: string,
  line: number,
  context: ValidationContext,
  rule = context.mapping.amount,
): ParsedField {
  if (typeof value === "string" && (value === "0" || WHOLE_NUMBER.test(value))) return value;
  const { field, inCents, reason, options } = rule;
  // As `readText` would give, in a fraction of the time.
  if (
    typeof value === "string" &&
    !inCents &&
    context.settings.decimal_mark !== "," &&
    PLAIN_PRICE.test(value)
  )
    return plainDecimal(value);
  const text = textOf(value);
  if (text === "") return options.default === undefined ? null : plainDecimal(options.default);
  if (typeof value === "string" && options.value === undefined)
    return readText(text, currency, line, context, rule);

  const number = text.length <= MAX_DIGITS ? plainDecimal(text) : null;
  if (number === null) return invalid(field, reason, text, "is not a number");
  return inCents && number.includes(".")
    ? invalid(field, reason, text, "is not a whole number of minor units (cents)")
    : number;
}

/** The exact amount of one row or line, from its parsed terms and the column that has its sign. */
export function exactAmount(
  { sign: word }: AmountValues,
  terms: ParsedField[][],
  counted: boolean,
  context: ValidationContext,
  rule = context.mapping.amount,
): string | InvalidField {
  const amount = combineTerms(terms, counted, context, rule);
  const { field, reason, options, signs } = rule;
  if (!options.sign || typeof amount !== "string") return amount;
  const sign = signs.get(matchKey(word ?? ""));
  if (sign === "-") return new Big(amount).abs().neg().plus(0).toFixed();
  if (sign || !counted) return amount;
  const column = `${quote(options.sign.from)} is ${quote(word ?? "")}`;
  const problem = `has no sign: ${column}, which \`sign\` lists under neither plus nor minus`;
  return invalid(field, reason, amount, problem);
}

export function combineTerms(
  terms: ParsedField[][],
  counted: boolean,
  context: ValidationContext,
  rule = context.mapping.amount,
): string | InvalidField {
  const { field, reason, operation, terms: rules } = rule;
  const values = terms.length === 1 ? (terms[0] ?? []) : ([] as ParsedField[]).concat(...terms);
  const faulty = values.find((value) => value instanceof InvalidField);
  if (faulty) return faulty;

  // A blank line may be a remark among an order's lines, but a whole order with no figure is not worth 0.
  const isSummed =
    operation === "sum" && (context.settings.lines === "sum" || values.some((value) => value !== null));
  if (isSummed) {
    let sum = new Big(0);
    for (const [i, term] of terms.entries()) {
      for (const value of term.map(spellingOf))
        sum = rules[i]?.subtract ? sum.minus(value ?? 0) : sum.plus(value ?? 0);
    }
    return sum.toFixed();
  }
  if (values.includes(null) || terms.some((term) => term.length === 0)) {
    if (!counted) return "0";
    const blank = rules[terms.findIndex((term) => term.length === 0 || term.includes(null))]?.reference ?? "";
    return invalid(field, reason, "", operation === "multiply" ? `lacks ${quote(blank)}` : "is empty");
  }
  const factors = values as string[];
  if (operation === "single") return factors[0] as string;
  return factors
    .slice(1)
    .reduce((product, factor) => product.times(factor), new Big(factors[0] as string))
    .toFixed();
}

/** An exact sum in the rule's unit, rounded to the currency's minor units. */
export function roundToCents(exact: string, currency: string, { inCents, options }: AmountRule): string {
  const fileDigits = inCents ? options.decimals?.[currency] : 0;
  if (fileDigits === undefined && WHOLE_NUMBER.test(exact)) return exact;
  // An unknown currency ranks below a bad amount, so the amount is judged all the same.
  return toMinorUnits(exact, fileDigits === undefined ? 0 : (minorDigits(currency) ?? 2) - fileDigits);
}

/** As `roundToCents`, where a blank is 0. */
export function centsOf(exact: string | null, currency: string, rule: AmountRule): bigint {
  return BigInt(roundToCents(exact ?? "0", currency, rule));
}

export function isPastLimit(cents: string): boolean {
  return cents.length > 13 && BigInt(cents.replace("-", "")) > LIMITS.amountCents;
}

/** Rounds an order's exact amount, once, and checks its size and sign. */
export function roundAmount(
  exact: ParsedField,
  fields: ParsedFields,
  context: ValidationContext,
): ParsedField {
  if (typeof exact !== "string") return exact;
  const { field, reason, options } = context.mapping.amount;
  const cents = roundToCents(exact, spellingOf(fields.currency) ?? "", context.mapping.amount);
  const negative = cents.startsWith("-");
  if (isPastLimit(cents)) return invalid(field, reason, exact, "is more than 10^13 minor units");
  // To hold back a cancellation or a refund for its amount would leave its order counted.
  if (negative && needsAmount(fields) && !context.settings.allow_negative_amounts && !options.sign) {
    const problem = "is negative; set `allow_negative_amounts: true` if it is a credit";
    return invalid(field, "negative_amount", exact, problem);
  }
  return cents;
}

/** The terms as canonical JSON, so that 2 × 5 and 1 × 10 are different payloads. */
export function termsJson(terms: ParsedField[][], context: ValidationContext): string | null {
  const { field, operation, termsByColumn } = context.mapping.amount;
  if (field === "amount_cents" && operation === "single" && context.settings.lines !== "sum") return null;
  let members = "";
  for (const [keyJson, positions] of termsByColumn) {
    let [texts, count] = ["", 0];
    for (const position of positions) {
      for (const term of terms[position] ?? []) {
        // In a sum, a blank is 0.
        const text = operation === "sum" && term === "0" ? null : spellingOf(term);
        if (text !== null) texts += count++ === 0 ? jsonString(text) : `,${jsonString(text)}`;
      }
    }
    if (count > 0) members += `${members === "" ? "" : ","}${keyJson}:${count > 1 ? `[${texts}]` : texts}`;
  }
  return members === "" ? null : `{${members}}`;
}
