import { readDoubts } from "@countonce/pipeline/attention";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { daysBeside, formatCount, kindOfDays, nameOfDays } from "@countonce/pipeline-core/display";
import type { Metadata } from "next";
import { LinkButton } from "../../components/buttons.tsx";
import { Doubts } from "../../components/doubts.tsx";
import { entryColumns } from "../../components/entry-columns.tsx";
import { Footnote, Panel, PanelFooter } from "../../components/layout.tsx";
import { page } from "../../components/page.tsx";
import { TablePanel } from "../../components/table.tsx";
import { ENTRIES, href } from "../../links.ts";
import { SECTIONS } from "../../sections.ts";
import { ReportFilters } from "./controls.tsx";
import { MissingRate, readConverted } from "./conversion.tsx";
import { isClosed, NothingSold, Notices, ReportHeader, SaveButtons } from "./frame.tsx";
import { ROWS_SHOWN, readLines } from "./lines.ts";
import { NotSales } from "./not-sales.tsx";
import { ReportCharts } from "./report-chart.tsx";
import { ReportTable } from "./report-table.tsx";
import { filtersOf, readView } from "./view.ts";

const { title, path } = SECTIONS.report;
export const metadata: Metadata = { title };

const ADJUSTMENTS_SHOWN = 10;

export default page(SECTIONS.report, async ({ db, query }) => {
  const view = await readView(db, query);
  const filters = filtersOf(view.report);
  const [{ figures, report, whyNot }, doubts, adjustments, form] = await Promise.all([
    readConverted(view.report, (asked) => readLines(db, asked)),
    readDoubts(db, filters),
    readPage(db, LISTS.entries, { ...filters, kind: "adjustment" }, { limit: ADJUSTMENTS_SHOWN }),
    ReportFilters({ path, view, query }),
  ]);
  const { lines, leftOut, whole, chart, missingRate } = figures;

  return (
    <>
      <ReportHeader path={path} view={view} query={query} whole={whole}>
        What was sold and refunded, each on its own day.
      </ReportHeader>
      {form}
      <MissingRate
        title={`These figures cannot be shown in ${filters.in}, so they are in their own currencies`}
        message={whyNot}
        query={query}
        filters={filters}
      />
      <MissingRate
        title={`The period before cannot be shown in ${filters.in}`}
        message={missingRate}
        query={query}
      />
      {!isClosed(whole) && <Doubts doubts={doubts} />}
      <Panel
        title="Sales and refunds"
        aside={lines.length > 0 && <SaveButtons name="report" report={report} />}
        flush
      >
        {lines.length > 0 ? (
          <ReportTable
            report={report}
            lines={lines}
            before={
              report.by || !kindOfDays(report, report.yearStarts)
                ? "Previous net"
                : `Net, ${nameOfDays(daysBeside(report, -1), report.yearStarts)}`
            }
          />
        ) : (
          <NothingSold view={view} />
        )}
        {leftOut > 0 && (
          <PanelFooter>
            These are the {ROWS_SHOWN} largest rows. The other {formatCount(leftOut)} are in the totals, and
            in the exports.
          </PanelFooter>
        )}
        <NotSales whole={whole} query={query} />
      </Panel>
      <Notices
        whole={whole}
        filters={filters}
        rounding="Each row is rounded by itself, so the rows may differ from their total by cents."
      />
      <ReportCharts days={report} whole={whole} chart={chart} />
      {adjustments.rows.length > 0 && (
        <TablePanel
          title="Adjustments"
          note={`Changes to days that were closed by then. Each is reported on the first day that was open.${report.in ? " They are listed in their own currencies, and take the rate of the day that they correct." : ""}`}
          aside={
            adjustments.next && (
              <LinkButton href={href(ENTRIES, { ...filtersOf(report), kind: "adjustment" })}>
                All adjustments
              </LinkButton>
            )
          }
          rows={adjustments.rows}
          keyOf={LISTS.entries.positionOf}
          columns={entryColumns(adjustments.rows)}
        />
      )}
      <Footnote>
        Net is sales, less refunds, plus adjustments. All include tax, and Tax is the part of Net that is tax.
        Previous net is that of the period of the same length just before. An order with lines in several rows
        counts in each of them, and once in their total.
      </Footnote>
    </>
  );
});
