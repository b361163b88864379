import { requireRun } from "@countonce/db/reads";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { GRAIN_NOTE } from "@countonce/pipeline-core/display";
import type { Metadata } from "next";
import { LinkButton } from "../../components/buttons.tsx";
import { Filters, sourceField } from "../../components/filters.tsx";
import { Footnote, PageHeader } from "../../components/layout.tsx";
import { columnsOf } from "../../components/list-columns.tsx";
import { ListPanel } from "../../components/list-panel.tsx";
import { Notice } from "../../components/notice.tsx";
import { outsideFilters } from "../../components/outside-filters.tsx";
import { page } from "../../components/page.tsx";
import { EventLink, LineLink, OrderLink, RunLink } from "../../components/references.tsx";
import { href } from "../../links.ts";
import { SECTIONS } from "../../sections.ts";

const { title, path } = SECTIONS.ledger;
export const metadata: Metadata = { title };

const COLUMNS = columnsOf(LISTS.ledger, {
  event_id: (event) => <EventLink source={event.source} id={event.event_id} />,
  order_id: (event) => <OrderLink source={event.source} id={event.order_id} />,
  source: true,
  day: true,
  channel: true,
  status: true,
  amount_cents: true,
  hash: true,
  file_name: (event) => <LineLink {...event} />,
});

export default page(SECTIONS.ledger, async ({ db, query }) => {
  const events = await readPage(db, LISTS.ledger, query, { after: query.after });
  const undoneBy =
    query.run && events.rows.length === 0 && (await requireRun(db, Number(query.run))).undone_by;
  const place = { path, query, list: LISTS.ledger };
  return (
    <>
      <PageHeader
        title={title}
        actions={
          <LinkButton href={href("/ledger/withdrawn", { source: query.source })}>Withdrawn events</LinkButton>
        }
      >
        Every accepted event, with its payload hash and the line that it came from.
      </PageHeader>
      {undoneBy && (
        <Notice tone="calm" title={`Run ${query.run} no longer stands`}>
          <p>
            <RunLink run={undoneBy} /> undid it, and lists the events that it withdrew.
          </p>
        </Notice>
      )}
      <Filters
        {...place}
        fields={[
          {
            name: "search",
            label: "Search",
            type: "search",
            placeholder: "Event id, order id, or 8+ digits of a hash",
            width: 320,
          },
          await sourceField(),
        ]}
      />
      <ListPanel
        {...place}
        title="Events, newest run first"
        page={events}
        empty={events.rows.length === 0 && (await outsideFilters("ledger", query))}
        columns={COLUMNS}
      />
      <Footnote>{GRAIN_NOTE}</Footnote>
    </>
  );
});
