import { type Batch, readLinesOfOrder } from "@countonce/db/reads";
import { formatCount } from "@countonce/pipeline-core/display";
import type { Metadata } from "next";
import { Fragment, type ReactNode, Suspense } from "react";
import { Empty, Panel } from "../../../../../components/layout.tsx";
import { page } from "../../../../../components/page.tsx";
import { OrderLink } from "../../../../../components/references.tsx";
import { Table } from "../../../../../components/table.tsx";
import { FileText, Link, Message } from "../../../../../components/text.tsx";
import { reader } from "../../../../../data/actor.ts";
import { readExcerpt } from "../../../../../data/excerpt.ts";
import { explain } from "../../../../../data/explain.ts";
import { wholeNumber } from "../../../../../data/parameters.ts";
import { requireBatchOf, requireRunAt } from "../../../../../data/run-batch.ts";
import { links } from "../../../../../links.ts";
import { RUN_ROWS } from "../../../../../sections.ts";
import { SubpageHeader } from "../../subpage-header.tsx";

export const metadata: Metadata = { title: "A line of a file" };

const LINES_LINKED = 2000;
/** How far the excerpt goes on, to take in the order's later lines. */
const LINES_REACHED = 100;

interface Props {
  batch: Batch;
  line: number;
  marked: number[];
}

async function Lines({ batch, line, marked }: Props): Promise<ReactNode> {
  const last = marked.findLast((other) => other <= line + LINES_REACHED) ?? line;
  const excerpt = await readExcerpt(batch, line, last, await reader()).catch(explain);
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
      keyOf={({ line }) => line}
      isMarked={(row) => marked.includes(Number(row.line))}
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

export default page<{ id: string; line: string }>(RUN_ROWS, async ({ db, ...params }) => {
  const line = wholeNumber(params.line, "line");
  const { summary } = await requireRunAt(params.id);
  const batch = await requireBatchOf(summary);
  const { order_id, lines } = await readLinesOfOrder(db, summary.run_id, line);
  return (
    <>
      <SubpageHeader summary={summary} title={`Line ${line}`} />
      {(order_id !== null || lines.length > 1) && (
        <p>
          {order_id === null ? (
            "This order"
          ) : (
            <>
              Order <OrderLink source={summary.source} id={order_id} />
            </>
          )}{" "}
          is on {lines.length > 1 ? `${formatCount(lines.length)} lines of this file:` : "this line alone."}
          {lines.length > 1 &&
            lines.slice(0, LINES_LINKED).map((other) => (
              <Fragment key={other}>
                {" "}
                <Link
                  href={links.line(summary.run_id, other)}
                  aria-current={other === line ? "page" : undefined}
                >
                  {other}
                </Link>
              </Fragment>
            ))}
          {lines.length > LINES_LINKED && ` and ${formatCount(lines.length - LINES_LINKED)} more`}
        </p>
      )}
      <Panel title="As it was delivered" flush>
        <Suspense fallback={<Empty title="Reading the file up to this line…" />}>
          <Lines batch={batch} line={line} marked={lines} />
        </Suspense>
      </Panel>
    </>
  );
});
