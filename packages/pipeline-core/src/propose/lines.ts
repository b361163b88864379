import { quote } from "../values/value.ts";
import type { Amount } from "./amount.ts";
import { type Column, type Group, splitGroups, type Table, valuesIn, variesIn } from "./column.ts";
import type { Draft } from "./draft.ts";
import { findMoneyColumns, namesOrderTotal } from "./money-columns.ts";
import { pick } from "./purposes.ts";

/** So many orders whose rows all have one amount are no chance. */
const CONVINCING_ORDERS = 10;

/** How the rows of one order combine. Without `lines`, each is a whole statement. */
export interface Lines {
  lines?: "sum" | "first";
  /** Set if the file allows another reading. */
  question?: string;
  /** Set if this file has one row for each order, but another may have more. */
  isUntried?: boolean;
  /** What looked like revisions of an order are its items. */
  areItems?: true;
}

/** `orders` are those with several rows. `revision` tells an order's statements apart, where the file has such a column. */
function findLines(
  table: Table,
  orders: readonly Group[],
  amount: Amount | undefined,
  revision: Column | undefined,
): Lines {
  const { columns } = table;
  const item = pick("item", columns);
  const revised = revision ? orders.filter((order) => variesIn(order, revision)) : [];
  if (revision && revised.length > 0) {
    const hasItems =
      (item && revised.some((order) => variesIn(order, item))) ||
      orders.some(
        (order) =>
          valuesIn(order, revision).length < order.length && amount && variesIn(order, amount.column),
      );
    const question = `Rows of one order differ in ${quote(revision.name)}, but also look like its items. If they are items, write sum, and remove the field that names ${quote(revision.name)}. If each states the whole order again, remove this line.`;
    return hasItems ? { question } : {};
  }
  const listsItems = orders.length > 0 || item !== undefined || pick("quantity", columns) !== undefined;
  if (!listsItems) return {};
  const { amounts, price } = findMoneyColumns(table);
  const isOfLines = (other: Column): boolean => orders.some((order) => variesIn(order, other));
  // The answer about the amount decides this too, and whoever fills it in by hand must see that.
  if (orders.length > 0 && (!amount || (amount.isUndecided && !amounts.every(isOfLines))))
    return {
      lines: amount && !isOfLines(amount.column) ? "first" : "sum",
      question: "An order has several rows. Is the amount each line's (sum), or the whole order's (first)?",
    };
  if (!amount || amount.quantity) return { lines: "sum" };

  const { column } = amount;
  const steady = orders.filter((order) => !variesIn(order, column));
  const question = `Is ${quote(column.name)} each line's amount (sum), or the whole order's (first)? The file fits both.`;
  if (steady.length < orders.length) {
    const isMostlySteady = steady.length >= Math.max(orders.length * 0.7, 3);
    return isMostlySteady || (namesOrderTotal(column) && /^(?:grand|order|invoice)/.test(column.key))
      ? { lines: "sum", question }
      : { lines: "sum" };
  }
  // Every row of an order has the same amount, or none. It may be the order's, or each line's by chance.
  const isOnFirstRow = orders.every((order) => order.slice(1).every((row) => column.at(row) === ""));
  const hasBlanks = orders.some((order) => order.some((row) => column.at(row) === ""));
  if (/^(?:line|item)/.test(column.key) && !hasBlanks && orders.length < CONVINCING_ORDERS)
    return { lines: "sum" };
  // A total is more than each of its lines. A column that is more than it on some row may be the total itself.
  const hasLineAmounts = [...amounts, ...(price ? [price] : [])].some((other) => {
    const varying = orders.filter((order) => variesIn(order, other));
    const isTotal = (order: Group): boolean => {
      const total = Math.abs(column.numberAt(order.find((row) => column.at(row) !== "") ?? -1));
      return order.every((row) => Math.abs(other.numberAt(row)) < total);
    };
    return varying.filter(isTotal).length * 2 > varying.length;
  });
  if (/^(?:grand|order|invoice|receipt)/.test(column.key) || hasLineAmounts || (hasBlanks && isOnFirstRow))
    return { lines: "first" };
  return orders.length === 0 ? { isUntried: true } : { lines: "sum", question };
}

/** As `findLines`, with its question settled if it has been answered. */
export function chooseLines(
  draft: Draft,
  table: Table,
  orders: readonly Group[],
  amount: Amount | undefined,
  revision: Column | undefined,
): Lines {
  const found = findLines(table, orders, amount, revision);
  if (!found.question) return found;
  const ask = (prompt: string, choices: [string, Lines][]): Lines =>
    draft.choose("lines", prompt, choices) ?? found;
  return found.lines
    ? ask(`An order has several rows. What is ${quote(amount?.column.name ?? "the amount")} on each?`, [
        ["That line's amount: add them up", { lines: "sum" }],
        ["The whole order's: count it once", { lines: "first" }],
      ])
    : ask(`Rows of one order differ in ${quote(revision?.name ?? "")}. What are they?`, [
        ["Its items: add them up", { lines: "sum", areItems: true }],
        ["The whole order again: the latest counts", {}],
      ]);
}

export function proposeLines(
  draft: Draft,
  { columns }: Table,
  { lines, question, isUntried }: Lines,
  orders: readonly Group[],
): void {
  if (isUntried) {
    draft.offer("lines", "sum", "or first, if an order can have several rows that each repeat its amount");
    draft.ask(
      "lines",
      "Each order here has one row. If others have several, their file is rejected until you set this.",
      false,
    );
  }
  const [assumed, comment] =
    lines === "sum"
      ? ["each row has its own amount", "an order is the sum of its rows"]
      : ["each row states its whole order", "an order has several rows, and its amount counts once"];
  if (question) draft.leaveOpen("lines", question, [lines, assumed]);
  else if (lines) draft.set("lines", lines, comment);
  if (!lines) return;
  // A line's id is one only if the lines that share it, within an order, are alike.
  const identifies = (column: Column): boolean =>
    splitGroups(orders, (row) => column.at(row)).every(
      (same) => !columns.some((other) => variesIn(same, other)),
    );
  const lineId = pick("line_id", columns, identifies);
  if (lineId) draft.set("line_id", lineId.name, "shows a repeated row to be a duplicate");
  draft.set("keep", [], "other columns stay out of the ledger; list any that you want in it");
}
