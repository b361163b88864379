import type { SourceDeliveries } from "@countonce/db/reads";
import { type Concern, formatDuration } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { RunLink } from "../../components/references.tsx";
import { TablePanel } from "../../components/table.tsx";
import { RunStatusTag, Tag } from "../../components/tag.tsx";
import { Link } from "../../components/text.tsx";
import { href } from "../../links.ts";

interface Props {
  deliveries: SourceDeliveries[];
  concerns: Concern[];
  /** Goes beside the title. */
  children: ReactNode;
}

export function Deliveries({ deliveries, concerns, children }: Props): ReactNode {
  function arrival({ source, delivered_at }: SourceDeliveries): ReactNode {
    const age = Date.now() - delivered_at;
    const late = concerns.some((concern) => concern.label === "late" && concern.source === source);
    return (
      <>
        {age < 90_000 ? "just now" : `${formatDuration(age)} ago`} {late && <Tag tone="warn">late</Tag>}
      </>
    );
  }
  return (
    <TablePanel
      title="Last deliveries"
      note="Each source's newest file, and how its latest run ended."
      aside={children}
      rows={deliveries}
      keyOf={({ source }) => source}
      columns={[
        { label: "Source", cell: ({ source }) => <Link href={href("/runs", { source })}>{source}</Link> },
        { label: "Delivered", cell: arrival },
        { label: "Run", cell: (source) => <RunLink run={source.last_run_id} /> },
        { label: "Status", cell: (source) => <RunStatusTag status={source.last_status} /> },
      ]}
    />
  );
}
