import { readQuarantineCounts } from "@countonce/db/reads";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import {
  labelOfSplit,
  nameOfReason,
  plural,
  QUARANTINE_STATES,
  REASON_EXPLANATIONS,
  REASONS,
} from "@countonce/pipeline-core/display";
import { Group } from "@mantine/core";
import type { Metadata } from "next";
import { Filters, sourceField } from "../../components/filters.tsx";
import { PageHeader, Panel } from "../../components/layout.tsx";
import { ExportButton, More, NoRows, Pager } from "../../components/list-panel.tsx";
import { page } from "../../components/page.tsx";
import { Tabs } from "../../components/tabs.tsx";
import { Tag } from "../../components/tag.tsx";
import { href } from "../../links.ts";
import { SECTIONS } from "../../sections.ts";
import { Decide } from "./decide.tsx";
import { DownloadDraft } from "./download-draft.tsx";
import { Records, remedyFor } from "./records.tsx";

const { title, path } = SECTIONS.quarantine;
export const metadata: Metadata = { title };

const EXAMPLES = 3;
const LINES_READ = 1000;

const labelOfReason = (reason: string): string => labelOfSplit(nameOfReason(reason));

export default page(SECTIONS.quarantine, async ({ db, actor, query }) => {
  const filters = { ...query, per_problem: "true" };
  const counts = await readQuarantineCounts(db, { ...filters, state: "all" });
  const shownState = query.state ?? (query.run || query.problem || query.resolved_by ? "all" : "open");
  const rowsIn = (state: string, reason?: string): number =>
    counts
      .filter((count) => [count.state, "all"].includes(state) && (!reason || count.reason === reason))
      .reduce((sum, count) => sum + count.rows, 0);
  const paging = { reader: actor, ...(query.reason ? { after: query.after } : { limit: EXAMPLES }) };
  const groups = await Promise.all(
    REASONS.map((reason) => ({ reason, rows: rowsIn(shownState, reason) }))
      .filter(({ rows }) => rows > 0)
      .sort((a, b) => b.rows - a.rows)
      .map(async (total) => ({
        ...total,
        records: await readPage(db, LISTS.quarantine, { ...filters, reason: total.reason }, paging),
      })),
  );
  const problem = groups.flatMap(({ records }) => records.rows.map(({ problem_id }) => problem_id)).join();
  const lines = problem
    ? (
        await readPage(
          db,
          LISTS.quarantine,
          { problem, run: query.run, every: query.every },
          { reader: actor, limit: LINES_READ },
        )
      ).rows
    : [];
  const shownIn = (state: string): number => ([state, "all"].includes(shownState) ? rowsIn(state) : 0);
  const [open, dismissed] = [shownIn("open"), shownIn("dismissed")];
  // A fix is a file for one source.
  const toMend =
    open > 0 ? [...new Set(counts.filter(({ state }) => state === "open").map(({ source }) => source))] : [];
  const place = { path, query, list: LISTS.quarantine };
  return (
    <>
      <PageHeader
        title={title}
        actions={groups.length > 0 && <ExportButton list={LISTS.quarantine} filters={query} />}
      >
        Rows that could not be accepted, and so are in no total. The lines of one order are one problem.
        {!query.every && !query.run && " A row that several files repeat is shown once."}
      </PageHeader>
      <Tabs
        label="States"
        tabs={[...QUARANTINE_STATES, "all"].map((state) => ({
          label: state,
          href: href(path, { ...query, state, after: null }),
          current: state === shownState,
          count: rowsIn(state),
        }))}
      />
      <Filters
        {...place}
        fields={[
          await sourceField(),
          {
            name: "reason",
            label: "Reason",
            type: "select",
            unset: "All",
            options: REASONS.map((value) => ({ value, label: labelOfReason(value) })),
          },
          { name: "state", type: "hidden" },
        ]}
      />
      {open + dismissed > 0 && (
        <Group gap="xs">
          {toMend.map((source) => (
            <DownloadDraft
              key={source}
              filters={{ ...filters, source }}
              label={toMend.length > 1 ? `Mend ${source} in a file` : "Mend in a file"}
            />
          ))}
          {open > 0 && <Decide kind="dismiss" filters={filters} all />}
          {dismissed > 0 && <Decide kind="reopen" filters={filters} all />}
        </Group>
      )}
      {groups.length === 0 && (
        <Panel title="Rows" flush>
          <NoRows {...place} />
        </Panel>
      )}
      {groups.map(({ reason, rows, records }) => (
        <Panel
          key={reason}
          title={
            <>
              {labelOfReason(reason)} <Tag tone="calm">{plural(rows, "problem")}</Tag>
            </>
          }
          note={`${REASON_EXPLANATIONS[reason]} ${open > 0 ? remedyFor(reason) : ""}`}
          flush
        >
          <Records records={records.rows} lines={lines} />
          {query.reason ? (
            <Pager path={path} query={query} page={records} />
          ) : (
            <More page={records} href={href(path, { ...query, reason })}>
              All {plural(rows, "problem")} of this kind
            </More>
          )}
        </Panel>
      ))}
    </>
  );
});
