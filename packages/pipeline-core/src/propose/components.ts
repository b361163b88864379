// Proposes what an amount is made of besides goods and tax, from columns or from rows of their own.

import { COMPONENTS, PLAIN_COMPONENTS, type PlainComponent } from "../entries/accounts.ts";
import { quote } from "../values/value.ts";
import { type MakeupEvidence, termsOf } from "./additions.ts";
import { byOrder, type Fold, findAddends } from "./arithmetic.ts";
import { type Column, isUnused, type Table, valuesIn, variesIn } from "./column.ts";
import { type Draft, inline, listed, namesOf } from "./draft.ts";
import { componentOfColumn, componentOfRow, giftCardUseNamed } from "./makeup-names.ts";
import { findMoneyColumns, namesWhole } from "./money-columns.ts";
import { columnsNamedFor } from "./purposes.ts";

type Use = "within" | "spent" | "apart";

const sumOf = (columns: readonly Column[]): unknown =>
  columns.length > 1 ? { sum: namesOf(columns) } : columns[0]?.name;

/** 0.2 may be a rate, and 20 a rate or a count. */
const looksLikeMoney = (column: Column, table: Table): boolean =>
  isUnused(column, table) || column.distinct.some((value) => /[1-9]\d*[.,]\d\d\b/.test(value));

/** An empty column counts too if it is not for sales, since a later file may fill it. */
function mayHave(name: PlainComponent, column: Column): boolean {
  if (componentOfColumn(column.name) !== name) return false;
  const isFlag = column.has("1") && column.distinct.every((value) => value === "0" || value === "1");
  return column.containsNumbers ? !isFlag : column.isEmpty && !COMPONENTS[name].isSales;
}

/** The columns that lead from a subtotal, or from quantity and price, to the amount. Null if the file shows no such sum. */
function findWithin(
  table: Table,
  { amount, orders, fold }: MakeupEvidence,
  named: Column[],
  takenOff?: Column,
): Column[] | null {
  if (!amount) return null;
  const terms = termsOf(amount) ?? [];
  if (terms.length > 1) return named.filter(({ name }) => terms.includes(name) || terms.includes(`-${name}`));
  const { amounts, adjustments, quantity, price } = findMoneyColumns(table);
  const totals = byOrder(orders, fold, amount.at);
  const parts = [...amounts, ...(price ? [price] : [])]
    .filter((column) => column !== amount.column && !named.includes(column))
    .map((column) => (row: number) => column.numberAt(row));
  if (quantity && price) parts.push((row) => quantity.numberAt(row) * price.numberAt(row));
  // Beside a whole order's amount, the subtotal may be the order's or each line's.
  const starts = [...new Set<Fold>([fold, "sum"])].flatMap((own) =>
    parts.map((at) => byOrder(orders, own, at)),
  );
  const addends = [...new Set([...named, ...adjustments.map(({ column }) => column)])].map((column) => {
    const figures = byOrder(orders, fold, (row) => column.numberAt(row));
    const lowers = column === takenOff || componentOfColumn(column.name) === "discount";
    return {
      column,
      figures: lowers ? figures.map((one, at) => Math.abs(one) * ((totals[at] ?? 0) < 0 ? 1 : -1)) : figures,
    };
  });
  // A second column with the amount itself, as `Paid` often is, shows nothing.
  const others = starts.filter((start) =>
    start.some((one, at) => Math.abs(one - (totals[at] ?? 0)) >= 0.015),
  );
  return findAddends(totals, others, addends);
}

/** A column of gift cards that the figures show to be taken off the amount. */
export function findCardsTakenOff(table: Table, evidence: MakeupEvidence): Column | undefined {
  const named = table.columns.filter((column) => PLAIN_COMPONENTS.some((name) => mayHave(name, column)));
  return named.find(
    (column) => mayHave("gift_card", column) && findWithin(table, evidence, named, column)?.includes(column),
  );
}

/** Whether a column of discounts or the like is within the amount, where no sum in the file shows it. */
function seemsWithin(
  name: PlainComponent,
  column: Column,
  table: Table,
  evidence: MakeupEvidence,
  hasSum: boolean,
): boolean {
  const { amount, orders, fold } = evidence;
  const isMoney = name !== "discount" || looksLikeMoney(column, table);
  // A figure on every line may be the whole order's.
  const isRepeated = orders.some(
    (order) => order.length > 1 && order.every((row) => column.numberAt(row)) && !variesIn(order, column),
  );
  // A subtotal may be after discounts, but one that leads to the amount without shipping leaves no room for it.
  const hasRoom = name === "discount" || !hasSum || isUnused(column, table);
  return (
    amount !== undefined && namesWhole(amount.column) && isMoney && hasRoom && !(fold === "sum" && isRepeated)
  );
}

/** Asks about a column that would otherwise stay in sales unseen. Undefined until it is answered. */
function askAbout(draft: Draft, name: PlainComponent, column: Column): Use | undefined {
  const label = COMPONENTS[name].label;
  const sold: [string, Use] = [
    `${label}${name === "gift_card" ? " sold" : ""}, within the amount: leave them out of sales`,
    "within",
  ];
  const spent: [string, Use][] = name === "gift_card" ? [["Gift cards spent: a way of paying", "spent"]] : [];
  return draft.choose(`components.${name}`, `What is in ${quote(column.name)}?`, [
    sold,
    ...spent,
    ["Something else, or no part of the amount", "apart"],
  ]);
}

/** `known` are the columns that are certain to be within the amount, and `open` those that may be. */
function leaveOpen(draft: Draft, name: PlainComponent, known: Column[], open: Column[]): void {
  const [setting, which, value] = [
    `components.${name}`,
    listed(namesOf(open), " and "),
    sumOf([...known, ...open]),
  ];
  const what = `${COMPONENTS[name].label.toLowerCase()}${name === "gift_card" ? " sold" : ""}`;
  const doubt = `Does the amount include ${which} as ${what}, which are not sales?`;
  // The question about the amount names the column already, and its answer comes first.
  const isAsked = draft.questions.some(
    (one) =>
      /^fields\.amount/.test(one.setting) &&
      open.every((column) => one.question.includes(quote(column.name))),
  );
  if (isAsked && known.length === 0) {
    draft.offer(setting, value, `if the amount includes it; else it would count as sales`);
    draft.ask(setting, `${doubt} If so, switch on \`${setting}\`.`, false);
    return;
  }
  const otherwise = known.length > 0 ? `write ${inline(sumOf(known))}` : "remove this line";
  const spent =
    name === "gift_card"
      ? ` Cards that were spent go under \`tenders\`, as gift_card: ${inline(sumOf(open))}, in place of any \`fields.tender\`.`
      : "";
  const question = `${doubt} If so, write ${inline(value)}. If not, ${otherwise}.${spent}`;
  draft.leaveOut(setting, question, `nothing in ${which} is left out of sales`);
}

/** The rows whose type or item is a component, where an order is the sum of its rows. */
function proposeRows(
  draft: Draft,
  name: PlainComponent,
  table: Table,
  { amount, fold, isSettled }: MakeupEvidence,
): void {
  if (!amount || fold !== "sum") return;
  const marks = (["row_type", "category", "product", "description"] as const).flatMap((purpose) =>
    columnsNamedFor(purpose, table.columns),
  );
  for (const mark of marks) {
    const words = valuesIn(table.rows, mark).filter((word) => componentOfRow(word) === name);
    if (words.length === 0) continue;
    const tax = draft.field("tax") ?? draft.field("tax_cents");
    const terms = termsOf(amount);
    // A component is without its tax, which the row's amount includes.
    const origin = terms && typeof tax === "string" ? { sum: [...terms, `-${tax}`] } : amount.origin;
    const [setting, value] = [`components.${name}`, { ...origin, when: { [mark.name]: words } }];
    const rows = `the amount of rows whose ${quote(mark.name)} is ${listed(words, " or ")}`;
    if (isSettled) add(draft, name, value, rows);
    else {
      draft.offer(setting, value, "if these rows are within their order's amount");
      if (!COMPONENTS[name].isSales)
        draft.ask(setting, `Switch on \`${setting}\`, or ${rows} counts as sales.`, false);
    }
    return;
  }
}

const commentOn = (name: PlainComponent): string =>
  `${COMPONENTS[name].is.toLowerCase()}${COMPONENTS[name].isSales ? "" : "; left out of sales"}`;

function add(draft: Draft, name: PlainComponent, value: unknown, described: string): void {
  const notSales = COMPONENTS[name].isSales ? undefined : described;
  draft.additions.push({ setting: `components.${name}`, value, comment: commentOn(name), notSales });
}

/** `tenders` are the columns that add up to the amount. Returns the further columns of gift cards that were spent. */
export function proposeComponents(
  draft: Draft,
  table: Table,
  evidence: MakeupEvidence,
  tenders: readonly Column[],
  takenOff?: Column,
): Column[] {
  const { chosen, isSettled } = evidence;
  const taken = [takenOff, ...tenders, ...PLAIN_COMPONENTS.map((name) => chosen[name])];
  const columnsFor = (name: PlainComponent): Column[] =>
    table.columns.filter((column) => mayHave(name, column) && !taken.includes(column));
  const named = [
    ...PLAIN_COMPONENTS.flatMap(columnsFor),
    ...PLAIN_COMPONENTS.flatMap((name) => chosen[name] ?? []),
    ...(takenOff ? [takenOff] : []),
  ];
  const within = isSettled && named.length > 0 ? findWithin(table, evidence, named, takenOff) : null;

  function useOf(name: PlainComponent, column: Column): Use | undefined {
    const isGiftCard = name === "gift_card";
    const said = isGiftCard ? giftCardUseNamed(column.name) : undefined;
    // Where the other tenders pay for everything, cards that are called spent are not in the amount.
    if (said === "spent") return tenders.length > 0 && !isUnused(column, table) ? "apart" : "spent";
    if (within?.includes(column)) return "within";
    if (COMPONENTS[name].isSales)
      return isSettled && seemsWithin(name, column, table, evidence, within !== null) ? "within" : "apart";
    // A total is taken to include cards that are called sold, and tips that nobody has given yet, as it is its tax.
    const isInTotal = isGiftCard ? said === "sold" && looksLikeMoney(column, table) : isUnused(column, table);
    if (isSettled && isInTotal && evidence.amount && namesWhole(evidence.amount.column)) return "within";
    // Nothing in a check counts as sales.
    return draft.preview.against ? "apart" : askAbout(draft, name, column);
  }

  const spent: Column[] = [];
  for (const name of PLAIN_COMPONENTS) {
    const own = chosen[name];
    if (own) draft.set(`components.${name}`, own.name, commentOn(name));
    if (own !== undefined) continue;
    const columns = columnsFor(name);
    const uses = columns.map((column) => useOf(name, column));
    const thatAre = (use: Use | undefined): Column[] => columns.filter((_, at) => uses[at] === use);
    const [known, open] = [thatAre("within"), thatAre(undefined)];
    spent.push(...thatAre("spent"));
    // Two columns of discounts may be a sum and its part, unless the figures show that both are taken off.
    const overlap =
      COMPONENTS[name].isSales && known.length > 1 && !known.every((one) => within?.includes(one));
    const shown = overlap ? known.filter((one) => within?.includes(one)) : known;
    if (open.length > 0) leaveOpen(draft, name, known, open);
    else if (shown.length > 0) add(draft, name, sumOf(shown), listed(namesOf(shown), " and "));
    else {
      if (columns[0] && COMPONENTS[name].isSales)
        draft.offer(
          `components.${name}`,
          columns[0].name,
          "if it is a sum of money that the amount allows for",
        );
      proposeRows(draft, name, table, evidence);
    }
  }
  return spent;
}
