import type { DayChange } from "@countonce/db/reads";
import { formatMoneyChange } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { Empty, Panel } from "../../components/layout.tsx";
import { DayLink, RunLink } from "../../components/references.tsx";
import { Table } from "../../components/table.tsx";
import { formatCountChange } from "../../format.ts";

export function Revisions({
  revisions,
  source,
}: {
  revisions: DayChange[];
  source: string | undefined;
}): ReactNode {
  return (
    <Panel
      title="Revised days"
      note="Days on which a recent run changed an order that counted already."
      flush
    >
      {revisions.length === 0 ? (
        <Empty title="No recent run has revised a day" />
      ) : (
        <Table
          label="Revised days"
          rows={revisions}
          keyOf={({ run_id, day, currency }) => [run_id, day, currency]}
          columns={[
            {
              label: "Day",
              cell: (change) => <DayLink day={change.day} source={source} run={change.run_id} />,
            },
            { label: "Revised by", cell: (change) => <RunLink run={change.run_id} /> },
            { label: "Orders", layout: "number", cell: (change) => formatCountChange(change.orders_change) },
            {
              label: "Amount",
              layout: "number",
              cell: (change) => formatMoneyChange(change.amount_cents_change, change.currency),
            },
          ]}
        />
      )}
    </Panel>
  );
}
