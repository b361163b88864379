// Proposes a source for a bank's statement in a table.

import { TO_FILL } from "../source/settings.ts";
import { readNumberSpelling } from "../values/number-spelling.ts";
import { readTimeSpelling } from "../values/time-spelling.ts";
import { quote } from "../values/value.ts";
import { type BankColumns, findBankColumns } from "./bank-columns.ts";
import { type ChosenColumns, findChosen } from "./chosen.ts";
import { type Column, type Table, valuesIn, withoutSkipped } from "./column.ts";
import { proposeCurrency } from "./currency.ts";
import { type Draft, namesOf } from "./draft.ts";
import { chooseTimes, proposeTimes } from "./times.ts";

const PENDING = /^(?:pending|(?:umsatz )?vorgemerkt|declined|reverted|failed)$/i;
/** By a word for a booked line: the same bank's word for a pending one, which a later file may have. */
const ONCE_PENDING: Record<string, string> = {
  posted: "Pending",
  completed: "Pending",
  gebucht: "Vorgemerkt",
  "umsatz gebucht": "Umsatz vorgemerkt",
};

/** The rows that are no booked lines: pending ones, and balances that have a word for a date or no amount. */
function findSkip(
  { columns, rows }: Table,
  { date, money, text, lines }: BankColumns,
  footers: readonly string[],
): Record<string, string[]> {
  const isLine = new Set(lines);
  const others = rows.filter((row) => !isLine.has(row));
  const isDated = (row: number): boolean => /\d/.test(date?.at(row) ?? "");
  const blank = money.length === 1 ? money[0] : text;
  const state = columns.find(({ key }) => /^(?:status|state|info)$/.test(key));
  const pendingAs = (word: string): string | string[] =>
    PENDING.test(word) ? word : (ONCE_PENDING[word.toLowerCase()] ?? []);
  const skips: [Column | undefined, string[] | undefined][] = [
    [
      date,
      date && [
        ...valuesIn(others, date).filter((word) => !/\d/.test(word)),
        ...(date === columns[0] ? footers : []),
      ],
    ],
    [blank, blank && valuesIn(others.filter(isDated), blank)],
    [state, state?.distinct.flatMap(pendingAs)],
  ];
  return Object.fromEntries(
    skips.flatMap(([column, words]) => (column && words?.length ? [[column.name, [...new Set(words)]]] : [])),
  );
}

/** A later statement may be too short to prove its date order or decimal mark, so what this one proves is written down. */
function keepConventions(draft: Draft, { date, money }: BankColumns): void {
  const days = date?.distinct.map(readTimeSpelling).filter((day) => day?.needsDateOrder) ?? [];
  const orders = (["dmy", "mdy"] as const).filter((order) => days.every((day) => day?.readings[order]));
  // No country writes the month first with points.
  const [order, rival] = date?.mostly((day) => /^\d\d?\.\d\d?\./.test(day)) ? ["dmy"] : orders;
  if (order && !rival && !draft.preview.date_order) draft.set("date_order", order);
  const figures = money.flatMap(({ distinct }) =>
    distinct.map((value) => readNumberSpelling(value)?.readings),
  );
  if (!draft.preview.decimal_mark && figures.some((figure) => figure?.[","] && figure["."] === null))
    draft.set("decimal_mark", ",");
}

function proposeMoney(draft: Draft, { money: [first, debit], sign, lines }: BankColumns): void {
  const comment = "money that comes in is above zero";
  if (!first) draft.leaveOpen("fields.amount", "No column looks like a line's amount. Say which has it.");
  else if (!debit) draft.set("fields.amount", sign ? { from: first.name, sign } : first.name, comment);
  else {
    const minus = lines.some((row) => debit.numberAt(row) < 0) ? "" : "-";
    draft.set("fields.amount", { sum: [first.name, minus + debit.name] }, comment);
    const doubt = `This file has nothing in ${quote(debit.name)}. If the bank writes debits below zero, take the minus off that name.`;
    if (debit.isEmpty) draft.ask("fields.amount", doubt, false);
  }
}

export function proposeBank(
  draft: Draft,
  { table: whole, footers }: { table: Table; footers: readonly string[] },
  currency: string | undefined,
  named: ChosenColumns = {},
): void {
  const found = findBankColumns(whole, findChosen(whole, named));
  const { date, money, sign, text, balance } = found;
  const skip = findSkip(whole, found, footers);
  const { rows } = withoutSkipped(whole, skip);
  // A spreadsheet would round an account's number, so that is no part of a line's id.
  const parts = namesOf([date, ...money, text].filter((column) => column !== undefined));
  draft.set(
    "fields.order_id",
    date && money[0] ? { from: sign ? [...parts, sign.from] : parts, repeats: "count" } : TO_FILL,
    "a line counts once in any file, and two equal lines of one file stay two",
  );
  const own = { rows, columns: date ? [date] : [] };
  proposeTimes(draft, own, { ...chooseTimes(draft, own, date), updated: undefined });
  draft.set("fields.channel", { value: "bank" });
  draft.set("fields.status", { value: "completed" });
  // A card payment abroad has a second currency, which is not the account's.
  const columns = whole.columns.filter(({ key }) => !/foreign|local|orig|fremd/.test(key));
  proposeCurrency(draft, { rows, columns }, money[0], currency);
  proposeMoney(draft, found);
  if (balance)
    draft.additions.push({
      setting: "fields.balance",
      value: balance.name,
      comment: "shows that no line is missing",
    });
  keepConventions(draft, found);
  if (Object.keys(skip).length > 0) draft.set("skip", skip, "rows that are not booked lines");
}
