// Finds the columns of a bank's statement, and tells such a file from one of orders.

import { type Column, type Table, valuesIn } from "./column.ts";
import { columnsNamedFor, pick } from "./purposes.ts";
import { isTime } from "./times.ts";

const DEBIT = /^(?:d|db|dr|dbit|debit|s|soll|af|out|withdrawal)\.?$/i;
const CREDIT = /^(?:c|cr|crdt|credit|h|haben|bij|in|deposit)\.?$/i;

export interface BankColumns {
  date: Column | undefined;
  /** One column, or else the credits and then the debits. */
  money: Column[];
  /** Says of each unsigned amount whether it came in or went out. */
  sign: { from: string; plus: string[]; minus: string[] } | undefined;
  /** It has a column for each side, or one that names the side. */
  hasSides: boolean;
  text: Column | undefined;
  /** Only if it runs on from line to line. */
  balance: Column | undefined;
  /** The rows that have a date and an amount. */
  lines: number[];
  /** What a line adds to the account. */
  at(row: number): number;
}

const hasNegatives = (column: Column, rows: readonly number[]): boolean =>
  rows.some((row) => column.numberAt(row) < 0);

const isMoney = (column: Column): boolean =>
  column.isEmpty || (column.containsNumbers && !column.mostly(isTime));

const isProse = (column: Column): boolean =>
  column.mostly((value) => /\p{L} /u.test(value) && !isTime(value));

/** Whether each row has a figure in just one of the two, a few opening and closing rows aside. */
function isPair(first: Column, second: Column, rows: readonly number[]): boolean {
  const single = rows.filter((row) => (first.numberAt(row) === 0) !== (second.numberAt(row) === 0));
  const isBoth = (row: number): boolean => first.numberAt(row) !== 0 && second.numberAt(row) !== 0;
  return single.length * 2 >= rows.length && !rows.some(isBoth);
}

/** Whether most balances are the last one plus the line's amount, with the oldest line first or the newest. */
function runsOn(balance: Column, lines: readonly number[], at: (row: number) => number): boolean {
  const stated = lines.filter((row) => balance.at(row) !== "");
  const holds = (rows: number[]): boolean =>
    rows.filter(
      (row, i) =>
        i > 0 && Math.abs(balance.numberAt(rows[i - 1] ?? 0) + at(row) - balance.numberAt(row)) < 0.005,
    ).length *
      2 >
    rows.length - 1;
  return stated.length > 1 && (holds(stated) || holds(stated.toReversed()));
}

function findSign({ columns }: Table, rows: readonly number[]): BankColumns["sign"] {
  const isSide = (word: string): boolean => DEBIT.test(word) || CREDIT.test(word);
  const column = columns.find((one) => rows.every((row) => isSide(one.at(row))));
  if (!column) return undefined;
  // A later file may have the side that this one lacks.
  const wordsFor = (side: RegExp, usual: string[]): string[] => {
    const words = valuesIn(rows, column).filter((word) => side.test(word));
    return words.length > 0 ? words : usual;
  };
  return {
    from: column.name,
    plus: wordsFor(CREDIT, ["Credit", "CR", "C", "H"]),
    minus: wordsFor(DEBIT, ["Debit", "DR", "D", "S"]),
  };
}

/** A person may have named the `date` and the `amount`. */
export function findBankColumns(
  table: Table,
  chosen: { ordered_at?: Column | null; amount?: Column | null } = {},
): BankColumns {
  const { columns } = table;
  const dates = columns.filter((column) => column.distinct.slice(0, 50).some(isTime));
  const date = chosen.ordered_at ?? pick("booked_at", dates) ?? pick("ordered_at", dates) ?? dates[0];
  const dated = table.rows.filter((row) => /\d/.test(date?.at(row) ?? ""));
  const [credit, debit] = (["credit", "debit"] as const).map((side) => pick(side, columns, isMoney));
  const pair = credit && debit && isPair(credit, debit, dated) ? [credit, debit] : undefined;
  const single = pick("bank_amount", columns, (column) => column.containsNumbers);
  // Beside a pair, a single column may be unsigned, or filled only now and then.
  const isWhole = single && hasNegatives(single, dated) && dated.every((row) => single.at(row) !== "");
  const money = chosen.amount ? [chosen.amount] : pair && !isWhole ? pair : single ? [single] : [];
  const [first, second] = money;
  const lines = dated.filter((row) => money.some((column) => column.at(row) !== ""));
  const sign = first && !second && !hasNegatives(first, lines) ? findSign(table, lines) : undefined;
  const side = columns.find(({ name }) => name === sign?.from);
  const at = (row: number): number =>
    (first?.numberAt(row) ?? 0) * (DEBIT.test(side?.at(row) ?? "") ? -1 : 1) -
    Math.abs(second?.numberAt(row) ?? 0);
  const texts = columnsNamedFor("bank_text", columns).filter((column) => !column.containsNumbers);
  const text =
    texts.find((column) => lines.every((row) => column.at(row) !== "")) ?? texts[0] ?? columns.find(isProse);
  const balance = pick("balance", columns, (column) => runsOn(column, lines, at));
  return { date, money, sign, hasSides: Boolean(pair ?? sign), text, balance, lines, at };
}

const BANK_WORDS =
  /\b(?:transfer (?:to|from)|direct (?:debit|credit)|standing order|salary|wages|payroll|rent|interest|atm|ach|sepa|payout|settlement|stripe|shopify|square|paypal|amazon|lastschrift|miete)\b/i;
const OF_ORDERS =
  /^(?:sales?)?(?:order|invoice|receipt|ticket|docket|bestell|beleg|bon|rechnungs)(?:id|no|nr|num|number|nummer)?$|^(?:(?:sub|grand|order)?total|gross|net|tax|vat|gst|tips?|discounts?|fees?|cash|customer(?:id|name)?|takings)(?:amount|sales)?$/;
const SALE_WORD = /^(?:sales?|order|invoice|(?:sales )?receipt)$/i;
const ROWS_JUDGED = 2000;

/** How many of the columns only a file of sales would fill. An order's number counts twice. */
function countSignsOfSales({ columns }: Table, lines: readonly number[]): number {
  const named = (["quantity", "price", "store", "item", "tender"] as const).flatMap((purpose) =>
    columnsNamedFor(purpose, columns),
  );
  const signs = columns.filter(
    (column) =>
      (named.includes(column) ||
        OF_ORDERS.test(column.key) ||
        column.mostly((word) => SALE_WORD.test(word))) &&
      lines.filter((row) => column.at(row) !== "").length * 2 > lines.length,
  );
  return signs.length + Number(signs.some(({ key }) => /^(?:sales)?order|^receipt/.test(key)));
}

/**
 * No one sign proves a bank's statement, so they are added up. Two points are a doubt, and three settle it. It takes
 * four where each row has an id, as an order has. A column that only sales have takes two off, and always leaves a doubt.
 * A file with too few points is `sales` if it has such a column, and else `other`.
 */
export function judgeBank(table: Table, hasHeader: boolean): "bank" | "unsure" | "sales" | "other" {
  const { money, hasSides, text, balance, at, ...found } = findBankColumns(table);
  const lines = found.lines.slice(0, ROWS_JUDGED);
  if (lines.length === 0) return "other";
  const { columns } = table;
  const isRefund = (row: number): boolean => columns.some((one) => /refund|return/i.test(one.at(row)));
  const spent = text ? lines.filter((row) => at(row) < 0 && !isRefund(row)).length : 0;
  const type = pick("row_type", columns);
  const worded = lines.filter((row) => BANK_WORDS.test(`${text?.at(row)} ${type?.at(row)}`)).length;
  const points = [
    balance ? 2 : 0,
    hasSides ? 2 : 0,
    spent * 5 >= lines.length ? 2 : Math.min(spent, 1),
    columnsNamedFor("of_bank", columns).length,
    spent > 0 && worded * 4 >= lines.length ? 2 : Math.min(worded, 1),
    Number(lines.some((row) => money[0]?.at(row).startsWith("+"))),
    Number(!hasHeader),
  ].reduce((sum, one) => sum + one);
  const ofSales = countSignsOfSales(table, lines);
  const isId = (column: Column): boolean => new Set(lines.map((row) => column.at(row))).size === lines.length;
  const hasIds = hasHeader ? pick("order_id", columns, isId) : columns[0] !== found.date;
  if (ofSales === 0 && points >= (hasIds ? 4 : 3)) return "bank";
  return points - 2 * ofSales >= 2 ? "unsure" : ofSales > 0 ? "sales" : "other";
}

/** Names the columns of a file that has no header, by their values. */
export function nameColumns({ columns, rows }: Table): string[] {
  const date = columns.find((column) => column.mostly(isTime));
  // Figures before the date are ids or account numbers.
  const figures = columns.slice(date ? columns.indexOf(date) : 0).filter(isMoney);
  const lengthOf = ({ distinct }: Column): number => distinct.join("").length;
  const [text] = columns
    .filter((column) => column !== date && !isMoney(column))
    .sort((a, b) => lengthOf(b) - lengthOf(a));
  const after = (column: Column): Column | undefined =>
    figures.find((other) => other === columns[columns.indexOf(column) + 1]);
  const isSide = (column: Column | undefined): column is Column =>
    column !== undefined && !hasNegatives(column, rows);
  const debit = figures.find((column) => {
    const next = after(column);
    return isSide(column) && isSide(next) && !next.isEmpty && isPair(column, next, rows);
  });
  const filled = figures.filter((column) => rows.filter((row) => column.at(row)).length * 2 > rows.length);
  const amount = filled.find(({ distinct }) => distinct.some((value) => /^-|[.,]/.test(value))) ?? filled[0];
  const isPaired = debit && (!amount || columns.indexOf(debit) <= columns.indexOf(amount));
  const money = isPaired ? { Debit: debit, Credit: after(debit) } : { Amount: amount };
  const last = filled.at(-1);
  const balance = Object.values(money).includes(last) ? undefined : last;
  const names = Object.entries({ Date: date, Text: text, ...money, Balance: balance });
  return columns.map((column) => names.find(([, named]) => named === column)?.[0] ?? column.name);
}
