import {
  type OrderEvent,
  readOrderNamed,
  readOrderPostings,
  requireEvent,
  requireOrderEvents,
  requireSource,
} from "@countonce/db/reads";
import { type LedgerRow, LISTS, readPage } from "@countonce/pipeline/lists";
import { traceOrder } from "@countonce/pipeline/trace";
import { DELETED_CHANNEL } from "@countonce/pipeline-core";
import { formatMoney, isCounted } from "@countonce/pipeline-core/display";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { entryColumns } from "../../../components/entry-columns.tsx";
import { inTheBooks } from "../../../components/in-the-books.tsx";
import { Details, PageHeader, Panel, PanelFooter } from "../../../components/layout.tsx";
import { columnsOf } from "../../../components/list-columns.tsx";
import { ExportButton, More } from "../../../components/list-panel.tsx";
import { Notice } from "../../../components/notice.tsx";
import { onlyWithdrawn } from "../../../components/only-withdrawn.tsx";
import { OrderLines } from "../../../components/order-lines.tsx";
import { OrderParts } from "../../../components/order-parts.tsx";
import { ENTRIES_POSTED, OrderPostings } from "../../../components/order-postings.tsx";
import { page } from "../../../components/page.tsx";
import { DayLink, EventLink, LineLink } from "../../../components/references.tsx";
import { statementPanel } from "../../../components/statement-row.tsx";
import { TablePanel } from "../../../components/table.tsx";
import { Tag } from "../../../components/tag.tsx";
import { ChannelName, Dim, FileText } from "../../../components/text.tsx";
import { EventTime } from "../../../components/time.tsx";
import { WithdrawnEvents } from "../../../components/withdrawn-events.tsx";
import { requiredText } from "../../../data/parameters.ts";
import { formatDay } from "../../../format.ts";
import { ENTRIES, href } from "../../../links.ts";
import { describeRow } from "../../../rules/row-words.ts";
import { whyItWins } from "../../../rules/winner.ts";
import { SECTIONS } from "../../../sections.ts";
import { leftOutRows } from "../left-out.tsx";

export const metadata: Metadata = { title: "Order" };

const EVENTS_SHOWN = 100;

const COLUMNS = columnsOf<LedgerRow>(LISTS.ledger, {
  event_id: (event) => <EventLink source={event.source} id={event.event_id} />,
  version: true,
  updated_at: ({ updated_at }) => (updated_at ? <EventTime at={updated_at} /> : <Dim>–</Dim>),
  status: true,
  day: true,
  channel: true,
  amount_cents: true,
  file_name: (event) => <LineLink {...event} />,
});

function Rank({ event, wins }: { event: OrderEvent; wins: boolean }): ReactNode {
  return (
    <>
      <Tag tone={wins ? "good" : "calm"}>{wins ? "wins" : "outranked"}</Tag>{" "}
      {event.tied && <Tag tone="warn">tied</Tag>}
    </>
  );
}

export default page(SECTIONS.orders, async ({ db, actor, query }) => {
  const source = requiredText(query.source, "source");
  const own = await requireSource(db, source);
  const { id, settings } = own;
  const given = requiredText(query.name ?? query.id, "order");
  const order =
    (query.name && settings.reading.fields?.reference && (await readOrderNamed(db, id, given))) || given;
  const leftOut = await leftOutRows(order, source);
  const booked = await inTheBooks(own, traceOrder(db, own, order));
  let events: [OrderEvent, ...OrderEvent[]];
  try {
    events = await requireOrderEvents(db, source, order, EVENTS_SHOWN + 1);
  } catch (error) {
    return onlyWithdrawn(error, SECTIONS.orders, `Order ${order}`, { source, order }, leftOut, booked);
  }
  const [winner, runnerUp] = events;
  // A check's sales are never posted, but its fees and payouts are.
  const isCheck = settings.role === "check";
  const posted = settings.posts === false ? !isCheck && "orders" : isCheck ? "providers" : "all";
  const [withdrawn, entries, postings, { payload, event_id }] = await Promise.all([
    readPage(db, LISTS.withdrawn, { source, order }),
    readPage(db, LISTS.entries, { source, order }),
    posted ? readOrderPostings(db, source, order, ENTRIES_POSTED + 1, posted) : [],
    requireEvent(db, source, (events.find(({ status }) => isCounted(status)) ?? winner).event_id, actor),
  ]);
  const counts = isCounted(winner.status);
  const { noun, meaning } = describeRow(settings, payload.statement, winner.amount_cents);
  const isDeleted = winner.channel === DELETED_CHANNEL && !counts;
  return (
    <>
      <PageHeader
        parent={SECTIONS.orders}
        title={
          <>
            {noun} <FileText>{order}</FileText>
          </>
        }
        tags={
          !meaning && <Tag tone={counts ? "good" : "calm"}>{counts ? "counted once" : "not counted"}</Tag>
        }
      >
        {meaning}
      </PageHeader>
      {events.some((event) => event.tied) && (
        <Notice tone="warn" title="This order has a tied revision">
          <p>
            Two of its events disagree, but share version and update time.{" "}
            {winner.tied
              ? "The winner is the same in whatever order they arrive, but it may not be the true one. To settle it, have the source send the order again with a later update time or version."
              : "A later event outranks both, so the totals do not depend on it."}
          </p>
        </Notice>
      )}
      {isDeleted && (
        <Notice
          tone="calm"
          title="This order was deleted at the vendor"
          message="A deletion names only the order, so it stands on the day that it arrived. Any earlier events show what the order was."
        />
      )}
      {leftOut}
      <Panel title="As it stands">
        <Details
          items={{
            Amount: <b>{formatMoney(winner.amount_cents, winner.currency)}</b>,
            ...(meaning
              ? { Status: !counts && winner.status !== "posted" && winner.status, Day: formatDay(winner.day) }
              : {
                  Status: counts ? winner.status : `${winner.status}, so it is in no daily group`,
                  Day: <DayLink day={winner.day} source={source} />,
                  Ordered: <EventTime at={winner.ordered_at} />,
                }),
            Channel: <ChannelName of={winner.channel} />,
            Source: source,
            ...(!payload.statement &&
              payload.reference &&
              payload.reference !== order && { Reference: <FileText>{payload.reference}</FileText> }),
            Why: isDeleted ? (
              "Its deletion outranks its other events."
            ) : runnerUp ? (
              <>
                Event <FileText>{winner.event_id}</FileText> wins over{" "}
                <FileText>{runnerUp.event_id}</FileText> because {whyItWins(winner, runnerUp)}.
              </>
            ) : (
              `It has only one event${leftOut || withdrawn.rows.length > 0 ? " in the ledger. Its other rows are on this page too" : ""}.`
            ),
          }}
        />
      </Panel>
      {await statementPanel(winner, own, payload)}
      {!meaning && entries.rows.length > 0 && (
        <TablePanel
          title="In the report"
          note="The sale, each edit and each refund are on their own days."
          rows={entries.rows}
          keyOf={LISTS.entries.positionOf}
          columns={entryColumns(entries.rows)}
        >
          <More page={entries} href={href(ENTRIES, { source, order, after: entries.next })}>
            Later entries
          </More>
        </TablePanel>
      )}
      <TablePanel<OrderEvent>
        title="Events"
        note="Ranked by version, then update time, then status, then event id. The order of arrival plays no part."
        aside={<ExportButton list={LISTS.ledger} filters={{ source, order }} />}
        rows={events.slice(0, EVENTS_SHOWN)}
        keyOf={({ event_id }) => event_id}
        columns={[
          { label: "Rank", cell: (event) => <Rank event={event} wins={event === winner} /> },
          ...COLUMNS,
        ]}
      >
        {events.length > EVENTS_SHOWN && (
          <PanelFooter>These are the {EVENTS_SHOWN} that rank highest. The export has them all.</PanelFooter>
        )}
      </TablePanel>
      <WithdrawnEvents events={withdrawn} filters={{ source, order }} />
      <OrderPostings postings={postings} />
      {booked}
      {payload.parts ? (
        <OrderParts parts={payload.parts} currency={winner.currency} />
      ) : (
        payload.details?.lines && (
          <OrderLines
            lines={payload.details.lines}
            all={
              <>
                The JSON of event <EventLink source={source} id={event_id} />
              </>
            }
          />
        )
      )}
    </>
  );
});
