import type { DayChange } from "@countonce/db/reads";
import { formatMoneyChange } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { Empty } from "../../components/layout.tsx";
import { DayLink, RunLink } from "../../components/references.tsx";
import { moneyColumn, TablePanel } from "../../components/table.tsx";
import { formatCountChange } from "../../format.ts";

export function Revisions({ revisions, source }: { revisions: DayChange[]; source?: string }): ReactNode {
  return (
    <TablePanel<DayChange>
      title="Revised days"
      note="Days on which a recent run changed an order that counted already."
      empty={<Empty title="No recent run has revised a day" />}
      rows={revisions}
      keyOf={({ run_id, day, currency }) => [run_id, day, currency]}
      columns={[
        {
          label: "Day",
          cell: (change) => <DayLink day={change.day} source={source} run={change.run_id} />,
        },
        { label: "Revised by", cell: (change) => <RunLink run={change.run_id} /> },
        { label: "Orders", layout: "number", cell: (change) => formatCountChange(change.orders_change) },
        moneyColumn("Amount", (change) => change.amount_cents_change, formatMoneyChange),
      ]}
    />
  );
}
