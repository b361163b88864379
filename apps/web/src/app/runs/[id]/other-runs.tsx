import type { Page, RunRow } from "@countonce/pipeline/lists";
import type { Summary } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { More } from "../../../components/list-panel.tsx";
import { RUN_COLUMNS } from "../../../components/run-columns.tsx";
import { TablePanel } from "../../../components/table.tsx";
import { href } from "../../../links.ts";

export function OtherRuns({ summary, runs }: { summary: Summary; runs: Page<RunRow> }): ReactNode {
  if (runs.rows.length < 2) return null;
  return (
    <TablePanel
      title="Runs of this batch"
      note="The same bytes, read under the same settings."
      columns={RUN_COLUMNS}
      rows={runs.rows}
      keyOf={({ run_id }) => run_id}
      isMarked={(run) => run.run_id === summary.run_id}
    >
      <More page={runs} href={href("/runs", { batch: summary.batch_id })}>
        All runs of this batch
      </More>
    </TablePanel>
  );
}
