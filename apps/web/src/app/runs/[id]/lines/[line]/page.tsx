import { type Batch, requireRun } from "@countonce/db/reads";
import type { Metadata } from "next";
import { type ReactNode, Suspense } from "react";
import { Empty, Panel } from "../../../../../components/layout.tsx";
import { page } from "../../../../../components/page.tsx";
import { Table } from "../../../../../components/table.tsx";
import { FileText, Message } from "../../../../../components/text.tsx";
import { database } from "../../../../../data/database.ts";
import { readExcerpt } from "../../../../../data/excerpt.ts";
import { explain } from "../../../../../data/explain.ts";
import { wholeNumber } from "../../../../../data/parameters.ts";
import { requireBatchOf } from "../../../../../data/run-batch.ts";
import { SECTIONS } from "../../../../../sections.ts";
import { PartHeader } from "../../part-header.tsx";

export const metadata: Metadata = { title: "A line of a file" };

async function Lines({ batch, line }: { batch: Batch; line: number }): Promise<ReactNode> {
  const excerpt = await readExcerpt(batch, line).catch(explain);
  if (excerpt instanceof Error) {
    return (
      <Empty title="The line cannot be shown">
        <Message text={excerpt.message} />
      </Empty>
    );
  }
  const { header, rows } = excerpt;
  if (!rows.some((row) => row.line === line)) {
    return <Empty title={`No row starts on line ${line}`}>Check the link, or download the file.</Empty>;
  }
  return (
    <Table
      label="Lines"
      rows={header ? [{ line: "columns", text: header.join(", ") }, ...rows] : rows}
      isMarked={(row) => row.line === line}
      columns={[
        { label: "Line", cell: (row: { line: number | string; text: string }) => row.line },
        {
          label: "Text",
          layout: "prose",
          cell: (row) => (
            <code>
              <FileText>{row.text}</FileText>
            </code>
          ),
        },
      ]}
    />
  );
}

export default page<{ id: string; line: string }>(SECTIONS.runs, async (_query, params) => {
  const line = wholeNumber(params.line, "line");
  const { summary } = await requireRun(database(), wholeNumber(params.id, "run"));
  const batch = await requireBatchOf(summary);
  return (
    <>
      <PartHeader summary={summary} title={`Line ${line}`} />
      <Panel title="As it was delivered" flush>
        <Suspense fallback={<Empty title="Reading the file up to this line…" />}>
          <Lines batch={batch} line={line} />
        </Suspense>
      </Panel>
    </>
  );
});
