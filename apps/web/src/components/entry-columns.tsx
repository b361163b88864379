import type { EntryRow } from "@countonce/pipeline/lists";
import {
  type AccountFigure,
  asShown,
  formatMoney,
  printable,
  REPORT_SUMS,
} from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { formatDay } from "../format.ts";
import { OrderLink, PayoutLink, RunLink } from "./references.tsx";
import { moneyColumn, type TableColumn } from "./table.tsx";
import { Tag, type Tone } from "./tag.tsx";
import { ChannelName, Dim, FileText } from "./text.tsx";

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
  const hasAdjustments = entries.some(({ corrects_day }) => corrects_day);
  const columns: (TableColumn<EntryRow> | false)[] = [
    { label: "Day", cell: ({ day }) => formatDay(day) },
    {
      label: "Kind",
      cell: ({ kind, correction }) => (
        <>
          <EntryKindTag kind={kind} /> {correction}
        </>
      ),
    },
    {
      label: entries.some(({ kind, is_payout }) => is_payout || kind === "provider") ? "Id" : "Order",
      cell: (entry) => <EntryLink {...entry} />,
    },
    entries.some(({ source }) => source !== entries[0]?.source) && {
      label: "Source",
      cell: ({ source }) => source,
    },
    { label: "Channel", cell: ({ channel }) => <ChannelName of={channel} /> },
    entries.some(({ dimensions }) => dimensions) && {
      label: "Dimensions",
      layout: "prose",
      cell: ({ dimensions }) => <FileText>{dimensions}</FileText>,
    },
    ...(figure
      ? [moneyColumn<EntryRow>(printable(figure.label), (row) => asShown(figure, row.posted_cents ?? 0n))]
      : amountColumns(entries)),
    // No link: the closed day reads as it did, so it lacks the adjustment. The order's page has both.
    hasAdjustments && {
      label: "Corrects",
      cell: ({ corrects_day }) => corrects_day && formatDay(corrects_day),
    },
    hasAdjustments && { label: "By", cell: ({ run_id }) => run_id && <RunLink run={run_id} /> },
  ];
  return columns.filter((column) => column !== false);
}
