import { readOnlySampleIsLoaded, readSources } from "@countonce/db/reads";
import { readDueMonth } from "@countonce/pipeline/month-end";
import type { Metadata } from "next";
import { LinkButton } from "../components/buttons.tsx";
import { Empty, PageHeader, Panel } from "../components/layout.tsx";
import { page } from "../components/page.tsx";
import { Refresh } from "../components/refresh.tsx";
import { routineRunsNote } from "../components/routine-runs.tsx";
import { SampleNotice } from "../components/sample-notice.tsx";
import { Link } from "../components/text.tsx";
import { readOverview } from "../data/overview.ts";
import { links, NEW_SOURCE } from "../links.ts";
import { SECTIONS } from "../sections.ts";
import { Attention } from "./_overview/attention.tsx";
import { Deliveries } from "./_overview/deliveries.tsx";
import { LastDay } from "./_overview/last-day.tsx";
import { Sales } from "./_overview/sales.tsx";
import { YesterdayLine } from "./_overview/yesterday.tsx";
import { todayFor } from "./report/view.ts";

export const metadata: Metadata = { title: { absolute: `${SECTIONS.overview.title} · countonce` } };

export default page(SECTIONS.overview, async ({ db, actor, query }) => {
  const [isSample, sources] = await Promise.all([readOnlySampleIsLoaded(db), readSources(db)]);
  const today = todayFor(sources.filter(({ is_sample }) => is_sample === isSample));
  const [{ sample, real, deliveries, counts, concerns, verdict, sales }, dueMonth, routine] =
    await Promise.all([readOverview(db, actor), readDueMonth(db, isSample, today), routineRunsNote({})]);
  return (
    <>
      <PageHeader
        title={SECTIONS.overview.title}
        actions={
          sales.length > 0 && (
            <LinkButton href={links.monthEnd(dueMonth, isSample)}>Month end for {dueMonth} ›</LinkButton>
          )
        }
      >
        Net sales, with tax and after refunds. Each figure leads to the Report.
      </PageHeader>
      <SampleNotice source={sample} />
      <YesterdayLine verdict={verdict} />
      {sales.length > 0 ? (
        <Sales all={sales} query={query} />
      ) : (
        <Panel title="Net sales" flush>
          <Empty title="Nothing here yet">
            A day's sales show here once it has ended. <Link href={NEW_SOURCE}>Add a source</Link> with an
            export from your shop, or see today's in the <Link href={SECTIONS.report.path}>Report</Link>.
          </Empty>
        </Panel>
      )}
      <Attention concerns={concerns} />
      {deliveries.length > 0 && (
        <Deliveries deliveries={deliveries} concerns={concerns}>
          <LastDay besidesRoutine={Boolean(routine)} counts={counts} filters={{ hours: "24", real }} />
        </Deliveries>
      )}
      <Refresh everyMs={counts.has("running") ? 2000 : 30_000} />
    </>
  );
});
