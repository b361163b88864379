import type { Storage } from "@countonce/db/reads";
import { formatBytes, plural } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { TablePanel } from "../../components/table.tsx";
import { Dim } from "../../components/text.tsx";

export function StoragePanel({ events, ledger, facts, files, other }: Storage): ReactNode {
  const parts = {
    Ledger: ledger,
    "Order facts": facts,
    "Delivered files": files,
    "Everything else": other,
    "In all": ledger + facts + files + other,
  };
  return (
    <TablePanel
      title="Storage"
      note={`With indexes, for ${plural(events, "event")} in the ledger.`}
      rows={Object.entries(parts)}
      keyOf={([name]) => name}
      columns={[
        { label: "Part", cell: ([name]) => name },
        { label: "Size", layout: "number", cell: ([, bytes]) => formatBytes(bytes) },
        {
          label: "Per event",
          layout: "number",
          cell: ([, bytes]) => (events > 0 ? formatBytes(Math.round(bytes / events)) : <Dim>–</Dim>),
        },
      ]}
    />
  );
}
