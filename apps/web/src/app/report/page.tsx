import { readCloses } from "@countonce/db/reads";
import { readDoubts } from "@countonce/pipeline/attention";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { noticesOf } from "@countonce/pipeline/report";
import {
  daysBeside,
  formatCount,
  kindOfDays,
  nameOfClose,
  nameOfDays,
} from "@countonce/pipeline-core/display";
import type { Metadata } from "next";
import { DownloadButton, LinkButton } from "../../components/buttons.tsx";
import { Doubts } from "../../components/doubts.tsx";
import { entryColumns } from "../../components/entry-columns.tsx";
import { Empty, Footnote, PageHeader, Panel, PanelFooter } from "../../components/layout.tsx";
import { Notice } from "../../components/notice.tsx";
import { page } from "../../components/page.tsx";
import { SampleNotice } from "../../components/sample-notice.tsx";
import { TablePanel } from "../../components/table.tsx";
import { Tag } from "../../components/tag.tsx";
import { Link } from "../../components/text.tsx";
import { ENTRIES, href } from "../../links.ts";
import { SECTIONS } from "../../sections.ts";
import { Closes } from "./closes.tsx";
import { PeriodTabs, ReportFilters } from "./controls.tsx";
import { ROWS_SHOWN, readLines } from "./lines.ts";
import { ClosePeriod } from "./period-actions.tsx";
import { ReportCharts } from "./report-chart.tsx";
import { ReportTable } from "./report-table.tsx";
import { filtersOf, readView } from "./view.ts";

const { title } = SECTIONS.report;
export const metadata: Metadata = { title };

const ADJUSTMENTS_SHOWN = 10;

export default page(SECTIONS.report, async ({ db, query }) => {
  const view = await readView(db, query);
  const { report, ofSample, today } = view;
  const filters = filtersOf(report);
  const [{ lines, leftOut, whole, chart }, closes, doubts, adjustments, form] = await Promise.all([
    readLines(db, report),
    readCloses(db, ofSample),
    readDoubts(db, filters),
    readPage(db, LISTS.entries, { ...filters, kind: "adjustment" }, { limit: ADJUSTMENTS_SHOWN }),
    ReportFilters({ view, query }),
  ]);
  const closedThrough = whole.closedThrough ?? "";
  const isClosed = report.to <= closedThrough;
  const name = nameOfDays(report, report.yearStarts);
  const exported = {
    ...filters,
    per: report.per.join(),
    by: report.by ?? kindOfDays(report, report.yearStarts),
    year_starts: query.year_starts,
  };

  return (
    <>
      <PageHeader
        title={`${title}: ${name}`}
        tags={
          <Tag tone={isClosed ? "good" : "calm"}>
            {isClosed ? "closed" : report.from <= closedThrough ? `closed up to ${closedThrough}` : "open"}
          </Tag>
        }
        actions={
          !isClosed && report.to < today && <ClosePeriod period={nameOfClose(report.to)} sample={ofSample} />
        }
      >
        What was sold and refunded, each on its own day. Every figure leads to its orders.
      </PageHeader>
      <SampleNotice source={report.source} />
      <PeriodTabs view={view} query={query} />
      {form}
      {!isClosed && <Doubts doubts={doubts} />}
      <Panel
        title="Sales and refunds"
        aside={
          lines.length > 0 &&
          ["xlsx", "csv"].map((format) => (
            <DownloadButton key={format} href={href("/export/report", { ...exported, format })}>
              {format === "xlsx" ? "Excel" : "CSV"}
            </DownloadButton>
          ))
        }
        flush
      >
        {lines.length > 0 ? (
          <ReportTable
            report={report}
            lines={lines}
            before={
              report.by || !kindOfDays(report, report.yearStarts)
                ? "Net before"
                : `Net, ${nameOfDays(daysBeside(report, -1), report.yearStarts)}`
            }
          />
        ) : (
          <Empty
            title={view.choices.last_day ? `Nothing was sold or refunded in ${name}` : "Nothing here yet"}
          >
            {view.choices.last_day ? (
              `The latest day with sales is ${view.choices.last_day}.`
            ) : (
              <Link href={SECTIONS.upload.path}>Upload a file</Link>
            )}
          </Empty>
        )}
        {leftOut > 0 && (
          <PanelFooter>
            These are the {ROWS_SHOWN} largest rows. The other {formatCount(leftOut)} are in the totals, and
            in the exports.
          </PanelFooter>
        )}
      </Panel>
      {noticesOf(whole).map((notice) => (
        <Notice key={notice.message} tone="calm" {...notice} />
      ))}
      <ReportCharts days={report} whole={whole} chart={chart} />
      {adjustments.rows.length > 0 && (
        <TablePanel
          title="Adjustments"
          note="Changes to days that were closed by then. Each is reported on the first day that was open."
          aside={
            adjustments.next && (
              <LinkButton href={href(ENTRIES, { ...filters, kind: "adjustment" })}>
                All adjustments
              </LinkButton>
            )
          }
          rows={adjustments.rows}
          keyOf={LISTS.entries.positionOf}
          columns={entryColumns(adjustments.rows)}
        />
      )}
      <Closes closes={closes} sample={ofSample} />
      <Footnote>
        Net is sales, less refunds, plus adjustments. All include tax, and Tax is the part of Net that is tax.
        Net before is that of the period of the same length just before. An order with lines in several rows
        counts in each of them, and once in their total.
      </Footnote>
    </>
  );
});
