import Big from "big.js";
import { CountonceError } from "../errors.ts";
import { isPaymentRow } from "../mapping/makeup-rules.ts";
import type { MappedRow } from "../mapping/mapped-row.ts";
import { mayBeTotalLabel } from "../mapping/total-label.ts";
import type { MalformedRow } from "../rows/row.ts";
import { minorDigits } from "../values/currency.ts";
import { readNumberSpelling } from "../values/number-spelling.ts";
import { textOf } from "../values/value.ts";
import { combineTerms, exactAmount, needsAmount } from "./amount.ts";
import type { ValidationContext } from "./context.ts";
import { spellingOf } from "./fields.ts";
import { parseFields, parseTerms } from "./row.ts";

type AnyRow = MappedRow | MalformedRow;

/** A row that looks like a total. */
interface Claim {
  line: number;
  labelled: boolean;
  /** Its figure under the amount, if it has one there; else every number in it. */
  figures: Big[];
  /** The figure is in the amount's own column, so it cannot be a count of rows. */
  isAmount: boolean;
  /** Whether it must agree. Figures in columns that the source does not read need not. */
  isBinding: boolean;
  /** The running sums above it. */
  above: Sums;
}

export interface TotalRow {
  note: string;
  /** It agrees, and no row can have been cut off below it. */
  showsWhole: boolean;
}

/** Running sums, by what they add up. */
type Sums = Map<string, Big>;

const ZERO = new Big(0);
const EVERY_ROW = "every row";
const ROWS = "rows";
/** Sums by channel or currency are kept up to this many, so that each total row's copy of them stays small. */
const MOST_SUMS = 250;

/** The labelled cells of a row that looks like a total. A row of totals is often shorter than the others. */
export function totalClaim(row: AnyRow): MappedRow["total"] {
  if (!("malformed" in row)) return row.total;
  const cells = row.fields?.map((field) => field.trim());
  return cells?.some(mayBeTotalLabel) ? { labelled: true, cells } : undefined;
}

/**
 * Holds a file's rows of totals against its other rows. Reports differ in what they add up, so a total agrees if it is
 * any sensible sum: of the file or of the rows since or until another total; of all of them or of those that count; of
 * one channel or currency. A wrong figure does not hit one of those by chance.
 */
export class TotalRows {
  readonly #context: ValidationContext;
  readonly #claims: Claim[] = [];
  readonly #sums: Sums = new Map();
  #digits = 0;
  #lastLine = 0;
  #lastOrder = "";
  /** Of the last order. A total row states none, and the reading of `1.500` depends on it. */
  #currency = "";
  #unreadable = 0;

  constructor(context: ValidationContext) {
    this.#context = context;
  }

  /** Give it every row of the file, then call `judge`. */
  add(rows: readonly AnyRow[]): void {
    for (const row of rows) {
      const claim = totalClaim(row);
      if (claim && !row.skipped) this.#addClaim(row, claim);
      else if ("malformed" in row) this.#unreadable++;
      else this.#addRow(row);
      if (!claim?.labelled && !row.skipped) this.#lastLine = row.line;
    }
  }

  /** By line, the rows that are totals, with what the run says of each. Refuses a file that a total shows not to be whole. */
  judge(): Map<number, TotalRow> {
    const marks = new Map<string, Set<string>>();
    for (const sums of [...this.#claims.map((claim) => claim.above), this.#sums])
      for (const [name, sum] of sums)
        marks.set(name, (marks.get(name) ?? new Set(["0"])).add(this.#key(sum)));
    const isSum = ({ above, isAmount }: Claim, figure: Big): boolean =>
      [...marks].some(([name, reached]) => {
        if (name === ROWS && isAmount) return false;
        if (this.#key(figure) === this.#key(this.#sums.get(name) ?? ZERO))
          return name === EVERY_ROW || !figure.eq(0);
        const here = above.get(name) ?? ZERO;
        return (
          !figure.eq(0) && [here.minus(figure), here.plus(figure)].some((end) => reached.has(this.#key(end)))
        );
      });
    const verdicts = this.#claims.map((claim) => ({
      claim,
      figure: claim.figures.findLast((figure) => isSum(claim, figure)),
    }));
    // Once the grand total agrees the file is whole, and its other figures, such as the tax, prove nothing more.
    const whole = this.#key(this.#sums.get(EVERY_ROW) ?? ZERO);
    const isWhole = verdicts.some(({ figure }) => figure && this.#key(figure) === whole);

    const totals = new Map<number, TotalRow>();
    for (const { claim, figure } of verdicts) {
      const { line, labelled, figures, isBinding } = claim;
      if (figure) {
        totals.set(line, {
          showsWhole: line > this.#lastLine || this.#key(figure) === whole,
          note: `The total on line ${line}, ${this.#show(figure)}, agrees with the rows.`,
        });
        continue;
      }
      // With no label, and with orders below it, it is likelier to be a damaged order.
      if (!labelled && (line < this.#lastLine || !isBinding)) continue;
      if (isBinding && !isWhole && figures.some((stated) => !stated.eq(0))) throw this.#disagreement(claim);
      totals.set(line, {
        showsWhole: false,
        note: `Line ${line} is a total, but not of the amounts, so it was not checked.`,
      });
    }
    return totals;
  }

  #addRow(row: MappedRow): void {
    const context = this.#context;
    const isPayment = isPaymentRow(row.optional?.makeup, context.mapping.optional?.makeup);
    const fields = row.skipped || isPayment ? null : parseFields(row, context);
    const currency = spellingOf(fields?.currency ?? null) ?? "";
    const terms = parseTerms(row, currency, context);
    const unsigned = combineTerms(terms, false, context);
    if (typeof unsigned !== "string") {
      if (fields) this.#unreadable++;
      return;
    }
    const digits = context.mapping.amount.field === "amount" ? (minorDigits(currency) ?? 2) : 0;
    if (fields) this.#digits = Math.max(this.#digits, digits);
    const amount = new Big(spellingOf(exactAmount(row, terms, false, context)) ?? 0);
    const order = textOf(row.values.order_id ?? spellingOf(fields?.order_id ?? null));

    this.#count(ROWS, new Big(1));
    this.#count("with skipped rows", amount);
    if (isPayment) this.#count("payments", amount);
    if (!fields) return;
    this.#count(EVERY_ROW, amount);
    this.#count("unsigned", new Big(unsigned));
    this.#count("rounded", amount.round(digits, Big.roundHalfUp));
    if (row.wanted !== false && needsAmount(fields)) this.#count("counted", amount);
    if (context.settings.lines === "first" && order !== this.#lastOrder)
      this.#count("once for each order", amount);
    if (terms.length > 1)
      for (const [i, [term]] of terms.entries())
        if (typeof term === "string") this.#count(`term ${i}`, new Big(term));
    this.#count(`currency ${currency}`, amount);
    this.#count(`channel ${spellingOf(fields.channel)}`, amount);
    this.#lastOrder = order;
    this.#currency = currency;
  }

  #addClaim(row: AnyRow, { labelled, cells }: NonNullable<MappedRow["total"]>): void {
    const terms = "malformed" in row ? [] : parseTerms(row, this.#currency, this.#context);
    const hasTerm = terms.flat().some((term) => typeof term === "string");
    const isProduct = this.#context.mapping.amount.operation === "multiply";
    const stated = hasTerm && !isProduct ? combineTerms(terms, false, this.#context) : null;
    const mark = this.#context.conventions.decimalMark.inForce() ?? ".";
    const numbers = cells.flatMap((cell) => readNumberSpelling(cell)?.readings[mark] ?? []);
    const isAmount = typeof stated === "string";
    // A short row has no columns to go by, and a count comes before a sum.
    const figures = isAmount ? [stated] : "malformed" in row ? numbers.slice(-1) : numbers;
    this.#claims.push({
      line: row.line,
      labelled,
      figures: figures.map((figure) => new Big(figure)),
      isAmount,
      isBinding: hasTerm || "malformed" in row,
      above: new Map(this.#sums),
    });
  }

  #count(name: string, value: Big): void {
    const sum = this.#sums.get(name);
    if (sum || this.#sums.size < MOST_SUMS) this.#sums.set(name, (sum ?? ZERO).plus(value));
  }

  #key(sum: Big): string {
    return sum.round(this.#digits, Big.roundHalfUp).plus(0).toFixed();
  }

  #show(sum: Big): string {
    return sum.toFixed(this.#digits, Big.roundHalfUp);
  }

  #disagreement(claim: Claim): CountonceError {
    const { line, figures, above } = claim;
    const sumAt = (sums: Sums | undefined): Big => sums?.get(EVERY_ROW) ?? ZERO;
    const section = sumAt(above).minus(sumAt(this.#claims[this.#claims.indexOf(claim) - 1]?.above));
    const sum = section.eq(0) ? sumAt(this.#sums) : section;
    const advice = " If the line is a total of something else, leave it out with `skip` in the source.";
    return totalDisagrees(
      line,
      this.#show(figures.at(-1) ?? ZERO),
      this.#show(sum),
      this.#unreadable,
      advice,
    );
  }
}

export function totalDisagrees(
  line: number,
  stated: string,
  sum: string,
  unreadable: number,
  advice = "",
): CountonceError {
  const unread = unreadable > 0 ? ` (${unreadable} of them cannot be read)` : "";
  return new CountonceError(
    "total_disagrees",
    `Line ${line} gives a total of ${stated}, but its rows add up to ${sum}${unread}. ` +
      `Rows are missing or have been changed: export the file again.${advice}`,
  );
}

export function totalRowMissing(): CountonceError {
  return new CountonceError(
    "total_disagrees",
    "The file has no row of totals that agrees with its rows, and its source sets `total_row: required`. It may be cut short: export it again.",
  );
}
