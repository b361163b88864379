import type { Database } from "@countonce/db";
import { readSources } from "@countonce/db/reads";
import { readNextExport } from "@countonce/pipeline/books";
import { JOURNAL_FORMAT_NAMES, JOURNAL_SYSTEMS } from "@countonce/pipeline-core";
import { CountonceError, type ErrorCode } from "@countonce/pipeline-core/errors";
import type { ReactNode } from "react";
import { Empty, Panel } from "../../components/layout.tsx";
import { Notice } from "../../components/notice.tsx";
import { Link } from "../../components/text.tsx";
import { calendarDay, type Query } from "../../data/parameters.ts";
import { BOOKS_MAP, href, RATES } from "../../links.ts";
import { SECTIONS } from "../../sections.ts";
import { todayFor } from "../report/view.ts";
import { briefOf } from "./brief.ts";
import { cutOffsOf } from "./cut-offs.ts";
import { ExportForm } from "./export-form.tsx";
import { BriefSums } from "./sums.tsx";
import type { BooksView } from "./view.ts";

const TITLE = "Ready to export";

/** `back` is the last export's day, if an earlier one was asked for. */
function refusal(error: CountonceError, sample: boolean, back: string | undefined): ReactNode {
  const mends: Partial<Record<ErrorCode, [label: string, path: string]>> = {
    unmapped_account: ["Finish the map of accounts", href(BOOKS_MAP, { sample })],
    missing_rate: ["Load rates", RATES],
    unverified: ["Go to Health", SECTIONS.health.path],
    role_needed: ["Go to Sources", SECTIONS.sources.path],
    ...(back && { usage: [`Go up to ${back} instead`, href(SECTIONS.books.path, { sample, to: back })] }),
  };
  const [label, path] = mends[error.code] ?? [];
  return (
    <Notice tone="warn" message={error.message}>
      {path && (
        <p>
          <Link href={path}>{label}</Link>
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
        systems={JOURNAL_FORMAT_NAMES.map((value) => ({ value, label: JOURNAL_SYSTEMS[value] }))}
        usualSystem={exports.find(({ format }) => format)?.format ?? ""}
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
