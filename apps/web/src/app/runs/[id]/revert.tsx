"use client";

import type { Reversal } from "@countonce/pipeline/operations";
import { describeReopened, plural } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { ConfirmDialog } from "../../../components/confirm-dialog.tsx";
import { PreviewedChanges } from "../../../components/previewed-changes.tsx";
import { FileText } from "../../../components/text.tsx";
import { NeedsReplay } from "./needs-replay.tsx";

function Effect({ reversal, pruned }: { reversal: Reversal; pruned: boolean }): ReactNode {
  const { summary, kept, restored, reopened, records_withdrawn, needs_replay } = reversal;
  return (
    <>
      <p>
        This withdraws <b>{plural(summary.withdrawn, "event")}</b> and{" "}
        {plural(records_withdrawn, "quarantine record")} of <FileText>{summary.file_name}</FileText> from{" "}
        {summary.source}, and keeps them for audit.
        {kept > 0 && ` It leaves ${plural(kept, "event")} that another batch has too.`}
        {restored > 0 && ` It puts back ${plural(restored, "event")} that this batch had replaced.`}{" "}
        {pruned
          ? "The file was pruned, so only a new delivery could load it again."
          : "A replay would load the file again."}
      </p>
      {reopened > 0 && <p>{describeReopened(reopened)}</p>}
      <PreviewedChanges effect={reversal} />
      <NeedsReplay
        batches={needs_replay}
        title={`${plural(needs_replay.length, "batch", "batches")} would need a replay`}
      />
    </>
  );
}

export function Revert({ run, pruned }: { run: number; pruned: boolean }): ReactNode {
  return (
    <ConfirmDialog
      needs="revert"
      label="Revert"
      title="Revert this batch"
      wide
      action="revert"
      parameters={{ run }}
      waiting="Working out what a revert would change…"
      refused="It cannot be reverted"
      terms={() => ({ verb: "Revert the batch", note: "optional" })}
      runOf={({ summary }) => summary.run_id}
    >
      {(reversal) => <Effect reversal={reversal} pruned={pruned} />}
    </ConfirmDialog>
  );
}
