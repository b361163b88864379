import { LISTS, type Page, type WithdrawnRow } from "@countonce/pipeline/lists";
import type { ReactNode } from "react";
import type { Query } from "../data/parameters.ts";
import { href } from "../links.ts";
import { columnsOf } from "./list-columns.tsx";
import { ExportButton, More } from "./list-panel.tsx";
import { EventLink, LineLink, OrderLink, RunLink } from "./references.tsx";
import { type TableColumn, TablePanel } from "./table.tsx";

export const WITHDRAWN_NOTE =
  "Taken out of the ledger, and kept for audit. Only the events in the ledger count.";

export const WITHDRAWN_COLUMNS: TableColumn<WithdrawnRow>[] = columnsOf(LISTS.withdrawn, {
  event_id: (event) => <EventLink source={event.source} id={event.event_id} />,
  order_id: (event) => <OrderLink source={event.source} id={event.order_id} />,
  day: true,
  status: true,
  amount_cents: true,
  file_name: (event) => <LineLink {...event} />,
  withdrawn_run_id: (event) => <RunLink run={event.withdrawn_run_id} />,
  note: "prose",
});

export function WithdrawnEvents({
  events,
  filters,
}: {
  events: Page<WithdrawnRow>;
  filters: Query;
}): ReactNode {
  if (events.rows.length === 0) return null;
  return (
    <TablePanel
      id="withdrawn"
      title="Withdrawn events"
      note={WITHDRAWN_NOTE}
      aside={<ExportButton list={LISTS.withdrawn} filters={filters} />}
      columns={WITHDRAWN_COLUMNS}
      rows={events.rows}
      keyOf={({ withdrawn_run_id, run_id, line }) => [withdrawn_run_id, run_id, line]}
    >
      <More page={events} href={href("/ledger/withdrawn", filters)}>
        All of them
      </More>
    </TablePanel>
  );
}
