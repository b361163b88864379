// No list of names knows every column that changes a total. So what a proposal leaves unused is asked about by its
// shape, unless its name shows it to be harmless.
import { TO_FILL } from "../source/settings.ts";
import { quote } from "../values/value.ts";
import type { Amount } from "./amount.ts";
import { type Column, type Group, type Table, valuesIn } from "./column.ts";
import { type Draft, listed, namesOf, type Question } from "./draft.ts";
import { findMoneyColumns, namesComponent, namesWhole } from "./money-columns.ts";
import { columnsNamedFor, PERSONAL, pick } from "./purposes.ts";
import { chooseKinds, wordsForSales } from "./row-types.ts";
import { NO, YES } from "./words.ts";

const HARMLESS_FLAG =
  /promo|discount|coupon|store|online|web|mobile|member|loyal|gift|market|newsletter|subscri|optin|consent|tax|vat|gst|new|first|repeat|guest|vip|ship|fulfil|deliver|pickup|takeaway|dine|express|prime|business|b2b|week|holiday|print|email|sms|verified|stock|qty|quantity|line|item|version|contactless/;
const HARMLESS_CODE =
  /size|gender|sex|state|country|region|lang|tax|vat|currency|till|register|lane|staff|clerk|cashier|store|shop|unit|class|grade|group|category|dept|tier|zone|pay|tender|card|item|product|sku|arti[kc]/;
const HARMLESS_FIGURE =
  /id$|no$|nr$|num|code|sku|plu|ref|cost|profit|margin|fee|balance|change|tendered|points|weight|kg$|stock|rating|score|age$|year|month|week|day|hour|time|lat|lon|table|covers|guests|staff|clerk|cashier|till|register|lane|store|shop|line|version|size|divisor/;

/** Figures that would be part of the amount if they meant what they might. */
export function findOtherFigures(
  { column, quantity }: Amount,
  table: Table,
  explained: readonly (Column | undefined)[],
): Column[] {
  const money = findMoneyColumns(table);
  const adjustments = money.adjustments.map((one) => one.column);
  const known = [
    ...explained,
    column,
    money.quantity,
    money.price,
    ...money.amounts,
    ...money.overruled,
    ...adjustments,
  ];
  const others = table.columns.filter(
    (other) =>
      !known.includes(other) &&
      other.containsNumbers &&
      !HARMLESS_FIGURE.test(other.key.replace(/paid$/, "")) &&
      !PERSONAL.test(other.key) &&
      table.rows.some((row) => other.numberAt(row) !== 0 && other.numberAt(row) !== column.numberAt(row)),
  );
  const hasDecimals = ({ distinct }: Column): boolean =>
    distinct.some((value) => /\d[.,]\d\d\b|%/.test(value));
  const isPrice = column === money.price;
  const rates = table.columns.filter(({ key }) =>
    /(?:tax|vat|gst|mwst|btw|tva|iva)(?:rate|satz|percent|pct)$/.test(key),
  );
  // Such as "2 x 6": no figure to us, but one to the shop.
  const unreadable = columnsNamedFor("quantity", table.columns).filter(
    (other) => !other.containsNumbers && other.distinct.length > 0,
  );
  return [
    ...(isPrice && !quantity ? unreadable : []),
    ...others.filter(
      (other) =>
        /return|refund/.test(other.key) ||
        (isPrice && !quantity) ||
        (!namesWhole(column) && hasDecimals(other) && !rates.includes(other)),
    ),
    ...(namesComponent(column) ? rates : []),
  ];
}

export function questionOnOtherFigures(
  { column }: Amount,
  suspects: readonly Column[],
): Question | undefined {
  if (suspects.length === 0) return undefined;
  return [
    `Does ${listed(namesOf(suspects), " or ")} change what the customer paid?`,
    `If not, write ${quote(column.name)}. Else name a column of totals, or write such as { sum: [Cash, Card] } or { multiply: [Qty, Price] }.`,
  ];
}

function isUnexplainedMark(column: Column, { rows }: Table): boolean {
  const words = valuesIn(rows, column);
  if (words.length < 2 || PERSONAL.test(column.key)) return false;
  const isFlag =
    words.every((word) => YES.test(word) || NO.test(word)) && words.some((word) => YES.test(word));
  if (isFlag) return !HARMLESS_FLAG.test(column.key);
  const isCode = words.length === 2 && words.every((word) => /^\p{L}{1,2}$/u.test(word));
  return isCode
    ? !HARMLESS_CODE.test(column.key)
    : words.includes("") && /void|cancel|refund|return|revers/.test(column.key) && !column.containsNumbers;
}

/** Rows whose amount is the sum of the run of rows above them. */
function sumRows(rows: Group, amountAt: (row: number) => number, leastRun: number): number[] {
  const found: number[] = [];
  let [sum, run] = [0, 0];
  for (const row of rows) {
    const isSum = run >= leastRun && sum !== 0 && Math.abs(amountAt(row) - sum) < 0.005;
    if (isSum) found.push(row);
    [sum, run] = isSum ? [0, 0] : [sum + amountAt(row), run + 1];
  }
  return found;
}

/** A column that parts most orders into two sets of rows with the same sum, as items and payments are, in any language. */
function findBalancing(
  { columns }: Table,
  summed: readonly Group[],
  amountAt: (row: number) => number,
): Column | undefined {
  const sumOf = (rows: Group): number => Math.abs(rows.reduce((sum, row) => sum + amountAt(row), 0));
  const judged = summed.slice(0, 200);
  const balances = (column: Column, word: string): boolean =>
    judged.filter((order) => {
      const [own = 0, rest = 0] = [true, false].map((is) =>
        sumOf(order.filter((row) => (column.at(row) === word) === is)),
      );
      return own > 0 && Math.abs(own - rest) < 0.015;
    }).length > Math.max(judged.length / 2, 1);
  return columns
    .filter((column) => column.distinct.length <= 10 && !column.containsNumbers)
    .sort((a, b) => a.distinct.length - b.distinct.length)
    .find((column) => ["", ...column.distinct].some((word) => balances(column, word)));
}

/** Rows that repeat the money of others: a closing line in most orders, or totals through the file. */
function repeatingRows(
  { rows }: Table,
  summed: readonly Group[],
  amountAt: (row: number) => number,
): number[] {
  const closing = summed.flatMap((order) =>
    sumRows(order, amountAt, 1).filter((row) => row === order.at(-1)),
  );
  if (closing.length >= 2 && closing.length >= summed.length * 0.8) return closing;
  const totals = sumRows(rows, amountAt, 2);
  // One such row may be chance. Many are not, and nor are several that end with the file's last.
  const endsFile = totals.at(-1) === rows.at(-1) && (totals.length > 1 || rows.length > 4);
  return endsFile || totals.length >= 5 ? totals : [];
}

/** `summed` are the orders whose rows are added up. */
export function askAboutRows(
  draft: Draft,
  table: Table,
  summed: readonly Group[],
  amountAt: (row: number) => number,
): void {
  if (draft.questions.some(({ setting }) => setting === "skip")) return;
  /** Returns whether it has been answered. */
  const ask = (column: Column | undefined, words: string[], doubt: string, advice = ""): boolean => {
    const skip = (draft.preview.skip ?? {}) as Record<string, string[]>;
    const field = draft.field("amount") ? "amount" : "amount_cents";
    const amount = draft.field(field);
    const canSign =
      !JSON.stringify(amount ?? "").includes('"sign":') &&
      !draft.questions.some(({ setting }) => setting === `fields.${field}`);
    const kinds = column
      ? chooseKinds(draft, column, words, canSign)
      : draft.choose("skip", `${doubt} What are they?`, [
          ["Sales like any other", { sale: [], refund: [], other: [] }],
        ]);
    if (!kinds) {
      draft.leaveOpen(
        "skip",
        `${doubt}${advice} List the values of the rows to leave out, or remove this line if all count.`,
        [skip, "those rows count"],
        { ...skip, [column?.name ?? TO_FILL]: [TO_FILL] },
      );
      return false;
    }
    if (!column) return true;
    if (kinds.other.length > 0)
      draft.set("skip", { ...skip, [column.name]: kinds.other }, "rows that are not orders");
    const plus = wordsForSales(table.rows, column, [...kinds.refund, ...kinds.other]);
    if (kinds.refund.length > 0)
      draft.set(`fields.${field}`, {
        ...(typeof amount === "string" ? { from: amount } : (amount as object)),
        sign: { from: column.name, plus, minus: kinds.refund },
      });
    return true;
  };

  const repeating = repeatingRows(table, summed, amountAt);
  const isRepeating = new Set(repeating);
  const isOrdinary = (column: Column, value: string): boolean =>
    table.rows.some((row) => column.at(row) === value && !isRepeating.has(row));
  const unexplained = table.columns.filter(
    (column) =>
      !draft.uses(column.name) &&
      column !== pick("quantity", table.columns) &&
      isUnexplainedMark(column, table),
  );
  const marks = (column: Column): string[] => valuesIn(repeating.slice(0, 20), column);
  const label = table.columns.find(
    (column) =>
      repeating.length > 0 &&
      !column.containsNumbers &&
      marks(column).length <= 5 &&
      marks(column).every((value) => !/\d:\d/.test(value) && !isOrdinary(column, value)),
  );
  const balancing = label ? undefined : findBalancing(table, summed, amountAt);
  if (balancing) {
    const words = valuesIn(table.rows, balancing);
    const doubt = `In most orders, the rows with one value of ${quote(balancing.name)} (${listed(words)}) add up to the same as the others, as items and their payments do.`;
    if (!ask(balancing, words, doubt)) return;
  } else if (repeating.length > 0) {
    const which = label
      ? `The rows whose ${quote(label.name)} is ${listed(marks(label), " or ")}`
      : "Some rows";
    const doubt = `${which} equal the sum of the rows above them, as a total or a payment does.`;
    if (!ask(label, label ? marks(label) : [], doubt)) return;
  }
  for (const mark of unexplained) {
    const words = valuesIn(table.rows, mark);
    const doubt = `Does ${quote(mark.name)} (${listed(words)}) mark rows that are not sales?`;
    const advice = " If it marks refunds, give the amount a `sign` instead.";
    if (!draft.uses(mark.name) && !ask(mark, words, doubt, advice)) return;
  }
}
