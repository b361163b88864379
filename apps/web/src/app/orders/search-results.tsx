import { ORDERS_SEARCHED_BY_SUBSTRING, readNearOrders } from "@countonce/db/reads";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { formatCount } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { Empty, PanelFooter } from "../../components/layout.tsx";
import { OrderLink } from "../../components/references.tsx";
import { TablePanel } from "../../components/table.tsx";
import { WithdrawnEvents } from "../../components/withdrawn-events.tsx";
import { database } from "../../data/database.ts";
import { leftOutRows } from "./left-out.tsx";

const NEAR_SHOWN = 20;

async function nearOrders(order: string): Promise<ReactNode> {
  const near = await readNearOrders(database(), order, NEAR_SHOWN + 1);
  const note = `In another case, or with a #. Among the latest ${formatCount(ORDERS_SEARCHED_BY_SUBSTRING)} orders, also those that have it as a part.`;
  return (
    <TablePanel
      title="Similar ids"
      note={note}
      empty={<Empty title="None is similar" />}
      rows={near.slice(0, NEAR_SHOWN)}
      keyOf={({ source, order_id }) => [source, order_id]}
      columns={[
        { label: "Order", cell: (one) => <OrderLink source={one.source} id={one.order_id} /> },
        { label: "Source", cell: (one) => one.source },
      ]}
    >
      {near.length > NEAR_SHOWN && <PanelFooter>There are more. Type more of the id.</PanelFooter>}
    </TablePanel>
  );
}

/** What a search for an order id finds outside the orders that stand. */
export async function otherResults(
  order: string,
  source: string | undefined,
  isFound: boolean,
): Promise<ReactNode> {
  const [leftOut, withdrawn, near] = await Promise.all([
    leftOutRows(order, source),
    readPage(database(), LISTS.withdrawn, { source, order }),
    isFound ? null : nearOrders(order),
  ]);
  return (
    <>
      {leftOut}
      <WithdrawnEvents events={withdrawn} filters={{ source, order }} />
      {near}
    </>
  );
}
