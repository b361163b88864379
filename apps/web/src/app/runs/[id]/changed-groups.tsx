import { type ChangeRow, LISTS, type Page } from "@countonce/pipeline/lists";
import { plural, type Summary } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { CHANGE_COLUMNS } from "../../../components/group-columns.tsx";
import { PanelFooter } from "../../../components/layout.tsx";
import { ExportButton } from "../../../components/list-panel.tsx";
import { TablePanel } from "../../../components/table.tsx";
import { Link } from "../../../components/text.tsx";
import { links } from "../../../links.ts";

export function ChangedGroups({
  summary,
  changes,
}: {
  summary: Summary;
  changes: Page<ChangeRow>;
}): ReactNode {
  return (
    <TablePanel
      title="Daily groups changed"
      note={`The groups of ${summary.source}, just before and just after this run.`}
      aside={<ExportButton list={LISTS.changes} filters={{ run: String(summary.run_id) }} />}
      columns={CHANGE_COLUMNS}
      rows={changes.rows}
      keyOf={({ day, channel, currency }) => [day, channel, currency]}
    >
      {changes.next && (
        <PanelFooter>
          <Link href={`${links.run(summary.run_id)}/changes`}>
            All {plural(summary.groups_changed, "group")}
          </Link>
        </PanelFooter>
      )}
    </TablePanel>
  );
}
