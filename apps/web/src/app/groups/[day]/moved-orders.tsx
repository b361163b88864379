import type { DayChange, MovedOrder } from "@countonce/db/reads";
import type { ReactNode } from "react";
import { Panel, PanelFooter } from "../../../components/layout.tsx";
import { LineLink, OrderLink } from "../../../components/references.tsx";
import { Table } from "../../../components/table.tsx";
import { FileText, Link } from "../../../components/text.tsx";
import { formatMoneyChange } from "../../../format.ts";
import { outcomeLink } from "../../../links.ts";
import { describeMove, effectOn } from "../../../rules/order-move.ts";

interface Props {
  run: Pick<DayChange, "run_id" | "source" | "file_name">;
  /** The run's change to the day, in each currency. */
  changes: DayChange[];
  orders: MovedOrder[];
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
            cell: (order) => <FileText>{describeMove(order)}</FileText>,
          },
          { label: "Stated in", cell: (order) => order.line && <LineLink {...run} line={order.line} /> },
          {
            label: "Effect on this day",
            layout: "number",
            cell: (order) => inEachCurrency(({ day, currency }) => effectOn(day, currency, order)) || "none",
          },
        ]}
      />
      {rest && (
        <PanelFooter>
          <Link href={outcomeLink(run.run_id, "new")}>The run's other events</Link>
          <span>{rest}</span>
        </PanelFooter>
      )}
    </Panel>
  );
}
