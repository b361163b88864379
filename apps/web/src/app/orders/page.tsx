import { LISTS, readPage } from "@countonce/pipeline/lists";
import { EVENT_STATUSES, formatMoney, GRAIN_NOTE, isCounted, plural } from "@countonce/pipeline-core/display";
import type { Metadata } from "next";
import { Filters, GROUP_FIELDS, sourceField } from "../../components/filters.tsx";
import { Footnote, PageHeader } from "../../components/layout.tsx";
import { columnsOf } from "../../components/list-columns.tsx";
import { ListPanel } from "../../components/list-panel.tsx";
import { outsideFilters } from "../../components/outside-filters.tsx";
import { page } from "../../components/page.tsx";
import { EventLink, OrderLink } from "../../components/references.tsx";
import { Tabs } from "../../components/tabs.tsx";
import { Tag } from "../../components/tag.tsx";
import { Dim } from "../../components/text.tsx";
import { EventTime } from "../../components/time.tsx";
import { database } from "../../data/database.ts";
import type { Query } from "../../data/parameters.ts";
import { href } from "../../links.ts";
import { SECTIONS } from "../../sections.ts";
import { otherResults } from "./search-results.tsx";

const { title, path } = SECTIONS.orders;
export const metadata: Metadata = { title };

const COLUMNS = columnsOf(LISTS.orders, {
  order_id: (order) => (
    <>
      <OrderLink source={order.source} id={order.order_id} /> {order.tied && <Tag tone="warn">tied</Tag>}
    </>
  ),
  source: true,
  day: true,
  channel: true,
  status: ({ status }) => (isCounted(status) ? status : <Dim>{status}, not counted</Dim>),
  amount_cents: true,
  event_id: (order) => <EventLink source={order.source} id={order.event_id} />,
  updated_at: ({ updated_at }) => (updated_at ? <EventTime at={updated_at} /> : <Dim>–</Dim>),
});

/** Says which total the orders add up to, if the filters pick out exactly one daily group. */
async function describeTotal(query: Query): Promise<string | null> {
  const { counted, from, to, channel, currency, order, status, tied } = query;
  if (counted !== "true" || !from || from !== to || !channel || !currency || order || status || tied)
    return null;
  const [total] = (await readPage(database(), LISTS.totals, { ...query }, { limit: 1 })).rows;
  return total
    ? `This daily group is ${formatMoney(total.amount_cents, total.currency)}, from ${plural(total.orders, "order")}.`
    : null;
}

export default page(SECTIONS.orders, async ({ db, query }) => {
  const [orders, total] = await Promise.all([
    readPage(db, LISTS.orders, query, { after: query.after }),
    describeTotal(query),
  ]);
  const isFound = orders.rows.length > 0;
  const hidden = !isFound && (await outsideFilters("orders", query));
  const place = { path, query, list: LISTS.orders };
  const view = (only: Query): string =>
    href(path, { ...query, counted: null, tied: null, after: null, ...only });
  return (
    <>
      <PageHeader title={title}>Each order once, as its latest statement has it.</PageHeader>
      <Tabs
        label="Views"
        tabs={[
          { label: "all", href: view({}), current: !query.counted && !query.tied },
          { label: "in the totals", href: view({ counted: "true" }), current: Boolean(query.counted) },
          { label: "tied revisions", href: view({ tied: "true" }), current: Boolean(query.tied) },
        ]}
      />
      <Filters
        {...place}
        fields={[
          { name: "order", label: "Order id", type: "search" },
          await sourceField(query.counted ? "All but the sample" : "All"),
          ...GROUP_FIELDS,
          { name: "status", label: "Status", type: "select", unset: "All", options: EVENT_STATUSES },
          { name: "counted", type: "hidden" },
          { name: "tied", type: "hidden" },
        ]}
      />
      <ListPanel
        {...place}
        title="Orders, newest day first"
        note={total}
        page={orders}
        empty={hidden}
        columns={COLUMNS}
      />
      {query.order?.trim() &&
        (await otherResults(
          query.order.trim(),
          isFound ? query.source : undefined,
          isFound || Boolean(hidden),
        ))}
      <Footnote>{GRAIN_NOTE}</Footnote>
    </>
  );
});
