import type { FieldMappings } from "@countonce/pipeline-core";
import {
  CHOSEN_FIELDS,
  type ChosenColumns,
  PRESETS,
  type PresetName,
  type Table,
} from "@countonce/pipeline-core/propose";
import type { Preview, PreviewOrder } from "./preview.ts";
import { columnsOf } from "./stated-columns.ts";

const ROWS_SHOWN = 5;
const LONGEST_VALUE = 60;

export interface MonthSum {
  month: string;
  currency: string;
  orders: number;
  amount_cents: bigint;
}

/** Enough of a file, and of what it would give, to see whether it is read rightly. */
export interface Glimpse {
  columns: { name: string; values: string[] }[];
  /** The columns that each field is read from. */
  mapping: Record<keyof ChosenColumns, string[]>;
  /** A person can choose those columns. A preset's and the standard ones are fixed. */
  isChosen: boolean;
  preview:
    | (Pick<
        Preview,
        "rows" | "order_count" | "notes" | "invalid" | "makeup" | "is_bank" | "statement" | "unknown_types"
      > & {
        orders: PreviewOrder[];
        months: MonthSum[];
        invalid_count: number;
      })
    | null;
}

function monthsOf({ groups }: Preview): MonthSum[] {
  const months = new Map<string, MonthSum>();
  for (const { day, currency, orders, amount_cents } of groups) {
    const month = day.slice(0, 7);
    const sum = months.get(month + currency) ?? { month, currency, orders: 0, amount_cents: 0n };
    sum.orders += orders;
    sum.amount_cents += amount_cents;
    months.set(month + currency, sum);
  }
  return [...months.values()];
}

export function glimpseOf(
  { columns, rows }: Table,
  settings: Record<string, unknown> | undefined,
  preview: Preview | null,
  hasTaxRate: boolean,
): Glimpse {
  const preset = PRESETS[settings?.extends as PresetName]?.settings;
  const fields = { ...preset?.fields, ...(settings?.fields as object), ...(hasTaxRate && { tax: [] }) };
  const stated = { ...preset, ...settings, fields };
  // Rows with no id are known by most of their columns, and none of those is their number.
  if ((stated.fields as FieldMappings).order_id?.repeats) Object.assign(stated.fields, { order_id: [] });
  const isColumn = (term: string): boolean =>
    columns.some(({ name }) => name === term || `-${name}` === term);
  return {
    columns: columns.map((column) => ({
      name: column.name,
      values: rows.slice(0, ROWS_SHOWN).map((row) => column.at(row).slice(0, LONGEST_VALUE)),
    })),
    mapping: Object.fromEntries(
      [...CHOSEN_FIELDS, "tenders" as const].map((field) => [
        field,
        [...new Set(columnsOf(stated, field))].filter(isColumn),
      ]),
    ) as Glimpse["mapping"],
    isChosen: settings?.fields !== undefined && settings.extends === undefined,
    preview: preview && {
      rows: preview.rows,
      order_count: preview.order_count,
      notes: preview.notes,
      orders: preview.orders.filter(({ status }) => status !== "posted").slice(0, ROWS_SHOWN),
      makeup: preview.makeup,
      is_bank: preview.is_bank,
      statement: preview.statement,
      unknown_types: preview.unknown_types,
      months: monthsOf(preview),
      invalid: preview.invalid.slice(0, ROWS_SHOWN),
      invalid_count: preview.invalid_count,
    },
  };
}
