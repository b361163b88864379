import type { Database } from "@countonce/db";
import { readSources } from "@countonce/db/reads";
import { mendOfRefusal, readNextExport } from "@countonce/pipeline/books";
import { CountonceError } from "@countonce/pipeline-core/errors";
import type { ReactNode } from "react";
import { Empty, Panel } from "../../components/layout.tsx";
import { Notice } from "../../components/notice.tsx";
import { Link } from "../../components/text.tsx";
import { calendarDay, type Query } from "../../data/parameters.ts";
import { BOOKS_MAP, href } from "../../links.ts";
import { SECTIONS } from "../../sections.ts";
import { todayFor } from "../report/view.ts";
import { briefOf } from "./brief.ts";
import { cutOffsOf } from "./cut-offs.ts";
import { ExportForm } from "./export-form.tsx";
import { BriefSums } from "./sums.tsx";
import { type BooksView, systemsOf } from "./view.ts";

const TITLE = "Ready to export";

/** `back` is the last export's day, if an earlier one was asked for. */
function refusal(error: CountonceError, sample: boolean, back: string | undefined): ReactNode {
  const mend =
    back && error.code === "usage"
      ? { title: `Go up to ${back} instead`, path: href(SECTIONS.books.path, { sample, to: back }) }
      : mendOfRefusal(error, sample);
  return (
    <Notice tone="warn" message={error.message}>
      {mend && (
        <p>
          <Link href={mend.path}>{mend.title}</Link>
        </p>
      )}
    </Notice>
  );
}

export async function Ready(db: Database, view: BooksView, query: Query): Promise<ReactNode> {
  const { sample, stored, exports, last, closedThrough } = view;
  if (!stored)
    return (
      <Panel title={TITLE} flush>
        <Empty title="There is no map of accounts yet">
          An export needs to know where sales, tax and takings go in your books.{" "}
          <Link href={href(BOOKS_MAP, { sample })}>Map the accounts</Link>
        </Empty>
      </Panel>
    );
  const sources = (await readSources(db)).filter(({ is_sample }) => is_sample === sample);
  const cutOffs = cutOffsOf({
    today: todayFor(sources),
    closedThrough,
    exportedThrough: last?.through,
    starts: stored.books.starts,
  });
  const to = query.to ? calendarDay(query.to) : cutOffs.usual;
  const next = await readNextExport(db, to, sample).then(briefOf, (error: unknown) => {
    if (error instanceof CountonceError && error.kind === "usage") return error;
    throw error;
  });
  const isRefused = next instanceof CountonceError;
  return (
    <Panel title={TITLE} note="An export holds just what no earlier one has, so nothing is posted twice.">
      <ExportForm
        key={String(sample)}
        sample={sample}
        to={to}
        cutOffs={cutOffs}
        closedThrough={closedThrough}
        {...systemsOf(exports)}
        isReady={!isRefused && next.export !== null}
      >
        {isRefused ? (
          refusal(next, sample, last && to < last.through ? last.through : undefined)
        ) : next.export === null ? (
          <Empty title={`Nothing to export up to ${next.through}`}>
            {last
              ? "The exports below hold every cent of those days. For later days, choose a later month."
              : "No day from the map's first day to that one has any amounts."}
          </Empty>
        ) : (
          <BriefSums {...next} />
        )}
      </ExportForm>
    </Panel>
  );
}
