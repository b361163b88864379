import { requireRun } from "@countonce/db/reads";
import { Details, PageHeader, Panel } from "../../../components/layout.tsx";
import { page } from "../../../components/page.tsx";
import { RunStatusTag } from "../../../components/tag.tsx";
import { FileText } from "../../../components/text.tsx";
import { database } from "../../../data/database.ts";
import { wholeNumber } from "../../../data/parameters.ts";
import { SECTIONS } from "../../../sections.ts";
import { Replay } from "./replay.tsx";

const COUNTS = [
  "input_rows",
  "new",
  "ignored",
  "duplicates",
  "merged_lines",
  "filtered",
  "quarantined",
  "conflicts",
] as const;

export default page<{ id: string }>(SECTIONS.runs, async (_query, { id }) => {
  const { summary } = await requireRun(database(), wholeNumber(id, "run"));
  return (
    <>
      <PageHeader
        parent={SECTIONS.runs}
        title={`Run ${summary.run_id}`}
        tags={<RunStatusTag status={summary.status} />}
      >
        <FileText>{summary.file_name}</FileText>
      </PageHeader>
      <Panel title="Summary" note={summary.error?.message}>
        <Details items={COUNTS.map((count) => [count, summary[count]])} />
      </Panel>
      <Replay run={summary.run_id} policy={summary.on_conflict} />
    </>
  );
});
