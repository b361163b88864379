import { PLAIN_COMPONENTS } from "../entries/accounts.ts";
import type { Column, Table } from "./column.ts";
import type { Draft } from "./draft.ts";

/** The fields and components whose column a person may name in place of the proposal's. */
export const CHOSEN_FIELDS = [
  "order_id",
  "ordered_at",
  "amount",
  "channel",
  "status",
  "tax",
  "refunded",
  "refunded_at",
  "sequence",
  "reference",
  "type",
  "fee",
  "payout",
  "payout_at",
  "tender",
  ...PLAIN_COMPONENTS,
] as const;

export type ChosenField = (typeof CHOSEN_FIELDS)[number];

/** By field: a column's name, or "" for none. With no order id, each row is a channel's day. `tenders` are columns of amounts. */
export type ChosenColumns = Partial<Record<ChosenField, string>> & { tenders?: string[] };

export type ChosenIn = Partial<Record<ChosenField, Column | null>> & { tenders?: Column[] };

export function findChosen({ columns }: Table, { tenders, ...chosen }: ChosenColumns): ChosenIn {
  const found = Object.fromEntries(
    Object.entries(chosen).map(([field, name]) => [
      field,
      name === "" ? null : columns.find((column) => column.name === name),
    ]),
  );
  return { ...found, ...(tenders && { tenders: columns.filter(({ name }) => tenders.includes(name)) }) };
}

/** Sets the fields that nothing else in a proposal depends on. */
export function setChosenExtras(draft: Draft, chosen: ChosenIn): void {
  const tax = draft.field("amount_cents") ? "tax_cents" : "tax";
  for (const [field, column] of [
    [tax, chosen.tax],
    ["sequence", chosen.sequence],
    ["reference", chosen.reference],
  ] as const) {
    if (column) draft.set(`fields.${field}`, column.name);
    else if (column === null) draft.unset(`fields.${field}`);
  }
}
