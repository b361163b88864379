import { readRunCounts } from "@countonce/db/reads";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { CHANGING_STATUSES } from "@countonce/pipeline-core";
import { RUN_STATUSES } from "@countonce/pipeline-core/display";
import type { Metadata } from "next";
import { Filters, sourceField } from "../../components/filters.tsx";
import { PageHeader } from "../../components/layout.tsx";
import { ListPanel } from "../../components/list-panel.tsx";
import { page } from "../../components/page.tsx";
import { Refresh } from "../../components/refresh.tsx";
import { routineRunsNote } from "../../components/routine-runs.tsx";
import { RUN_COLUMNS } from "../../components/run-columns.tsx";
import { Tabs } from "../../components/tabs.tsx";
import { href } from "../../links.ts";
import { SECTIONS } from "../../sections.ts";

const { title, path } = SECTIONS.runs;
export const metadata: Metadata = { title };

export default page(SECTIONS.runs, async ({ db, query }) => {
  const filters = { routine: query.batch ? undefined : "hide", ...query };
  const [runs, counts, routine] = await Promise.all([
    readPage(db, LISTS.runs, filters, { after: query.after }),
    readRunCounts(db, { ...filters, status: undefined }),
    filters.routine === "hide" && routineRunsNote(query),
  ]);
  const all = [...counts.values()].reduce((sum, count) => sum + count, 0);
  const place = { path, query, list: LISTS.runs };
  return (
    <>
      <PageHeader title={title}>
        A run applies one delivered file. It loads all of it or none of it.
      </PageHeader>
      <Tabs
        label="States"
        tabs={[
          undefined,
          ...RUN_STATUSES.filter(
            (status) =>
              status === "committed" ||
              !CHANGING_STATUSES.includes(status) ||
              counts.has(status) ||
              status === query.status,
          ),
        ].map((status) => ({
          label: status ?? "all",
          count: status ? (counts.get(status) ?? 0) : all,
          href: href(path, { ...query, status, after: null }),
          current: status === query.status,
        }))}
      />
      <Filters {...place} fields={[await sourceField(), { name: "status", type: "hidden" }]} />
      <ListPanel
        {...place}
        title={query.routine === "only" ? "Routine loads of webhooks" : "Newest first"}
        note={routine}
        filters={filters}
        page={runs}
        columns={RUN_COLUMNS}
      />
      <Refresh everyMs={counts.has("running") ? 2000 : 30_000} />
    </>
  );
});
