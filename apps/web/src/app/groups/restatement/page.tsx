import { LISTS, readPage } from "@countonce/pipeline/lists";
import { formatMoneyChange, GRAIN_NOTE } from "@countonce/pipeline-core/display";
import type { Metadata } from "next";
import { Fragment } from "react";
import { Filters, GROUP_FIELDS, momentField, sourceField } from "../../../components/filters.tsx";
import { Empty, Footnote, PageHeader, Panel } from "../../../components/layout.tsx";
import { columnsOf } from "../../../components/list-columns.tsx";
import { ListPanel } from "../../../components/list-panel.tsx";
import { page } from "../../../components/page.tsx";
import { DayLink } from "../../../components/references.tsx";
import { SampleNotice } from "../../../components/sample-notice.tsx";
import { Link } from "../../../components/text.tsx";
import { readTotalsSource } from "../../../data/totals-source.ts";
import { describeMoment } from "../../../format.ts";
import { links, RESTATEMENT } from "../../../links.ts";
import { SECTIONS } from "../../../sections.ts";

const title = "Restatement";
export const metadata: Metadata = { title };

export default page(SECTIONS.groups, async ({ db, query }) => {
  const source = await readTotalsSource(db, query);
  const filters = { ...query, source };
  const { since, until } = query;
  const changed = since ? await readPage(db, LISTS.restatement, filters, { after: query.after }) : null;
  const columns = columnsOf(LISTS.restatement, {
    day: ({ day }) => <DayLink day={day} source={source} />,
    channel: true,
    orders_before: true,
    orders_after: true,
    amount_cents_before: true,
    amount_cents_after: true,
    amount_cents_change: (row) => <b>{formatMoneyChange(row.amount_cents_change, row.currency)}</b>,
    runs: ({ day, runs }) =>
      runs.split(", ").map((run, position) => (
        <Fragment key={run}>
          {position > 0 && ", "}
          <Link href={`${links.day(day, { source, run })}#orders`}>{run}</Link>
        </Fragment>
      )),
  });
  const place = { path: RESTATEMENT, query: filters, list: LISTS.restatement };
  const note =
    since &&
    `Before: as they read ${describeMoment(since)}. After: ${until ? `as they read ${describeMoment(until)}` : "now"}.`;
  return (
    <>
      <PageHeader parent={SECTIONS.groups} title={title}>
        Every daily group that has changed since you reported it.
      </PageHeader>
      <SampleNotice source={source} />
      <Filters
        {...place}
        fields={[
          momentField("since", "Reported at"),
          momentField("until", "Compare with (or now)"),
          await sourceField("All but the sample"),
          ...GROUP_FIELDS,
        ]}
      />
      {changed?.rows.length ? (
        <ListPanel {...place} title="Groups that changed" note={note} page={changed} columns={columns} />
      ) : (
        <Panel title="Groups that changed" note={note} flush>
          {changed ? (
            <Empty title="Nothing to restate">
              Every group under these filters reads the same at both moments.
            </Empty>
          ) : (
            <Empty title="Say when the numbers were reported">
              Give a run number, a date (its end, in UTC), or a time such as 2026-03-01T08:00+11:00.
            </Empty>
          )}
        </Panel>
      )}
      <Footnote>{GRAIN_NOTE}</Footnote>
    </>
  );
});
