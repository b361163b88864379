import type { MissingEvent, MissingEvents } from "@countonce/db/reads";
import { formatMoney, plural } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { type TableColumn, TablePanel } from "../../../components/table.tsx";
import { ChannelName, Dim, FileText, Link } from "../../../components/text.tsx";
import { formatDay } from "../../../format.ts";
import { links } from "../../../links.ts";

const UNKNOWN = <Dim>unknown</Dim>;

export function StillMissing({ run, events }: { run: number; events: MissingEvents }): ReactNode {
  const { count, first } = events;
  const columns: TableColumn<MissingEvent>[] = [
    { label: "Line", cell: ({ line }) => <Link href={links.line(run, line)}>line {line}</Link> },
    { label: "Order", cell: ({ order_id }) => (order_id ? <FileText>{order_id}</FileText> : UNKNOWN) },
    { label: "Day", cell: ({ day }) => (day ? formatDay(day) : UNKNOWN) },
    { label: "Channel", cell: ({ channel }) => (channel ? <ChannelName of={channel} /> : UNKNOWN) },
    {
      label: "Amount",
      layout: "number",
      cell: ({ amount_cents, currency }) =>
        amount_cents !== null && currency ? formatMoney(amount_cents, currency) : UNKNOWN,
    },
  ];
  const shown = count > first.length ? ` These are the first ${first.length}.` : "";
  return (
    <TablePanel
      title="Still missing"
      note={`${plural(count, "event")} that no other file has brought.${shown}`}
      columns={columns}
      rows={first}
      keyOf={({ line }) => line}
    />
  );
}
