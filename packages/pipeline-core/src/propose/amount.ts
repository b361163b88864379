import { quote } from "../values/value.ts";
import { type Column, type Group, splitGroups, type Table, variesIn } from "./column.ts";
import { type Draft, listed, namesOf, type Question } from "./draft.ts";
import { namesGiftCard, namesTender } from "./makeup-names.ts";
import {
  bridge,
  findMoneyColumns,
  type MoneyColumns,
  namesComponent,
  namesOrderTotal,
  namesWhole,
} from "./money-columns.ts";
import { pick } from "./purposes.ts";
import { findTendersOfRows } from "./tender-columns.ts";

/** The likeliest amount. */
export interface Amount {
  /** The amount's own column, or the price. */
  column: Column;
  /** What the price is multiplied by. */
  quantity?: Column;
  refunds?: Column;
  isNetOfRefunds: boolean;
  /** Set if the file allows another reading. */
  question?: Question;
  /** Its question is which of several columns it is, and has been offered as a list. */
  isUndecided?: true;
  /** Other columns that may have to be added to it. */
  addends?: Column[];
  at(row: number): number;
}

/** By items that were sold in different numbers: whether a column has the price of one, or of all. */
function isPerUnit(column: Column, quantity: Column, table: Table): boolean | undefined {
  const item = pick("item", table.columns);
  const items = item
    ? splitGroups([table.rows], (row) => item.at(row)).filter((group) => variesIn(group, quantity))
    : [];
  const share = (valueAt: (row: number) => number): number =>
    items.filter((group) => new Set(group.map((row) => Math.abs(valueAt(row)).toFixed(2))).size === 1)
      .length / items.length;
  if (share((row) => column.numberAt(row)) > 0.5) return true;
  return share((row) => column.numberAt(row) / quantity.numberAt(row)) > 0.5 ? false : undefined;
}

/** The columns that no arithmetic and no name shows to be a mere part of another. */
function finalAmounts(money: MoneyColumns, table: Table, orders: readonly Group[]): Column[] {
  const { amounts } = money;
  let finals = amounts.filter(
    (part) => !amounts.some((whole) => whole !== part && bridge(part, whole, money, table)),
  );
  if (finals.length === 0) finals = amounts;
  if (finals.some(namesWhole))
    finals = finals.filter((column) => !namesComponent(column) && !namesGiftCard(column.name));
  // `Cash amount` and `Card amount` are not in doubt beside the column that they add up to.
  const whole = finals.length > 1 ? finals.find((column) => !namesTender(column.name)) : undefined;
  const tenders = whole ? findTendersOfRows(table, (row) => whole.numberAt(row)) : [];
  finals = finals.filter((column) => !tenders.includes(column));
  // An order's own total takes in what its lines' amounts leave out, such as shipping.
  const ofLines = finals.filter(
    (column) => orders.some((order) => variesIn(order, column)) || /^(?:line|item)/.test(column.key),
  );
  const ofOrders = finals.filter((column) => !ofLines.includes(column));
  return ofOrders.length === 1 && ofOrders.some(namesWhole) ? ofOrders : finals;
}

/** Asks whether tax, shipping or discounts are in the amount, unless its name or the file's arithmetic shows that. */
function questionOnAdjustments(
  what: string,
  accounted: readonly string[],
  { adjustments }: MoneyColumns,
): Question | undefined {
  const open = adjustments.filter(
    ({ kind }) => !kind.startsWith("refund") && kind !== "fee" && !accounted.includes(kind),
  );
  if (open.length === 0) return undefined;
  const names = listed(open.map(({ column }) => column.name));
  return [
    `Does ${what} already allow for ${names}?`,
    "Give what the customer paid: a column, or such as { sum: [Amount, Tax, -Discount] }.",
  ];
}

function fromPrice(price: Column, money: MoneyColumns, table: Table): Amount {
  const quantity =
    money.quantity && isPerUnit(price, money.quantity, table) !== false ? money.quantity : undefined;
  const what = quantity ? `${quote(quantity.name)} times ${quote(price.name)}` : quote(price.name);
  const refunds = money.adjustments.find(({ kind }) => kind === "refund")?.column;
  const question: Question | undefined =
    questionOnAdjustments(what, [], money) ??
    (quantity && refunds
      ? [
          `${what} leaves out ${quote(refunds.name)}.`,
          "Name a column of line totals, as in { sum: [Total, -Refunded] }.",
        ]
      : undefined);
  return {
    column: price,
    ...(quantity ? { quantity } : refunds && { refunds }),
    isNetOfRefunds: !quantity && refunds !== undefined,
    ...(question && { question }),
    at: (row) => price.numberAt(row) * (quantity?.numberAt(row) ?? 1),
  };
}

function fromColumn(column: Column, finals: Column[], money: MoneyColumns, table: Table): Amount {
  const { amounts, adjustments, quantity, price } = money;
  const steps = amounts.flatMap((part) =>
    amounts.flatMap((whole) => (part === whole ? [] : (bridge(part, whole, money, table) ?? []))),
  );
  // A rate, such as 0.2 or 20%, describes the amount and is no sum of money.
  const rates = adjustments.filter(
    ({ column: other }) =>
      /%|percent|pct/i.test(other.name) ||
      (other.key === "discount" && table.rows.every((row) => other.numberAt(row) < 1)),
  );
  const isGrossOfRate =
    quantity &&
    price &&
    table.rows.every(
      (row) => Math.abs(quantity.numberAt(row) * price.numberAt(row) - column.numberAt(row)) < 0.015,
    );
  const accounted = [
    ...steps,
    ...(isGrossOfRate ? [] : rates.map(({ kind }) => kind)),
    // What the tenders add up to is what the customer paid.
    ...(findTendersOfRows(table, (row) => column.numberAt(row)).length > 0
      ? ["tax", "extra", "discount"]
      : []),
    ...(column.key === "gross" ? ["tax", "extra"] : []),
    ...(column.key.startsWith("final") ? ["discount"] : []),
    ...(namesWhole(column) ? ["tax", "extra", ...(isGrossOfRate ? [] : ["discount"])] : []),
  ];
  const refunds = steps.includes("refund")
    ? []
    : adjustments.filter(({ kind }) => kind === "refund").map((refund) => refund.column);
  const telling = table.rows.find((row) => new Set(finals.map((one) => one.numberAt(row))).size > 1) ?? 0;
  const choices = finals
    .map((one) => `${quote(one.name)} (in one row ${one.at(telling) || "empty"})`)
    .join(" or ");
  function findQuestion(): Question | undefined {
    if (finals.length > 1) return [`Which is the amount that the customer paid: ${choices}?`, ""];
    if (refunds.length > 1)
      return [
        `Which of ${listed(namesOf(refunds))} is to be taken off ${quote(column.name)}?`,
        "Write such as { sum: [Total, -Refunded] }.",
      ];
    if (quantity && !price && isPerUnit(column, quantity, table) && !namesOrderTotal(column))
      return [
        `${quote(column.name)} is the same for an item whatever its quantity.`,
        `If it is the price of one, write { multiply: [${quantity.name}, ${column.name}] }.`,
      ];
    return questionOnAdjustments(quote(column.name), accounted, money);
  }
  return {
    column,
    refunds: refunds[0],
    isNetOfRefunds: refunds.length > 0 || steps.includes("refund"),
    question: findQuestion(),
    at: (row) => column.numberAt(row),
  };
}

/** `orders` are those with several rows. */
function findAmount(table: Table, orders: readonly Group[], chosen?: Column | null): Amount | undefined {
  const money = findMoneyColumns(table);
  if (chosen && chosen !== money.price) return fromColumn(chosen, [chosen], money, table);
  if (chosen) {
    const amount = fromPrice(chosen, money, table);
    const isSure = !amount.quantity || isPerUnit(chosen, amount.quantity, table);
    return isSure
      ? amount
      : { question: [`${quote(chosen.name)} may be the price of one item, or of the line.`, ""], ...amount };
  }
  const finals = finalAmounts(money, table, orders);
  if (finals[0]) return fromColumn(finals[0], finals, money, table);
  return money.price && fromPrice(money.price, money, table);
}

/** As `findAmount`, after asking which it is where several columns could be. */
export function chooseAmount(
  draft: Draft,
  table: Table,
  orders: readonly Group[],
  chosen?: Column | null,
): Amount | undefined {
  const finals = chosen ? [] : finalAmounts(findMoneyColumns(table), table, orders);
  if (finals.length < 2) return findAmount(table, orders, chosen);
  const reply = draft.choose("fields.amount", "Which column has what the customer paid?", [
    ...finals.map((one): [string, Column[]] => [one.name, [one]]),
    ["Several of them, added up", finals],
  ]);
  const [first, ...addends] = reply ?? [];
  const amount = findAmount(table, orders, first);
  if (!amount || !reply) return amount && { ...amount, isUndecided: true };
  return addends.length > 0
    ? { ...amount, addends, question: ["Several columns have amounts.", ""] }
    : amount;
}
