import type { CashUp } from "@countonce/pipeline/reconcile";
import {
  formatMoney,
  formatMoneyChange,
  labelOfAccount,
  labelOfChannel,
} from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { type TableColumn, TablePanel } from "../../../components/table.tsx";
import { Tag } from "../../../components/tag.tsx";
import { Dim, FileText } from "../../../components/text.tsx";

type Row = CashUp["accounts"][number];

const OWN_LABELS: Record<string, string> = { goods: "Goods, less returns", total: "Total" };

function Verdict({ row, currency }: { row: Row; currency: string }): ReactNode {
  const { verdict, reasons, ours_cents, theirs_cents } = row;
  const apart = (theirs_cents ?? 0n) - (ours_cents ?? 0n);
  if (verdict === "not_compared") return <Dim>Not compared</Dim>;
  if (verdict === "awaits_check") return <Tag tone="warn">a statement is awaited</Tag>;
  if (verdict === "awaits_sales") return <Tag tone="warn">the sales are awaited</Tag>;
  if (apart === 0n) return <Tag tone="good">agrees</Tag>;
  const difference = formatMoneyChange(apart, currency);
  if (verdict === "differs") return <Tag tone="bad">differs by {difference}</Tag>;
  const why = verdict === "agrees" ? "is within the tolerance" : `may come from ${reasons.join(", or ")}`;
  return <Dim>{`${difference} ${why}`}</Dim>;
}

/** A check's day beside the sales, account by account. */
export function CashUpPanel({ source, cashUp }: { source: string; cashUp: CashUp }): ReactNode {
  const { check, tender, channel, currency, accounts } = cashUp;
  const figure = (label: string, side: "ours_cents" | "theirs_cents"): TableColumn<Row> => ({
    label,
    layout: "number",
    cell: (row) => (row[side] === null ? <Dim>–</Dim> : formatMoney(row[side], currency)),
  });
  return (
    <TablePanel<Row>
      title={`Cash-up of ${channel ? labelOfChannel(channel) : "the whole day"} against ${check}`}
      note={
        tender
          ? "Only the tender that it settles is compared, net of refunds and before fees."
          : "The total is compared, and so are the tax and each tender that both sides have. All are net of refunds."
      }
      rows={accounts}
      keyOf={({ account }) => account}
      sums={({ account }) => (account === "total" ? "total" : undefined)}
      columns={[
        {
          label: "Account",
          cell: ({ account }) => <FileText>{OWN_LABELS[account] ?? labelOfAccount(account)}</FileText>,
        },
        figure(source, "ours_cents"),
        figure(check, "theirs_cents"),
        { label: "Result", layout: "prose", cell: (row) => <Verdict row={row} currency={currency} /> },
      ]}
    />
  );
}
