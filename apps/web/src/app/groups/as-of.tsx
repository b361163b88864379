import { LISTS, readPage } from "@countonce/pipeline/lists";
import { GRAIN_NOTE } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { Filters, GROUP_FIELDS, momentField, sourceField } from "../../components/filters.tsx";
import { Footnote, PageHeader } from "../../components/layout.tsx";
import { columnsOf } from "../../components/list-columns.tsx";
import { ListPanel } from "../../components/list-panel.tsx";
import { Notice } from "../../components/notice.tsx";
import { SampleNotice } from "../../components/sample-notice.tsx";
import { Tag } from "../../components/tag.tsx";
import { Link } from "../../components/text.tsx";
import { database } from "../../data/database.ts";
import type { Query } from "../../data/parameters.ts";
import { describeMoment, formatDay } from "../../format.ts";
import { href, RESTATEMENT } from "../../links.ts";
import { SECTIONS } from "../../sections.ts";

// Without links: a day's page and a total's orders are today's, and would not add up to these.
const COLUMNS = columnsOf(LISTS.totals, {
  day: ({ day }) => formatDay(day),
  channel: true,
  currency: true,
  orders: true,
  amount_cents: true,
});

export async function groupsAsOf(moment: string, query: Query): Promise<ReactNode> {
  const { title, path } = SECTIONS.groups;
  const totals = await readPage(database(), LISTS.totals, query, { after: query.after });
  const place = { path, query, list: LISTS.totals };
  const now = { ...query, as_of: null, after: null };
  return (
    <>
      <PageHeader title={title} tags={<Tag tone="warn">in the past</Tag>} />
      <Notice tone="warn" title={`These are the totals as they read ${describeMoment(moment)}`}>
        <p>
          Later runs are left out.{" "}
          <Link href={href(RESTATEMENT, { ...now, since: moment })}>See what has changed since</Link>, or{" "}
          <Link href={href(path, now)}>go back to the present</Link>.
        </p>
      </Notice>
      <SampleNotice source={query.source} />
      <Filters
        {...place}
        fields={[await sourceField("All but the sample"), ...GROUP_FIELDS, momentField("as_of", "As of")]}
      />
      <ListPanel {...place} title="Groups as they were, oldest day first" page={totals} columns={COLUMNS} />
      <Footnote>{GRAIN_NOTE}</Footnote>
    </>
  );
}
