import { LISTS } from "@countonce/pipeline/lists";
import { GRAIN_NOTE } from "@countonce/pipeline-core/display";
import type { Metadata } from "next";
import { LinkButton } from "../components/buttons.tsx";
import { Columns, Footnote, PageHeader, PanelFooter } from "../components/layout.tsx";
import { NoRows } from "../components/list-panel.tsx";
import { page } from "../components/page.tsx";
import { Refresh } from "../components/refresh.tsx";
import { routineRunsNote } from "../components/routine-runs.tsx";
import { RUN_COLUMNS } from "../components/run-columns.tsx";
import { SampleNotice } from "../components/sample-notice.tsx";
import { TablePanel } from "../components/table.tsx";
import { CHARTED_CHANNELS, TotalsCharts } from "../components/totals-charts.tsx";
import { readOverview } from "../data/overview.ts";
import { SECTIONS } from "../sections.ts";
import { Attention } from "./_overview/attention.tsx";
import { Deliveries } from "./_overview/deliveries.tsx";
import { LastDay } from "./_overview/last-day.tsx";
import { Revisions } from "./_overview/revisions.tsx";
import { YesterdayLine } from "./_overview/yesterday.tsx";

export const metadata: Metadata = { title: { absolute: `${SECTIONS.overview.title} · countonce` } };

export default page(SECTIONS.overview, async ({ db, actor }) => {
  const { source, real, deliveries, counts, concerns, verdict, points, revisions, recent } =
    await readOverview(db, actor, CHARTED_CHANNELS);
  const routine = await routineRunsNote({});
  return (
    <>
      <PageHeader
        title={SECTIONS.overview.title}
        actions={
          <LastDay besidesRoutine={Boolean(routine)} counts={counts} filters={{ hours: "24", real }} />
        }
      />
      <SampleNotice source={source} />
      <YesterdayLine verdict={verdict} />
      <Attention concerns={concerns} />
      <TotalsCharts points={points} source={source} />
      {deliveries.length > 0 && (
        <Columns>
          <Deliveries deliveries={deliveries} concerns={concerns} />
          <Revisions revisions={revisions} source={source} />
        </Columns>
      )}
      <TablePanel
        title="Recent runs"
        aside={<LinkButton href={SECTIONS.runs.path}>All runs</LinkButton>}
        empty={!routine && <NoRows path="/" query={{}} list={LISTS.runs} />}
        columns={RUN_COLUMNS}
        rows={recent.rows}
        keyOf={({ run_id }) => run_id}
      >
        {routine && <PanelFooter>{routine}</PanelFooter>}
      </TablePanel>
      <Footnote>{GRAIN_NOTE}</Footnote>
      <Refresh everyMs={counts.has("running") ? 2000 : 30_000} />
    </>
  );
});
