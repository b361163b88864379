// What the report and its breakdown have in common.

import type { Report, ReportName } from "@countonce/pipeline/report";
import { noticesOf } from "@countonce/pipeline/report";
import { kindOfDays, nameOfClose, nameOfDays } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { DownloadButton } from "../../components/buttons.tsx";
import { Empty, PageHeader } from "../../components/layout.tsx";
import { Notice } from "../../components/notice.tsx";
import { SampleNotice } from "../../components/sample-notice.tsx";
import { Tabs } from "../../components/tabs.tsx";
import { Tag } from "../../components/tag.tsx";
import { Link } from "../../components/text.tsx";
import type { Query } from "../../data/parameters.ts";
import { BREAKDOWN, href } from "../../links.ts";
import { SECTIONS } from "../../sections.ts";
import { PeriodTabs } from "./controls.tsx";
import { ClosePeriod } from "./period-actions.tsx";
import { filtersOf, type ReportView } from "./view.ts";

const VIEWS = { "Sales and refunds": SECTIONS.report.path, Breakdown: BREAKDOWN };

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
          !closed && report.to < today && <ClosePeriod period={nameOfClose(report.to)} sample={ofSample} />
        }
      >
        {children} Every figure leads to its orders.
      </PageHeader>
      <SampleNotice source={report.source} />
      <Tabs
        label="Views"
        tabs={Object.entries(VIEWS).map(([label, own]) => ({
          label,
          href: href(own, query),
          current: own === path,
        }))}
      />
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
  return choices.last_day ? (
    <Empty title={`Nothing was sold or refunded in ${nameOfDays(report, report.yearStarts)}`}>
      The latest day with sales is {choices.last_day}.
    </Empty>
  ) : (
    <Empty title="Nothing here yet">
      <Link href={SECTIONS.upload.path}>Upload a file</Link>
    </Empty>
  );
}

export function Notices({ whole }: { whole: Report }): ReactNode {
  return noticesOf(whole).map((notice) => <Notice key={notice.message} tone="calm" {...notice} />);
}
