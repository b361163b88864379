import { type LedgerEvent, requireEvent, requireSource } from "@countonce/db/reads";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { may } from "@countonce/pipeline-core/access";
import { fieldsInWords, formatMoney, namedValues } from "@countonce/pipeline-core/display";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Columns, Details, JsonDisclosure, PageHeader, Panel } from "../../../components/layout.tsx";
import { onlyWithdrawn } from "../../../components/only-withdrawn.tsx";
import { OrderLines } from "../../../components/order-lines.tsx";
import { OrderParts } from "../../../components/order-parts.tsx";
import { page } from "../../../components/page.tsx";
import { DayLink, EventLink, LineLink, OrderLink, RunLink } from "../../../components/references.tsx";
import { statementPanel } from "../../../components/statement-row.tsx";
import { Tag } from "../../../components/tag.tsx";
import { FileText } from "../../../components/text.tsx";
import { WithdrawnEvents } from "../../../components/withdrawn-events.tsx";
import { requiredText } from "../../../data/parameters.ts";
import { formatDay } from "../../../format.ts";
import { describeRow } from "../../../rules/row-words.ts";
import { SECTIONS } from "../../../sections.ts";

export const metadata: Metadata = { title: "Event" };

export default page(SECTIONS.ledger, async ({ db, actor, query }) => {
  const source = requiredText(query.source, "source");
  const filters = { source, event: requiredText(query.id, "event") };
  let event: LedgerEvent;
  try {
    event = await requireEvent(db, source, filters.event, actor);
  } catch (error) {
    return onlyWithdrawn(error, SECTIONS.ledger, `Event ${filters.event}`, filters);
  }
  const withdrawn = await readPage(db, LISTS.withdrawn, { ...filters, order: event.order_id });
  const { payload, winner } = event;
  const own = await requireSource(db, source);
  const { noun, meaning } = describeRow(own.settings, payload.statement, event.amount_cents);
  const wins = winner === event.event_id;
  return (
    <>
      <PageHeader
        parent={SECTIONS.ledger}
        title={
          <>
            Event <FileText>{event.event_id}</FileText>
          </>
        }
        tags={
          wins ? (
            <Tag tone="good">{meaning ? "stands" : "wins its order"}</Tag>
          ) : (
            <Tag tone="calm">outranked</Tag>
          )
        }
      >
        {meaning ?? "A statement of one order's whole state at one time. It never changes."}
      </PageHeader>
      <Columns>
        <Panel title="Origin">
          <Details
            items={{
              [noun]: <OrderLink source={source} id={event.order_id} />,
              "Outranked by": !wins && winner && <EventLink source={source} id={winner} />,
              Amount: formatMoney(event.amount_cents, event.currency),
              Day: meaning ? formatDay(event.day) : <DayLink day={event.day} source={source} />,
              Source: source,
              File: <LineLink {...event} />,
              "Added by": <RunLink run={event.run_id} />,
              "Payload hash": <code>{event.hash}</code>,
            }}
          />
        </Panel>
        <Panel
          title="Payload"
          note={`Each value in the one spelling that is hashed. Times are in UTC.${payload.details?.erased ? " Its other columns have been erased." : ""}${may(actor, "see_rows") ? "" : " Unmapped columns are not shown to a viewer."}`}
        >
          <Details
            items={[...namedValues({ ...payload, parts: undefined }, payload.details ?? {})].map(
              ([name, value]): [string, ReactNode] => [
                fieldsInWords(name),
                <code key={name}>
                  <FileText>{value}</FileText>
                </code>,
              ],
            )}
          />
          <JsonDisclosure summary="As JSON" value={payload} />
        </Panel>
      </Columns>
      {await statementPanel(event, own, payload)}
      {payload.parts && <OrderParts parts={payload.parts} currency={event.currency} />}
      {payload.details?.lines && <OrderLines lines={payload.details.lines} all="The JSON above" />}
      <WithdrawnEvents events={withdrawn} filters={filters} />
    </>
  );
});
