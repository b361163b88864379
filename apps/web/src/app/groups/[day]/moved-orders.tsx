import type { DayChange } from "@countonce/db/reads";
import type { MovedOrder } from "@countonce/pipeline-core/display";
import { describeMove, effectOn, formatMoneyChange } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { Panel, PanelFooter } from "../../../components/layout.tsx";
import { LineLink, OrderLink } from "../../../components/references.tsx";
import { Table } from "../../../components/table.tsx";
import { Dim, FileText, Link } from "../../../components/text.tsx";
import { links, outcomeLink } from "../../../links.ts";

interface Props {
  run: Pick<DayChange, "run_id" | "source" | "file_name" | "status">;
  /** The run's change to the day, in each currency. */
  changes: DayChange[];
  orders: MovedOrder[];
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

export function MovedOrders({ run, changes, orders }: Props): ReactNode {
  const inEachCurrency = (amountOf: (change: DayChange) => bigint): string =>
    changes
      .filter((change) => amountOf(change) !== 0n)
      .map((change) => formatMoneyChange(amountOf(change), change.currency))
      .join(" and ");
  const rest = inEachCurrency(({ day, currency, amount_cents_change }) =>
    orders.reduce((left, order) => left - effectOn(day, currency, order), amount_cents_change),
  );
  return (
    <Panel id="orders" title={`Orders behind the change of run ${run.run_id}`} flush>
      <Table
        label="Orders behind the change"
        rows={orders}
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
            cell: (order) => inEachCurrency(({ day, currency }) => effectOn(day, currency, order)) || "none",
          },
        ]}
      />
      {rest && (
        <PanelFooter>
          {run.status === "rebuilt" ? (
            <span>A rebuild mended the recorded total. No order changed.</span>
          ) : (
            <Link
              href={
                run.status === "committed"
                  ? outcomeLink(run.run_id, "new")
                  : `${links.run(run.run_id)}#withdrawn`
              }
            >
              The run's other events
            </Link>
          )}
          <span>{rest}</span>
        </PanelFooter>
      )}
    </Panel>
  );
}
