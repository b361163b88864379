// Proposes a source for the statement of an acquirer or another provider that has no preset.

import type { RowType } from "../entries/statement.ts";
import { columnKey } from "../values/text.ts";
import { chooseAmount } from "./amount.ts";
import { proposeAmount } from "./amount-field.ts";
import { type ChosenColumns, type ChosenIn, findChosen, setChosenExtras } from "./chosen.ts";
import { type Column, type Table, without } from "./column.ts";
import { proposeCurrency } from "./currency.ts";
import { type Draft, listed, namesOf } from "./draft.ts";
import { pick } from "./purposes.ts";
import { findStatuses, proposeStatus } from "./status.ts";
import { chooseTimes, isTime, proposeTimes } from "./times.ts";
import { kindMeant } from "./words.ts";

const TYPE_WORDS: [RowType, RegExp][] = [
  ["fee", /fees?$|commission|gebühr/],
  ["dispute", /chargeback|dispute/],
  ["reserve", /reserve/],
  ["payout", /^(?:payout|withdrawal|auszahlung)$/],
  ["other", /^adjustment$/],
];

function typeMeant(word: string): RowType | undefined {
  const kind = kindMeant(word);
  const posted = TYPE_WORDS.find(([, pattern]) => pattern.test(columnKey(word)))?.[0];
  return posted ?? (kind === "refund" ? kind : kind === "sale" || kind === "payment" ? "sale" : undefined);
}

type StatementColumns = Record<"type" | "fee" | "payout" | "payout_at", Column | undefined>;

function findStatementColumns({ columns }: Table, chosen: ChosenIn = {}): StatementColumns {
  const found = {
    type: pick("row_type", columns, ({ distinct }) => distinct.some(typeMeant)),
    fee: pick("fee", columns, (column) => column.containsNumbers),
    // A column called Payout may hold sums.
    payout: pick("payout", columns, (column) => !column.mostly((value) => /^-?[\d,]+\.\d\d$/.test(value))),
    payout_at: pick("payout_at", columns, (column) => column.isEmpty || column.mostly(isTime)),
  };
  for (const field of Object.keys(found) as (keyof StatementColumns)[])
    if (chosen[field] !== undefined) found[field] = chosen[field] ?? undefined;
  return found;
}

/** Whether to read the file as a statement. Where only its fees or only its payouts suggest that, it is offered. */
export function chooseSettles(draft: Draft, table: Table): boolean {
  if (draft.preview.settles !== undefined) return true;
  const { fee, payout, payout_at } = findStatementColumns(table);
  const signs = [fee, payout ?? payout_at].filter((column) => column !== undefined);
  const hasItems = pick("item", table.columns) ?? pick("quantity", table.columns);
  if (signs.length === 0 || hasItems) return false;
  if (signs.length === 2) draft.set("settles", "card", "the tender whose money this provider pays out");
  else
    draft.ask(
      "settles",
      `If this is a payment provider's statement, pass --settles with its tender, such as card, to read ${listed(namesOf(signs))} too.`,
      false,
    );
  return signs.length === 2;
}

export function proposeStatement(
  draft: Draft,
  whole: Table,
  currency: string | undefined,
  named: ChosenColumns = {},
): void {
  const chosen = findChosen(whole, named);
  const own = findStatementColumns(whole, chosen);
  const { type, fee, payout, payout_at } = own;
  const columns = whole.columns.filter(
    (column) =>
      column !== payout && column !== payout_at && !/(?:payout|settlement|deposit)status/.test(column.key),
  );
  const table = { ...whole, columns };
  const typeAt = (row: number): RowType | undefined => (type?.at(row) ? typeMeant(type.at(row)) : "sale");
  const sales = without(table, (row) => typeAt(row) !== "sale");
  const times = chooseTimes(draft, table, chosen.ordered_at);
  const amount = chooseAmount(draft, sales.rows.length > 0 ? sales : table, [], chosen.amount);
  const amountAt = amount?.at ?? ((): number => 0);

  const id = chosen.order_id === undefined ? pick("order_id", columns) : (chosen.order_id ?? undefined);
  const parts = [id, times.ordered, times.timeOfDay, type, amount?.column].filter((one) => one !== undefined);
  // An order's number comes again with its refund, so only a transaction's own id can stand alone.
  if (id?.distinct.length === table.rows.length && !/order|invoice|receipt|ref/.test(id.key))
    draft.set("fields.order_id", id.name);
  else
    draft.set("fields.order_id", { from: namesOf(parts), repeats: "count" }, "rows have no id of their own");
  proposeTimes(draft, table, { ...times, updated: undefined });
  draft.set("fields.channel", chosen.channel?.name ?? pick("store", columns)?.name ?? { value: "all" });
  const currencies = proposeCurrency(draft, table, amount?.column, currency);

  // Where no amount is below zero, the type says which way the money went.
  const words = type?.distinct ?? [];
  const minus = words.filter((word) => !["sale", "other", undefined].includes(typeMeant(word)));
  const plus = [...words.filter((word) => !minus.includes(word)), ""];
  const isUnsigned = type && minus.length > 0 && table.rows.every((row) => amountAt(row) >= 0);
  const sign = isUnsigned ? { column: type, plus, minus } : undefined;
  proposeAmount(draft, sales, amount, { id, sign, currencies });
  const statuses = chosen.status === undefined ? findStatuses(table) : chosen.status ? [chosen.status] : [];
  proposeStatus(draft, table, {
    statuses,
    voidFlags: [],
    amountAt,
    isNetOfRefunds: true,
    refunds: undefined,
    folded: [],
  });
  if (type) {
    const known = words.flatMap((word) => {
      const meant = typeMeant(word);
      return meant && meant !== word.toLowerCase() ? [[word, meant]] : [];
    });
    draft.set(
      "fields.type",
      known.length > 0 ? { from: type.name, map: Object.fromEntries(known) } : type.name,
    );
  }
  if (fee) {
    const isBelowZero = sales.rows.reduce((sum, row) => sum + fee.numberAt(row), 0) < 0;
    draft.set("fields.fee", isBelowZero ? { sum: [`-${fee.name}`] } : fee.name, "what the provider kept");
  }
  if (payout) draft.set("fields.payout", payout.name);
  if (payout_at) draft.set("fields.payout_at", payout_at.name);
  const order = columns.find(({ key }) => /^(?:merchant)?order(?:id|no|number|ref|reference)?$/.test(key));
  if (order) draft.set("fields.reference", order.name, "the order that a payment is for");
  setChosenExtras(draft, chosen);
  draft.set("keep", [], "other columns may change once a row is paid out");
}
