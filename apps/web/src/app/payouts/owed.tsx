import type { Owed } from "@countonce/pipeline/payouts";
import { labelOfSplit } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { PanelFooter } from "../../components/layout.tsx";
import { moneyColumn, type TableColumn, TablePanel } from "../../components/table.tsx";
import { FileText } from "../../components/text.tsx";

const COLUMNS: TableColumn<Owed>[] = [
  { label: "Provider", cell: ({ source }) => source },
  { label: "Tender", cell: ({ tender }) => <FileText>{labelOfSplit(tender)}</FileText> },
];

/** The two sides are shown apart only where they differ. */
export function OwedPanel({ owed, to }: { owed: Owed[]; to: string | undefined }): ReactNode {
  if (owed.length === 0) return null;
  const differs = owed.some(({ difference_cents }) => difference_cents !== 0n);
  const stated = moneyColumn<Owed>(differs ? "Owed, by its own rows" : "Owed", (row) => row.stated_cents);
  const ours = [
    moneyColumn<Owed>("By your orders", (row) => row.owed_cents),
    moneyColumn<Owed>("Difference", (row) => row.difference_cents),
  ];
  return (
    <TablePanel
      title={to ? `Still owed at the end of ${to}` : "Still owed"}
      label="Still owed"
      note={`What each provider has taken, less its fees and all its payouts, arrived or not.${to ? "" : " For an earlier day, set To."}`}
      rows={owed}
      keyOf={({ tender, currency }) => [tender, currency]}
      columns={[...COLUMNS, stated, ...(differs ? ours : [])]}
    >
      {differs && (
        <PanelFooter>
          The accounts go by your orders. The difference is orders that no statement has yet, less payments
          that no order has.
        </PanelFooter>
      )}
    </TablePanel>
  );
}
