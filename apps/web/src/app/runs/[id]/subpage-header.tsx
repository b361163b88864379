import type { Summary } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { DownloadButton } from "../../../components/buttons.tsx";
import { PageHeader } from "../../../components/layout.tsx";
import { FileText } from "../../../components/text.tsx";
import { requireBatchOf } from "../../../data/run-batch.ts";
import { links } from "../../../links.ts";

/** For the pages below a run's own. */
export async function SubpageHeader({
  summary,
  title,
}: {
  summary: Summary;
  title: string;
}): Promise<ReactNode> {
  const hasFile = summary.batch_id !== null && !(await requireBatchOf(summary)).prunedAt;
  return (
    <PageHeader
      parent={{ title: `Run ${summary.run_id}`, path: links.run(summary.run_id) }}
      title={title}
      actions={
        hasFile && <DownloadButton href={links.file(summary.run_id)}>Download the file</DownloadButton>
      }
    >
      <FileText>{summary.file_name}</FileText> from {summary.source}
    </PageHeader>
  );
}
