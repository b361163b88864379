import type { DayChange } from "@countonce/db/reads";
import {
  countsOn,
  describeMove,
  effectOn,
  formatMoneyChange,
  labelOfChannel,
  type MovedOrder,
  plural,
} from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { LineLink, OrderLink } from "../../../components/references.tsx";
import { TablePanel } from "../../../components/table.tsx";
import { Dim, FileText, Link } from "../../../components/text.tsx";
import { links } from "../../../links.ts";

interface Props {
  run: Pick<DayChange, "run_id" | "source" | "file_name" | "status">;
  day: string;
  orders: MovedOrder[];
  count: number;
  /** The way to the other pages. */
  children: ReactNode;
}

/** After a revert or a reload, an order's winner comes from another run's file. */
function StatedIn({ run, order }: { run: Props["run"]; order: MovedOrder }): ReactNode {
  const { run_id, line } = order;
  if (run_id === null || line === null) return <Dim>–</Dim>;
  if (run_id === run.run_id) return <LineLink {...run} line={line} />;
  return (
    <Link href={links.line(run_id, line)}>
      Run {run_id}, line {line}
    </Link>
  );
}

/** One sum; or two, for an order that went from one of the day's groups to another. */
function describeEffect(day: string, order: MovedOrder): string {
  const { before, after } = order;
  const counted = [before, after].filter((state) => countsOn(day, state?.currency ?? "", state));
  const [first, second] = counted;
  if (!first || !second || (first.channel === second.channel && first.currency === second.currency))
    return first ? formatMoneyChange(effectOn(day, first.currency, order), first.currency) : "";
  return `${formatMoneyChange(-BigInt(first.amount_cents), first.currency)} in ${labelOfChannel(first.channel)}, ${formatMoneyChange(BigInt(second.amount_cents), second.currency)} in ${labelOfChannel(second.channel)}`;
}

export function MovedOrders({ run, day, orders, count, children }: Props): ReactNode {
  const note =
    run.status === "rebuilt"
      ? "A rebuild mended the recorded total."
      : "Those that counted before come first, and the largest effects.";
  return (
    <TablePanel
      id="orders"
      title={`${plural(count, "order")} behind the change of run ${run.run_id}`}
      note={note}
      label="Orders behind the change"
      rows={orders}
      keyOf={({ order_id }) => order_id}
      columns={[
        { label: "Order", cell: (order) => <OrderLink source={run.source} id={order.order_id} /> },
        {
          label: "What happened",
          layout: "prose",
          cell: (order) => <FileText>{describeMove(order, run)}</FileText>,
        },
        { label: "Stated in", cell: (order) => <StatedIn run={run} order={order} /> },
        {
          label: "Effect on this day",
          layout: "number",
          cell: (order) => <FileText>{describeEffect(day, order)}</FileText>,
        },
      ]}
    >
      {children}
    </TablePanel>
  );
}
