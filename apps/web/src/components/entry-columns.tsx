import type { EntryRow } from "@countonce/pipeline/lists";
import { type AccountFigure, asShown, formatMoney, REPORT_SUMS } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { formatDay } from "../format.ts";
import { DayLink, OrderLink, PayoutLink, RunLink } from "./references.tsx";
import { moneyColumn, type TableColumn } from "./table.tsx";
import { Tag, type Tone } from "./tag.tsx";
import { Dim, FileText } from "./text.tsx";

const TONES: Record<EntryRow["kind"], Tone> = {
  sale: "calm",
  refund: "accent",
  adjustment: "warn",
  provider: "calm",
  payout: "calm",
};

export function EntryKindTag({ kind }: Pick<EntryRow, "kind">): ReactNode {
  return <Tag tone={TONES[kind]}>{kind}</Tag>;
}

export function EntryLink(
  entry: Pick<EntryRow, "is_payout" | "source" | "order_id" | "currency">,
): ReactNode {
  const { is_payout, source, order_id, currency } = entry;
  return is_payout ? (
    <PayoutLink source={source} payout={order_id} currency={currency} />
  ) : (
    <OrderLink source={source} id={order_id} />
  );
}

function amountColumns(entries: readonly EntryRow[]): (TableColumn<EntryRow> | false)[] {
  return [
    moneyColumn("Amount", (row) => row.amount_cents),
    {
      label: "Tax",
      layout: "number",
      cell: ({ tax_cents, currency }) =>
        tax_cents === null ? <Dim>not known</Dim> : formatMoney(tax_cents, currency),
    },
    entries.some(({ not_sales_cents }) => not_sales_cents) &&
      moneyColumn(REPORT_SUMS.not_sales_cents, (row) => row.not_sales_cents),
  ];
}

/** Only the columns that these entries have something in. With a `figure`, the only amount is what each adds to that. */
export function entryColumns(entries: readonly EntryRow[], figure?: AccountFigure): TableColumn<EntryRow>[] {
  const columns: (TableColumn<EntryRow> | false)[] = [
    { label: "Day", cell: ({ day }) => formatDay(day) },
    { label: "Kind", cell: ({ kind }) => <EntryKindTag kind={kind} /> },
    {
      label: entries.some(({ kind, is_payout }) => is_payout || kind === "provider") ? "Id" : "Order",
      cell: (entry) => <EntryLink {...entry} />,
    },
    entries.some(({ source }) => source !== entries[0]?.source) && {
      label: "Source",
      cell: ({ source }) => source,
    },
    { label: "Channel", cell: ({ channel }) => <FileText>{channel}</FileText> },
    entries.some(({ dimensions }) => dimensions) && {
      label: "Dimensions",
      layout: "prose",
      cell: ({ dimensions }) => <FileText>{dimensions}</FileText>,
    },
    ...(figure
      ? [moneyColumn<EntryRow>("Amount", (row) => asShown(figure, row.posted_cents ?? 0n))]
      : amountColumns(entries)),
    entries.some(({ corrects_day }) => corrects_day) && {
      label: "Corrects",
      cell: ({ corrects_day, run_id, source }) =>
        corrects_day && run_id ? (
          <>
            <DayLink day={corrects_day} source={source} />, by <RunLink run={run_id} />
          </>
        ) : null,
    },
  ];
  return columns.filter((column) => column !== false);
}
