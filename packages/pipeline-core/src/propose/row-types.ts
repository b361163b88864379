import { isTotalLabel } from "../mapping/total-label.ts";
import { matchKey } from "../mapping/translate.ts";
import { TO_FILL } from "../source/settings.ts";
import { quote } from "../values/value.ts";
import { type Column, type Group, type Table, valuesIn } from "./column.ts";
import { type Draft, listed } from "./draft.ts";
import { columnsNamedFor } from "./purposes.ts";
import { kindMeant, NO, type RowKind, YES } from "./words.ts";

const MOST_TYPES = 30;
/** Their values may be words such as Credit, Transfer or Deposit, and mean nothing of the kind. */
const OTHER_KINDS =
  /pay|tender|card|method|product|item|category|department|customer|status|state|reason|policy|zahl/;

/** What the words for a row's type mean for the amount. */
export interface RowTypes {
  /** Rows to leave out, by column. */
  skip: Record<string, string[]>;
  sign?: { column: Column; plus: string[]; minus: string[] };
  question?: { column: Column; text: string; words: string[] };
}

const orElse = (words: string[], usual: string[]): string[] => (words.length > 0 ? words : usual);

function isTypeColumn(column: Column, named: readonly Column[]): boolean {
  if (column.distinct.length > MOST_TYPES) return false;
  const kinds = column.distinct.map(kindMeant);
  const marksOthers =
    kinds.includes("other") && (kinds.includes("sale") || column.distinct.some(isTotalLabel));
  if (!named.includes(column))
    return (
      !/status|state|reason/.test(column.key) &&
      (marksOthers ||
        (kinds.includes("refund") && (kinds.includes("sale") || !column.distinct.includes("-"))))
    );
  // Plain words that are all unknown, such as Dine in and Takeaway, are kinds of sale. Codes may be anything.
  const areCodes = column.distinct.length > 1 && column.distinct.every((word) => word.length <= 3);
  return kinds.some(Boolean) || areCodes;
}

/** Whether some order has both a row for the whole and rows that repeat its money. */
function repeatsMoney(orders: readonly Group[], column: Column): boolean {
  return orders.some((order) => {
    const kinds = new Set(valuesIn(order, column).map(kindMeant));
    return (["sale", "part", "payment"] as const).filter((kind) => kinds.has(kind)).length > 1;
  });
}

function readTypeColumn(
  column: Column,
  { rows }: Table,
  orders: readonly Group[],
  isNamed: boolean,
): RowTypes {
  const words = valuesIn(rows, column);
  const thatAre = (...kinds: (RowKind | undefined)[]): string[] =>
    words.filter((word) => kinds.includes(kindMeant(word)));
  const isOtherKind = !isNamed && OTHER_KINDS.test(column.key);
  const others = thatAre("other").filter((word) => !isOtherKind || isTotalLabel(word));
  const skip = others.length > 0 ? { [column.name]: others } : {};
  // A column of items has a line for each order's total, and says nothing else of a row's type.
  if (!isNamed && thatAre("sale", "refund").length === 0) return { skip };
  const sales = thatAre("sale", "part", "payment");
  // Where only refunds are marked, a blank is a sale.
  const unknown = thatAre("unsure", undefined).filter((word) => word !== "" || sales.length > 0);
  const overlapping = repeatsMoney(orders, column);
  if (unknown.length > 0 || overlapping) {
    const text = overlapping
      ? `An order has rows of several kinds in ${quote(column.name)} (${listed(words)}), which may state its money twice. List those to leave out.`
      : `What are the rows whose ${quote(column.name)} is ${listed(unknown, " or ")}? List here those that are not orders, or remove this line if all are.`;
    const refunds = "If some are refunds with a positive amount, give the amount a `sign`.";
    const plus = words.filter((word) => !["refund", "other"].includes(kindMeant(word) ?? ""));
    const minus = thatAre("refund");
    const asked = overlapping ? words.filter((word) => !others.includes(word)) : unknown;
    return minus.length > 0
      ? { skip, question: { column, words: asked, text }, sign: { column, plus, minus } }
      : { skip, question: { column, words: asked, text: `${text} ${refunds}` } };
  }
  // With a sign, a word that only a later file has holds its row, where it would else count as a sale.
  const plus = sales.length > 0 ? sales : words.filter((word) => word === "");
  const minus = orElse(thatAre("refund"), ["Refund", "Return"]);
  return { skip, sign: { column, plus: orElse(plus, ["Sale"]), minus } };
}

/** A flag on a row of its own, as `Is Return`, is its sign. `Refunded` may as well describe a sale, and is a status. */
function readRefundFlag({ columns, rows }: Table): RowTypes["sign"] {
  const column = columnsNamedFor("refund_flag", columns).find(
    (flag) =>
      !/ed|at$|on$|date$/.test(flag.key.replace("credit", "")) &&
      // While it is empty, `Refund` is likelier to be for sums.
      (flag.distinct.length > 0 || flag.key !== "refund") &&
      flag.distinct.every((word) => YES.test(word) || NO.test(word)),
  );
  if (!column) return undefined;
  const words = valuesIn(rows, column);
  const [plus, minus] = [words.filter((word) => NO.test(word)), words.filter((word) => YES.test(word))];
  return { column, plus: orElse(plus, ["no"]), minus: orElse(minus, ["Y", "yes", "true", "1"]) };
}

/** `orders` are the rows that share an id. */
export function findRowTypes(table: Table, id: Column | undefined, orders: readonly Group[]): RowTypes {
  // Whatever its name, a column that has "item" and "payment" within most orders gives the type of their rows.
  const overlaps = (column: Column): boolean =>
    column.distinct.length <= MOST_TYPES &&
    orders.filter((order) => repeatsMoney([order], column)).length * 2 > orders.length;
  const named = [...columnsNamedFor("row_type", table.columns), ...table.columns.filter(overlaps)];
  const found: RowTypes[] = [];
  let { rows } = table;
  for (const column of new Set([...named, ...table.columns])) {
    const isSettled = found.some((types) => types.sign) && valuesIn(rows, column).length === 1;
    if (column === id || isSettled || !isTypeColumn(column, named)) continue;
    const types = readTypeColumn(column, { ...table, rows }, orders, named.includes(column));
    found.push(types);
    rows = rows.filter((row) => !types.skip[column.name]?.includes(column.at(row)));
  }
  const signs = [...found.map(({ sign }) => sign), readRefundFlag(table)].filter(
    (sign) => sign !== undefined,
  );
  const marksRefunds = signs.filter(({ column, minus }) =>
    minus.some((word) => column.distinct.includes(word)),
  );
  const sign = marksRefunds[0] ?? signs[0];
  const question = found.find((types) => types.question)?.question;
  return { skip: Object.assign({}, ...found.map(({ skip }) => skip)), sign, question };
}

type Kinds = Record<"sale" | "refund" | "other", string[]>;

const MOST_KINDS_ASKED = 30;

/** Asks what the rows with each of these words are. Undefined until all are answered. */
export function chooseKinds(
  draft: Draft,
  column: Column,
  spellings: readonly string[],
  canSign: boolean,
): Kinds | undefined {
  const words = spellings.filter(
    (word, i) => spellings.findIndex((other) => matchKey(other) === matchKey(word)) === i,
  );
  if (words.length > MOST_KINDS_ASKED) return undefined;
  const choices: [string, keyof Kinds][] = [
    ["Sales", "sale"],
    ["Refunds", "refund"],
    ["Payments: they say how an order was paid", "other"],
    ["Not orders: leave them out", "other"],
  ];
  const replies = words.map((word) =>
    draft.choose(
      "skip",
      `What are the rows whose ${quote(column.name)} is ${word ? quote(word) : "empty"}?`,
      choices.filter(([, kind]) => canSign || kind !== "refund"),
    ),
  );
  const thatAre = (kind: keyof Kinds): string[] => words.filter((_, i) => replies[i] === kind);
  return replies.includes(undefined)
    ? undefined
    : { sale: thatAre("sale"), refund: thatAre("refund"), other: thatAre("other") };
}

/** The words of a column that are none of these. A sign needs at least one. */
export function wordsForSales(rows: readonly number[], column: Column, others: readonly string[]): string[] {
  const words = valuesIn(rows, column).filter((word) => !others.map(matchKey).includes(matchKey(word)));
  return orElse(words, ["+"]);
}

/** The row types with their question settled, if it has been answered. */
export function settleRowTypes(draft: Draft, { rows }: Table, types: RowTypes): RowTypes {
  if (!types.question) return types;
  const { column, words } = types.question;
  const isOwnSign = types.sign === undefined || types.sign.column === column;
  const kinds = chooseKinds(draft, column, words, isOwnSign);
  if (!kinds) return types;
  const left = [...(types.skip[column.name] ?? []), ...kinds.other];
  const skip = { ...types.skip, ...(left.length > 0 && { [column.name]: left }) };
  const minus = [...(types.sign?.minus ?? []).filter((word) => !words.includes(word)), ...kinds.refund];
  const plus = wordsForSales(rows, column, [...minus, ...left]);
  const sign = isOwnSign ? minus.length > 0 && { column, plus, minus } : types.sign;
  return { skip, ...(sign && { sign }) };
}

export function proposeSkip(draft: Draft, { skip, question }: RowTypes): void {
  if (question) {
    const { name } = question.column;
    const open = { ...skip, [name]: [...(skip[name] ?? []), TO_FILL] };
    draft.leaveOpen("skip", question.text, [skip, `every kind of ${quote(name)} counts`], open);
  } else if (Object.keys(skip).length > 0) {
    draft.set("skip", skip, "rows that are not orders");
  }
}
