import { readDailySeries } from "@countonce/db/reads";
import { readDoubts } from "@countonce/pipeline/attention";
import { type GroupRow, LISTS, readPage } from "@countonce/pipeline/lists";
import { GRAIN_NOTE } from "@countonce/pipeline-core/display";
import { VisuallyHidden } from "@mantine/core";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LinkButton } from "../../components/buttons.tsx";
import { Doubts } from "../../components/doubts.tsx";
import { Filters, GROUP_FIELDS, momentField, sourceField } from "../../components/filters.tsx";
import { groupColumns } from "../../components/group-columns.tsx";
import { Footnote, PageHeader } from "../../components/layout.tsx";
import { ListPanel } from "../../components/list-panel.tsx";
import { page } from "../../components/page.tsx";
import { DayLink } from "../../components/references.tsx";
import { SampleNotice } from "../../components/sample-notice.tsx";
import { Tabs } from "../../components/tabs.tsx";
import { Tag } from "../../components/tag.tsx";
import { readTotalsSource } from "../../data/totals-source.ts";
import { href, RESTATEMENT } from "../../links.ts";
import { chartsOf } from "../../rules/chart.ts";
import { SECTIONS } from "../../sections.ts";
import { AgainstReport } from "./against-report.tsx";
import { groupsAsOf } from "./as-of.tsx";
import { TotalsCharts } from "./totals-charts.tsx";

const { title, path } = SECTIONS.groups;
export const metadata: Metadata = { title };

const CHARTED_CHANNELS = 5;
const CHARTED_DAYS = { byDefault: 42, atMost: 400 };

export default page(SECTIONS.groups, async ({ db, query }) => {
  const source = await readTotalsSource(db, query);
  const filters = source ? { ...query, source } : query;
  if (query.as_of) return groupsAsOf(query.as_of, filters);
  const days = query.from ? CHARTED_DAYS.atMost : CHARTED_DAYS.byDefault;
  const [groups, points, doubts] = await Promise.all([
    readPage(db, LISTS.groups, filters, { after: query.after }),
    readDailySeries(db, filters, { days, channels: CHARTED_CHANNELS }),
    readDoubts(db, filters),
  ]);
  const dayCell = (group: GroupRow): ReactNode =>
    group === groups.rows.find(({ day }) => day === group.day) ? (
      <>
        <DayLink day={group.day} source={source} />{" "}
        {groups.rows.some(({ day, revised }) => revised && day === group.day) && (
          <Tag tone="warn">revised</Tag>
        )}
      </>
    ) : (
      <VisuallyHidden>{group.day}</VisuallyHidden>
    );
  const charts = chartsOf(points);
  const place = { path, query: filters, list: LISTS.groups };
  return (
    <>
      <PageHeader
        title={title}
        actions={
          <LinkButton href={href(RESTATEMENT, { ...filters, revised: null, after: null })}>
            Restatement
          </LinkButton>
        }
      >
        Placed and completed orders, summed by day, channel and currency.
      </PageHeader>
      <SampleNotice source={source} />
      <Tabs
        label="Views"
        tabs={[false, true].map((revised) => ({
          label: revised ? "revised days" : "all days",
          href: href(path, { ...query, revised, after: null }),
          current: revised === Boolean(query.revised),
        }))}
      />
      <Filters
        {...place}
        fields={[
          await sourceField("All but the sample"),
          ...GROUP_FIELDS,
          momentField("as_of", "As of"),
          { name: "revised", type: "hidden" },
        ]}
      />
      <Doubts doubts={doubts} />
      <TotalsCharts charts={charts} filters={filters} />
      {await AgainstReport({ db, filters, totals: query.revised ? [] : charts })}
      <ListPanel
        {...place}
        title="Groups, newest day first"
        note="A day leads to the runs that changed it, and a total to its orders."
        page={groups}
        columns={[{ label: "Day", cell: dayCell }, ...groupColumns(source)]}
      />
      <Footnote>{GRAIN_NOTE}</Footnote>
    </>
  );
});
