// What the report and its breakdown have in common.

import type { Report, ReportName } from "@countonce/pipeline/report";
import { noticesOf } from "@countonce/pipeline/report";
import { kindOfDays, nameOfClose, nameOfDays } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { DownloadButton, LinkButton } from "../../components/buttons.tsx";
import { Empty, PageHeader } from "../../components/layout.tsx";
import { Notice } from "../../components/notice.tsx";
import { SampleNotice } from "../../components/sample-notice.tsx";
import { ViewTabs } from "../../components/tabs.tsx";
import { Tag } from "../../components/tag.tsx";
import { Link } from "../../components/text.tsx";
import type { Query } from "../../data/parameters.ts";
import { BREAKDOWN, href, links, RATES, RATES_USED } from "../../links.ts";
import { SECTIONS } from "../../sections.ts";
import { PeriodTabs } from "./controls.tsx";
import { filtersOf, type ReportView } from "./view.ts";

export const VIEWS = { "Sales and refunds": SECTIONS.report.path, Breakdown: BREAKDOWN, Rates: RATES };

export const isClosed = ({ query, closedThrough }: Report): boolean =>
  (query.to ?? "") <= (closedThrough ?? "");

interface HeaderProps {
  path: string;
  view: ReportView;
  query: Query;
  whole: Report;
  children: ReactNode;
}

export function ReportHeader({ path, view, query, whole, children }: HeaderProps): ReactNode {
  const { report, ofSample, today } = view;
  const [closed, through] = [isClosed(whole), whole.closedThrough ?? ""];
  return (
    <>
      <PageHeader
        title={`${SECTIONS.report.title}: ${nameOfDays(report, report.yearStarts)}`}
        tags={
          <Tag tone={closed ? "good" : "calm"}>
            {closed ? "closed" : report.from <= through ? `closed up to ${through}` : "open"}
          </Tag>
        }
        actions={
          report.to < today && (
            <LinkButton href={links.monthEnd(nameOfClose(report.to), ofSample)}>
              {closed ? "See its month end" : "Close it at Month end"}
            </LinkButton>
          )
        }
      >
        {children} Every figure leads to its orders{whole.query.in && " and its rates"}.
      </PageHeader>
      <SampleNotice source={report.source} />
      <ViewTabs views={VIEWS} path={path} query={query} />
      <PeriodTabs path={path} view={view} query={query} />
    </>
  );
}

export function SaveButtons({ name, report }: { name: ReportName; report: ReportView["report"] }): ReactNode {
  const filters = {
    ...filtersOf(report),
    per: report.per.join(),
    by: report.by ?? kindOfDays(report, report.yearStarts),
    year_starts: report.yearStarts,
  };
  return Object.entries({ xlsx: "Excel", csv: "CSV" }).map(([format, label]) => (
    <DownloadButton key={format} href={href(`/export/${name}`, { ...filters, format })}>
      {label}
    </DownloadButton>
  ));
}

export function NothingSold({ view: { report, choices } }: { view: ReportView }): ReactNode {
  const days = nameOfDays(report, report.yearStarts);
  const isFiltered = report.channel || report.currency || Object.keys(report.where).length > 0;
  return choices.last_day ? (
    <Empty
      title={isFiltered ? `Nothing in ${days} fits these filters` : `Nothing was sold or refunded in ${days}`}
    >
      The latest day with {isFiltered && "any "}sales is {choices.last_day}.
    </Empty>
  ) : (
    <Empty title="Nothing here yet">
      <Link href={SECTIONS.upload.path}>Upload a file</Link>
    </Empty>
  );
}

interface NoticesProps {
  whole: Report;
  /** Those that give the rates behind the page's figures. */
  filters: Query;
  /** What rounding does to them, if they are converted. */
  rounding: string;
}

export function Notices({ whole, filters, rounding }: NoticesProps): ReactNode {
  return noticesOf(whole).map(({ title, message, leadsToRates }) => (
    <Notice key={message} tone="calm" title={title} message={message}>
      {leadsToRates && (
        <p>
          {rounding} <Link href={href(RATES_USED, filters)}>See the rates</Link>.
        </p>
      )}
    </Notice>
  ));
}
