import { type ChangeRow, LISTS, type Page } from "@countonce/pipeline/lists";
import { plural, type Summary } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { CHANGE_COLUMNS } from "../../../components/group-columns.tsx";
import { ExportButton, More } from "../../../components/list-panel.tsx";
import { TablePanel } from "../../../components/table.tsx";
import { links } from "../../../links.ts";

export function ChangedGroups({ summary, page }: { summary: Summary; page: Page<ChangeRow> }): ReactNode {
  return (
    <TablePanel
      title="Daily groups changed"
      note={`The groups of ${summary.source}, just before and just after this run.`}
      aside={<ExportButton list={LISTS.changes} filters={{ run: String(summary.run_id) }} />}
      columns={CHANGE_COLUMNS}
      rows={page.rows}
      keyOf={({ day, channel, currency }) => [day, channel, currency]}
    >
      <More page={page} href={`${links.run(summary.run_id)}/changes`}>
        All {plural(summary.groups_changed, "group")}
      </More>
    </TablePanel>
  );
}
