// Proposes how orders were paid: by columns of amounts, by a column that names the tender, or by payments of their own.

import { quote } from "../values/value.ts";
import { type MakeupEvidence, termsOf } from "./additions.ts";
import { byOrder } from "./arithmetic.ts";
import { type Column, type Group, type Table, valuesIn } from "./column.ts";
import type { Draft } from "./draft.ts";
import { namesGiftCard, namesTender, tenderOfColumn } from "./makeup-names.ts";
import { columnsNamedFor } from "./purposes.ts";
import { paidTerm, tendersFrom } from "./tender-columns.ts";
import { kindMeant } from "./words.ts";

/** A column with more values than this has something else, such as references. */
const MOST_TENDERS = 30;

/** The column whose values on these rows are ways of paying, by its name or by most of them. */
function findTenderName({ columns, rows }: Table): Column | undefined {
  const wordsIn = (column: Column): string[] => valuesIn(rows, column).filter(Boolean);
  const texts = columns.filter((column) => !column.containsNumbers && column.distinct.length > 0);
  const isByWords = (column: Column): boolean =>
    wordsIn(column).filter((word) => namesTender(word) && !namesGiftCard(word)).length * 2 >
    wordsIn(column).length;
  const named = columnsNamedFor("tender", texts);
  return [...named.filter(isByWords), ...named, ...texts.filter(isByWords)].find(
    (column) => wordsIn(column).length > 0 && wordsIn(column).length <= MOST_TENDERS,
  );
}

/** A gift card that is spent must have the name `gift_card`, to be set against those that were sold. */
function namedBy(column: Column, rows: readonly number[], from = column.name): unknown {
  const cards = valuesIn(rows, column).filter((word) => namesGiftCard(word) && !/^gift[ _]card$/i.test(word));
  return cards.length > 0
    ? { from, map: Object.fromEntries(cards.map((word) => [word, "gift_card"])) }
    : from;
}

/** The list of payments that a column of a JSON file is in, as `payments` for `payments[].amount`. */
export const paymentListOf = ({ name }: Column): string | undefined =>
  /refund|return/i.test(name) ? undefined : /^(.*?)\[\]\./.exec(name)?.[1];

function findPaymentList({ columns, rows }: Table): object | undefined {
  const from = columns.map(paymentListOf).find(Boolean);
  const own = columns.filter((column) => from !== undefined && paymentListOf(column) === from);
  const inner = ({ name }: Column): string => name.slice(`${from}[].`.length);
  const tender =
    findTenderName({ columns: own, rows }) ??
    own.find((column) => /^(?:type|method|tender)$/i.test(inner(column)) && !column.containsNumbers);
  const amount = own.find(
    (column) => column.containsNumbers && /^(?:amount|total|value|paid)/i.test(inner(column)),
  );
  return tender && amount && { from, tender: namedBy(tender, rows, inner(tender)), amount: inner(amount) };
}

export interface PaymentEvidence {
  /** With the rows that are skipped, and with the columns of a list of payments. */
  file: Table;
  /** Gives the same text for all the rows of one order. */
  orderOf(row: number): string;
}

const namesPayment = (word: string): boolean => kindMeant(word) === "payment" || namesTender(word);

/** The column in which these rows add up to the amounts of most orders, with a minus if they are below zero. */
function findPaid(
  rows: Group,
  { amount, orders, fold }: MakeupEvidence,
  { file, orderOf }: PaymentEvidence,
): unknown {
  if (!amount) return undefined;
  const totals = byOrder(orders, fold, amount.at);
  for (const column of new Set([amount.column, ...file.columns.filter((one) => one.containsNumbers)])) {
    const paid = new Map<string, number>();
    for (const row of rows) paid.set(orderOf(row), (paid.get(orderOf(row)) ?? 0) + column.numberAt(row));
    const fits = (sign: number): boolean =>
      totals.filter(
        (total, at) =>
          total !== 0 && Math.abs(sign * (paid.get(orderOf(orders[at]?.[0] ?? 0)) ?? 0) - total) < 0.015,
      ).length *
        2 >
      orders.length;
    if (fits(1)) return column.name;
    if (fits(-1)) return { sum: [`-${column.name}`] };
  }
  return undefined;
}

/** Rows that would be skipped, and that add up to their orders, say how those were paid. Returns whether there are such. */
function proposePaymentRows(draft: Draft, evidence: MakeupEvidence, payments: PaymentEvidence): boolean {
  const { columns, rows } = payments.file;
  const skip = (draft.preview.skip ?? {}) as Record<string, string[]>;
  for (const mark of columns.filter(({ name }) => Object.hasOwn(skip, name))) {
    const skipped = skip[mark.name] ?? [];
    for (const words of [skipped.filter(namesPayment), skipped, ...skipped.map((word) => [word])]) {
      const own = rows.filter((row) => words.includes(mark.at(row)));
      const tender = evidence.chosen.tender ?? findTenderName({ columns, rows: own });
      const amount = tender && findPaid(own, evidence, payments);
      if (!tender || !amount) continue;
      const left = Object.entries({
        ...skip,
        [mark.name]: skipped.filter((word) => !words.includes(word)),
      }).filter(([, values]) => values.length > 0);
      draft.additions.push({
        setting: "payments",
        value: { when: { [mark.name]: words }, tender: namedBy(tender, own), amount },
        comment: "these rows say how their order was paid, and add nothing to it",
        alongside: {
          skip: left.length > 0 ? Object.fromEntries(left) : undefined,
          ...(!draft.preview.lines && { lines: "first" }),
        },
      });
      return true;
    }
  }
  return false;
}

/** While it is open which rows are orders, those that are called payments are offered. Returns whether there are such. */
function offerPaymentRows(draft: Draft, { amount }: MakeupEvidence, { file }: PaymentEvidence): boolean {
  const question = draft.questions.find(({ setting, blocks }) => setting === "skip" && blocks);
  const mark = file.columns.find(
    (column) => question?.question.includes(quote(column.name)) && column.distinct.some(namesPayment),
  );
  if (!question || !mark || !amount) return false;
  const words = mark.distinct.filter((word) => namesPayment(word) && question.question.includes(quote(word)));
  const rows = file.rows.filter((row) => words.includes(mark.at(row)));
  const tender = findTenderName({ columns: file.columns, rows });
  const paid = [amount.column, ...file.columns.filter(({ key }) => /paid|amount|total/.test(key))].find(
    (column) => rows.some((row) => column.numberAt(row) !== 0),
  );
  // Where only the payments have the amount, they are the order.
  const hasLines = file.rows.some((row) => !words.includes(mark.at(row)) && amount.at(row) !== 0);
  if (!tender || !paid || !hasLines) return false;
  const isNegative = rows.filter((row) => paid.numberAt(row) < 0).length * 2 > rows.length;
  draft.offer(
    "payments",
    {
      when: { [mark.name]: words },
      tender: namedBy(tender, rows),
      amount: isNegative ? { sum: [`-${paid.name}`] } : paid.name,
    },
    "if these rows say how their order was paid, in place of skipping them",
  );
  draft.ask(
    "payments",
    "If some rows are payments, switch on `payments` and do not skip them. The accounts then have their tenders.",
    false,
  );
  return true;
}

/** Gift cards that were spent have a column of their own, and the named tender paid the rest. */
function besideGiftCards(name: Column, spent: readonly Column[], terms: string[], { rows }: Table): object {
  const paid = spent.map(paidTerm);
  const sum = [
    ...terms.filter((term) => !paid.includes(term)),
    ...paid.filter((term) => !terms.includes(term)).map((term) => `-${term}`.replace(/^--/, "")),
  ];
  const words = valuesIn(rows, name).filter((word) => word && !namesGiftCard(word));
  const tenders = words.map((word) => [
    tenderOfColumn(word),
    {
      sum: [...sum],
      when: { [name.name]: words.filter((other) => tenderOfColumn(other) === tenderOfColumn(word)) },
    },
  ]);
  return { ...Object.fromEntries(tenders), ...tendersFrom(spent) };
}

/** `columns` add up to the amount, and `spent` are further columns of gift cards. */
export function proposeTenders(
  draft: Draft,
  table: Table,
  evidence: MakeupEvidence,
  payments: PaymentEvidence,
  { columns, spent }: { columns: readonly Column[]; spent: readonly Column[] },
): void {
  const { amount, chosen, isSettled } = evidence;
  const add = (setting: string, value: unknown, comment: string, canTry = isSettled): void => {
    if (canTry) draft.additions.push({ setting, value, comment });
    else draft.offer(setting, value, `${comment}, if they add up to the amount`);
  };
  const [ofAmounts, ofName] = ["what each way of paying took", "names the way of paying"];
  if (chosen.tenders?.length) {
    draft.set("tenders", tendersFrom(chosen.tenders), ofAmounts);
    return;
  }
  if (chosen.tender === null || proposePaymentRows(draft, evidence, payments)) return;
  if (chosen.tender) {
    draft.set("fields.tender", namedBy(chosen.tender, table.rows), ofName);
    return;
  }
  if (offerPaymentRows(draft, evidence, payments)) return;
  const list = findPaymentList(payments.file);
  // A shop may sell cards, or have a bar.
  const items = (["item", "category", "description", "store"] as const).flatMap((purpose) =>
    columnsNamedFor(purpose, table.columns),
  );
  const name = findTenderName({
    ...table,
    columns: table.columns.filter((column) => !items.includes(column) && !draft.uses(column.name)),
  });
  const terms = amount && termsOf(amount);
  const cards = chosen.tenders ? [] : spent;
  if (columns.length > 0) add("tenders", tendersFrom([...columns, ...cards]), ofAmounts);
  else if (list) add("payments", list, "each payment names its tender");
  else if (name && terms && cards.length > 0)
    add("tenders", besideGiftCards(name, cards, terms, table), ofAmounts);
  else if (cards.length > 0) add("tenders", tendersFrom(cards), ofAmounts);
  else if (name) add("fields.tender", namedBy(name, table.rows), ofName, true);
}
