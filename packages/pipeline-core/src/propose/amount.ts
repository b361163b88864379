import { TO_FILL } from "../source/settings.ts";
import { quote } from "../values/value.ts";
import type { Draft } from "./draft.ts";
import { askForColumn, pick } from "./fields.ts";
import { columnsNamedFor } from "./roles.ts";
import { type Column, isNumber } from "./sample.ts";

export interface AmountChoice {
  columns: Column[];
  lines: "sum" | "first" | null;
}

const CONVINCING_ORDERS = 10;

const holdsNumbers = (column: Column): boolean => column.mostly(isNumber);

/** The rows of each order that has several. */
function repeatedOrders(orderId: Column | undefined): number[][] {
  const rows = new Map<string, number[]>();
  for (const [row, id] of orderId?.values.entries() ?? []) {
    const earlier = rows.get(id);
    if (earlier) earlier.push(row);
    else if (id !== "") rows.set(id, [row]);
  }
  return [...rows.values()].filter((order) => order.length > 1);
}

function valuesIn(column: Column, order: number[]): Set<string> {
  return new Set(order.map((row) => column.values[row] ?? "").filter(Boolean));
}

function setAmount(draft: Draft, amount: Column, columns: readonly Column[]): Column[] {
  const field = /cents|pence|minor/.test(amount.key) ? "fields.amount_cents" : "fields.amount";
  const refund = pick("refund", columns, holdsNumbers);
  const isNegative = refund?.filled.some((value) => /[-(−]/.test(value));
  if (refund)
    draft.set(field, { sum: [amount.name, `${isNegative ? "" : "-"}${refund.name}`] }, "net of refunds");
  else
    draft.set(
      field,
      amount.name,
      field === "fields.amount" ? "in major units, such as dollars" : "in minor units",
    );

  const isWhole = amount.filled.every((value) => /^-?\d+$/.test(value));
  if (field === "fields.amount" && isWhole) {
    draft.ask(
      field,
      `${quote(amount.name)} holds only whole numbers. If they are cents, write \`amount_cents\` in place of \`amount\`.`,
      false,
    );
  }
  return refund ? [amount, refund] : [amount];
}

/**
 * Chooses the amount, and how an order's rows combine. `revisions` tells an order's statements apart, where
 * the file has such a column.
 */
export function proposeAmount(
  draft: Draft,
  columns: readonly Column[],
  orderId: Column | undefined,
  revisions: Column | undefined,
): AmountChoice {
  const repeated = repeatedOrders(orderId);
  const areRevisions =
    revisions !== undefined && repeated.some((order) => valuesIn(revisions, order).size > 1);
  const orders = areRevisions ? [] : repeated;
  const quantity = pick("quantity", columns, holdsNumbers);
  const price = pick("price", columns, holdsNumbers);
  const isPerOrder = (column: Column): boolean => orders.every((order) => valuesIn(column, order).size <= 1);
  const orderTotal = pick("order_total", columns, (column) => holdsNumbers(column) && isPerOrder(column));
  const amount =
    orderTotal ??
    pick("amount", columns, holdsNumbers) ??
    pick("order_total", columns, holdsNumbers) ??
    (quantity ? undefined : price);
  const listsItems =
    !areRevisions && (orders.length > 0 || quantity !== undefined || pick("item", columns) !== undefined);

  if (!amount && quantity && price) {
    draft.set(
      "fields.amount",
      { multiply: [quantity.name, price.name] },
      "exact, and rounded once for each order",
    );
    const extras = columnsNamedFor("adjustment", columns).filter(holdsNumbers);
    if (extras.length > 0) {
      draft.ask(
        "fields.amount",
        `Quantity times price leaves out ${extras.map(({ name }) => quote(name)).join(", ")}. Use a total column if they should count.`,
        false,
      );
    }
    return { columns: [price], lines: listsItems ? "sum" : null };
  }
  if (!amount) {
    askForColumn(draft, "amount", "the amount");
    return { columns: [], lines: listsItems ? "sum" : null };
  }
  const used = setAmount(draft, amount, columns);
  if (!listsItems) return { columns: used, lines: null };
  if (!isPerOrder(amount)) return { columns: used, lines: "sum" };

  // Every row of an order has the same amount, or none. It may be the order's, or each line's by chance.
  const hasBlanks = orders.some((order) => order.some((row) => amount.values[row] === ""));
  if (/line/.test(amount.key) && !hasBlanks) return { columns: used, lines: "sum" };
  if (hasBlanks || orderTotal || orders.length >= CONVINCING_ORDERS) return { columns: used, lines: "first" };
  const question = `Is ${quote(amount.name)} each line's amount (\`lines: sum\`) or the whole order's (\`lines: first\`)?`;
  if (orders.length === 0) {
    draft.offer("lines", "sum", "or first, if an order can have several rows");
    draft.ask(
      "lines",
      `Each order here has one row. If others have several, their file is rejected until you set this. ${question}`,
      false,
    );
    return { columns: used, lines: null };
  }
  draft.set("lines", TO_FILL, "sum if each row has its own amount; first if rows repeat the order's");
  draft.ask("lines", `${question} The sample fits both.`, true);
  draft.assume("lines", "sum", "each row has its own amount");
  return { columns: used, lines: null };
}
