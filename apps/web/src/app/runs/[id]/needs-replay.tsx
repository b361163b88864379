import type { WaitingBatch } from "@countonce/db/reads";
import type { ReactNode } from "react";
import { Notice } from "../../../components/notice.tsx";
import { RunLink } from "../../../components/references.tsx";
import { FileText } from "../../../components/text.tsx";

export function NeedsReplay({ batches, title }: { batches: WaitingBatch[]; title: string }): ReactNode {
  if (batches.length === 0) return null;
  return (
    <Notice tone="warn" title={title}>
      <p>
        This batch had kept out rows of the files below. They are in no total until you replay each from its
        run's page.
      </p>
      {batches.map(({ batch_id, file_name, run_id }) => (
        <p key={batch_id}>
          <RunLink run={run_id} /> <FileText>{file_name}</FileText>
        </p>
      ))}
    </Notice>
  );
}
