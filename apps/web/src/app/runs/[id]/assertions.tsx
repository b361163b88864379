import { ASSERTION_DESCRIPTIONS, type Assertion, formatCount } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { TablePanel } from "../../../components/table.tsx";
import { Tag } from "../../../components/tag.tsx";

export function Assertions({ checks }: { checks: Assertion[] }): ReactNode {
  return (
    <TablePanel
      title="Quality checks"
      note="Made inside the commit. One that fails rolls the whole run back."
      rows={checks}
      keyOf={({ name }) => name}
      columns={[
        { label: "Check", layout: "prose", cell: (check) => ASSERTION_DESCRIPTIONS[check.name] },
        { label: "Expected", layout: "number", cell: (check) => formatCount(check.expected) },
        { label: "Found", layout: "number", cell: (check) => formatCount(check.actual) },
        {
          label: "Result",
          cell: (check) =>
            check.actual === check.expected ? <Tag tone="good">passed</Tag> : <Tag tone="bad">failed</Tag>,
        },
      ]}
    />
  );
}
