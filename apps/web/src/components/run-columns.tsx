import { LISTS, type RunRow } from "@countonce/pipeline/lists";
import type { ReactNode } from "react";
import { links, outcomeLink } from "../links.ts";
import type { Outcome } from "../outcomes.ts";
import { Count, columnsOf } from "./list-columns.tsx";
import { RunLink } from "./references.tsx";
import type { TableColumn } from "./table.tsx";
import { RunStatusTag, Tag } from "./tag.tsx";
import { Dim } from "./text.tsx";

/** Only a commit gives rows their outcomes. A zero elsewhere would read as a finding. */
function committedCount(outcome: Outcome): (run: RunRow) => ReactNode {
  return (run) =>
    run.status === "committed" ? (
      <Count value={run[outcome]} href={outcomeLink(run.run_id, outcome)} />
    ) : (
      <Dim>–</Dim>
    );
}

export const RUN_COLUMNS: TableColumn<RunRow>[] = columnsOf(LISTS.runs, {
  run_id: (run) => <RunLink run={run.run_id} />,
  status: (run) => (
    <>
      <RunStatusTag status={run.status} /> {run.replay && <Tag tone="calm">replay</Tag>}
    </>
  ),
  file_name: true,
  source: true,
  started_at: true,
  input_rows: (run) =>
    run.status === "committed" || run.input_rows > 0 ? <Count value={run.input_rows} /> : <Dim>–</Dim>,
  new: committedCount("new"),
  ignored: committedCount("ignored"),
  quarantined: committedCount("quarantined"),
  conflicts: (run) => <Count value={run.conflicts} href={`${links.run(run.run_id)}#conflicts`} />,
});
