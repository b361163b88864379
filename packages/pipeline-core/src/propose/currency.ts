import { TO_FILL } from "../source/settings.ts";
import { MINOR_DIGITS, minorDigits } from "../values/currency.ts";
import { readNumberSpelling } from "../values/number-spelling.ts";
import { quote } from "../values/value.ts";
import { ADVICE } from "../words/advice.ts";
import { type Column, type Table, valuesIn } from "./column.ts";
import { type Draft, listed, namesOf } from "./draft.ts";
import { columnsNamedFor } from "./purposes.ts";

const FIELD = "fields.currency";
const SURE_SIGNS: Record<string, string> = {
  "€": "EUR",
  "£": "GBP",
  "₹": "INR",
  A$: "AUD",
  NZ$: "NZD",
  US$: "USD",
  CA$: "CAD",
  R$: "BRL",
  zł: "PLN",
};

const isCode = (code: string): boolean => minorDigits(code.toUpperCase()) !== undefined;

/** The currencies that the amount's name or signs show. */
function currenciesShownBy(amount: Column | undefined): string[] {
  const marks = [
    ...(amount?.distinct.flatMap((value) =>
      /^[-\d.,]+$/.test(value) ? [] : (readNumberSpelling(value)?.sign ?? []),
    ) ?? []),
    ...(amount?.name.match(/(?<![\p{L}])(?:[A-Z]{3}(?=\W*$)|[€£₹])|(?<=_)[a-z]{3}$/gu) ?? []),
  ];
  return [...new Set(marks.map((mark) => SURE_SIGNS[mark] ?? mark.toUpperCase()))].filter(isCode);
}

function currencyChoices(): [string, string][] {
  const names = new Intl.DisplayNames("en", { type: "currency", fallback: "none" });
  return [...MINOR_DIGITS.keys()]
    .sort()
    .map((code) => [[code, names.of(code)].filter(Boolean).join(" "), code]);
}

/** Returns the currencies that the amounts are in, if that is known. */
export function proposeCurrency(
  draft: Draft,
  { columns, rows }: Table,
  amount: Column | undefined,
  given: string | undefined,
): string[] {
  const codesIn = (column: Column): string[] =>
    valuesIn(rows, column)
      .map((code) => code.toUpperCase())
      .filter(isCode);
  const containsCodes = (column: Column): boolean => column.mostly(isCode);
  const named = columnsNamedFor("currency", columns).filter(containsCodes);
  // Whatever it is called, a column of nothing but the best-known codes is one.
  const found =
    named.length > 0
      ? named
      : columns.filter((column) =>
          column.mostly((code) => /^(?:USD|EUR|GBP|AUD|CAD|NZD|JPY|CHF)$/.test(code)),
        );
  const ownPath = amount?.name.includes(".")
    ? found.filter(({ name }) => name.startsWith(amount.name.replace(/[^.]*$/, "")))
    : [];
  const [column, ...others] = ownPath.length > 0 ? ownPath : found;
  const shown = currenciesShownBy(amount);
  const [code = shown.length === 1 ? shown[0] : undefined] = given ? [given.toUpperCase()] : [];

  if (column) {
    const rivals = others.filter((other) =>
      rows.some(
        (row) => other.at(row) !== "" && other.at(row).toUpperCase() !== column.at(row).toUpperCase(),
      ),
    );
    const isContradicted = shown.length === 1 && codesIn(column).some((one) => one !== shown[0]);
    const names = namesOf([column, ...rivals]);
    const values = isContradicted ? shown : [];
    const which = `Which currency is ${quote(amount?.name ?? "the amount")} in`;
    const isUnclear = rivals.length > 0 || isContradicted;
    const reply =
      isUnclear &&
      draft.choose<unknown>(FIELD, `${which}?`, [
        ...names.map((name): [string, unknown] => [`As in ${name}`, name]),
        ...values.map((value): [string, unknown] => [value, { value }]),
      ]);
    const choices = [listed(names, " or "), ...values.map((value) => `{ value: ${value} }`)].join(" or ");
    if (isUnclear && !reply)
      draft.leaveOpen(FIELD, `${which}: ${choices}?`, [
        column.name,
        `${quote(column.name)} has the currency`,
      ]);
    else draft.set(FIELD, reply || column.name);
    return codesIn(column);
  }
  if (code && shown.every((one) => one === code)) {
    draft.set(FIELD, { value: code }, given ? undefined : "from the way that amounts are marked");
    return [code];
  }
  const reply =
    shown.length < 2 && draft.choose(FIELD, "Which currency are the amounts in?", currencyChoices());
  if (reply) {
    draft.set(FIELD, { value: reply });
    return [reply];
  }
  const question =
    shown.length > 0
      ? `The amounts are marked as ${shown.join(" and ")}${code ? `, not only as ${code}` : ""}. Give their one currency, or export a column that has each row's.`
      : `The file does not say which currency its amounts are in. Give its ISO code, such as USD${ADVICE.passCurrency}`;
  const assumed = shown[0] ?? "USD";
  draft.leaveOpen(FIELD, question, [{ value: assumed }, `amounts are in ${assumed}`], { value: TO_FILL });
  return [];
}
