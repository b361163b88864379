import { CountonceError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { RowChunk, WellFormedRow } from "../rows/row.ts";
import { Conventions } from "../validate/conventions.ts";
import { isCurrency, signFits } from "../values/currency.ts";
import { plainDecimal } from "../values/decimal.ts";
import { NO_FIGURE, readNumberSpelling } from "../values/number-spelling.ts";
import { remembering } from "../values/remembering.ts";
import { midnightOf, readTimeSpelling } from "../values/time-spelling.ts";
import { quote, textOf, toValue, type Value } from "../values/value.ts";
import { formatCount } from "../words/counts.ts";
import { findRateColumns, type RateColumns } from "./columns.ts";
import { describeRate, RATES_FORMS } from "./words.ts";

/** On `day`, one `base` buys `rate` of `quote`. */
export interface FileRate {
  line: number;
  day: string;
  base: string;
  quote: string;
  /** In its one spelling, so `1.20` is `1.2`. */
  rate: string;
}

/** An inverse is always rounded, so two directions agree if their product is this near to 1. 1.2 × 0.8333 is 0.99996. */
export const INVERSE_TOLERANCE = 0.001;

const areInverses = (a: string, b: string): boolean =>
  Math.abs(Number(a) * Number(b) - 1) <= INVERSE_TOLERANCE;

const NO_RATE = /^(?:#?n\/?a)?$/i;
const ADVICE = {
  date_order: "Write the dates as 2026-03-06.",
  decimal_mark:
    "Write the rates with no separator of thousands, and with a fourth decimal where they have three: 1234, or 1.2340.",
};

/** As its file has it. What a date or number means may depend on the later rows. */
interface WrittenRate extends Pick<FileRate, "line" | "base" | "quote"> {
  date: string;
  rate: Value;
}

const badLine = (line: number, fault: string): CountonceError =>
  new CountonceError("invalid_rates", `Line ${line}: ${fault}`);

/** Gathers a file's rows, and then gives its rates, or refuses it at a line. */
export class RatesFile {
  /** In the ECB's form, the other columns, such as those of currencies that no longer exist. No order can be in one. */
  readonly skipped = new Set<string>();
  readonly #written: WrittenRate[] = [];
  readonly #conventions: Conventions;
  readonly #columnsOf = remembering(findRateColumns);
  #rows = 0;
  #size = 0;
  #hasSemicolons = false;

  constructor(receivedAt: string) {
    this.#conventions = new Conventions({}, receivedAt, undefined, ADVICE);
  }

  add({ header, rows, delimiter }: RowChunk): void {
    if (header) this.#columnsOf(header);
    this.#hasSemicolons = delimiter === ";";
    for (const row of rows) {
      if ("malformed" in row)
        throw badLine(row.line, row.malformed.replace(/^T/, "t").replace(/, or set .*/, "."));
      if (header && row.cells.length > header.length)
        throw badLine(row.line, "a value stands after the last column. Write a rate with a decimal point.");
      this.#addRow(row, this.#columnsOf(row.columns));
      this.#size += row.text.length;
      if (Math.max(++this.#rows, this.#written.length) > LIMITS.rates || this.#size > LIMITS.ratesBytes)
        throw new CountonceError(
          "past_limit",
          `At line ${row.line}, the file passes the limit of ${formatCount(LIMITS.rates)} rates or rows, or ${LIMITS.ratesBytes / 1024 ** 2} MiB. Split it into smaller files.`,
        );
    }
  }

  /** Each pair and day once, in the file's order. */
  rates(): FileRate[] {
    this.#conventions.endSurvey();
    const rates = new Map<string, FileRate>();
    const days = new Map<string, string>();
    for (const written of this.#written) {
      const { line, date, base, quote } = written;
      const day = days.get(date) ?? this.#dayOf(date, line);
      days.set(date, day);
      const rate = this.#rateOf(written);
      const [twin, inverse] = [rates.get(day + base + quote), rates.get(day + quote + base)];
      if (twin?.rate === rate) continue;
      const rival = twin ?? (inverse && !areInverses(inverse.rate, rate) && inverse);
      const own = { line, day, base, quote, rate };
      if (rival)
        throw badLine(
          line,
          `on ${day}, ${describeRate(own)}, but line ${rival.line} says that ${describeRate(rival)}. Keep one of them.`,
        );
      rates.set(day + base + quote, own);
    }
    if (rates.size === 0) throw new CountonceError("invalid_rates", `The file has no rates. ${RATES_FORMS}`);
    return [...rates.values()];
  }

  #addRow({ line, cells }: WellFormedRow, columns: RateColumns): void {
    const textAt = (at: number): string => textOf(toValue(cells[at]));
    const date = textAt(columns.date);
    this.#conventions.observeDate(date, line);
    const keep = (base: string, quote: string, at: number): void => {
      const rate = toValue(cells[at]);
      if (typeof rate === "string")
        this.#conventions.decimalMark.observe(readNumberSpelling(rate)?.readings, rate, line);
      this.#written.push({ line, date, base, quote, rate });
    };
    if ("currencies" in columns) {
      for (const { code, at } of columns.currencies) {
        if (!isCurrency(code)) this.skipped.add(code.slice(0, 20));
        else if (!NO_RATE.test(textAt(at)) && !NO_FIGURE.test(textAt(at))) keep("EUR", code, at);
      }
      return;
    }
    const currencyAt = (at: number): string => {
      const code = textAt(at).toUpperCase();
      if (isCurrency(code)) return code;
      throw badLine(line, `${quote(textAt(at))} is not a currency's code, such as USD.`);
    };
    const [from, to] = [currencyAt(columns.from), currencyAt(columns.to)];
    if (from === to) throw badLine(line, `the rate is from ${from} to ${to}. It needs two currencies.`);
    const units = columns.units.map(textAt).find((text) => text && Number(text) !== 1);
    if (units)
      throw badLine(
        line,
        `the rate seems to be for ${quote(units)} units. Give what one ${from} buys, without that column.`,
      );
    keep(from, to, columns.rate);
  }

  #dayOf(text: string, line: number): string {
    const spelling = readTimeSpelling(text);
    const date = spelling && this.#conventions.dateOf(spelling, text, line);
    if (!date) throw badLine(line, `${quote(text)} is not a real date, such as 2026-03-06.`);
    return new Date(midnightOf(date)).toISOString().slice(0, 10);
  }

  #rateOf(written: WrittenRate): string {
    const rate = this.#numberOf(written);
    const refuse = (fault: string): CountonceError =>
      badLine(
        written.line,
        `the rate from ${written.base} to ${written.quote}, ${quote(textOf(written.rate))}, ${fault}.`,
      );
    if (rate === null) throw refuse("is not a number");
    if (rate === "0" || rate.startsWith("-")) throw refuse("is not above zero");
    const [whole = "", decimals = ""] = rate.split(".");
    if (whole.length > LIMITS.rateDigits || decimals.length > LIMITS.rateDecimals)
      throw refuse(
        `passes the limit of ${LIMITS.rateDigits} digits before the decimal mark and ${LIMITS.rateDecimals} after it`,
      );
    return rate;
  }

  #numberOf({ rate, quote, line }: WrittenRate): string | null {
    const text = textOf(rate);
    if (typeof rate !== "string") return plainDecimal(text);
    const spelling = readNumberSpelling(text);
    // Programs and spreadsheets write a small rate as 6.1E-05.
    if (!spelling) return /e/i.test(text) ? plainDecimal(text.replace(/^(\d),/, "$1.")) : null;
    if (spelling.sign && !signFits(spelling.sign, quote)) return null;
    const { ".": point, ",": comma } = spelling.readings;
    if (point === null || comma === null || point === comma) return point ?? comma;
    // Semicolons go with decimal commas, so in such a file 1.661 may be 1661.
    const { decimalMark } = this.#conventions;
    const isOpen = this.#hasSemicolons || text.includes(",");
    return spelling.readings[decimalMark.inForce() ?? (isOpen ? decimalMark.refuse(text, line) : ".")];
  }
}
