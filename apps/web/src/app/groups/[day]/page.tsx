import { readDayHistory, readMovedOrders } from "@countonce/db/reads";
import { readDoubts } from "@countonce/pipeline/attention";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { formatMoney, GRAIN_NOTE, plural } from "@countonce/pipeline-core/display";
import type { Metadata } from "next";
import { Doubts } from "../../../components/doubts.tsx";
import { CHANGE_COLUMNS, groupColumns } from "../../../components/group-columns.tsx";
import { Empty, Footnote, PageHeader } from "../../../components/layout.tsx";
import { ListPanel, Pager, rowsBefore } from "../../../components/list-panel.tsx";
import { type PageProps, page } from "../../../components/page.tsx";
import { SampleNotice } from "../../../components/sample-notice.tsx";
import { TablePanel } from "../../../components/table.tsx";
import { Tag } from "../../../components/tag.tsx";
import { calendarDay } from "../../../data/parameters.ts";
import { readTotalsSource } from "../../../data/totals-source.ts";
import { weekdayOf } from "../../../format.ts";
import { links } from "../../../links.ts";
import { foldHistory } from "../../../rules/fold-history.ts";
import { SECTIONS } from "../../../sections.ts";
import { AgainstReport } from "../against-report.tsx";
import { History } from "./history.tsx";
import { MovedOrders } from "./moved-orders.tsx";

const ORDERS_SHOWN = 25;

export async function generateMetadata({ params }: PageProps<{ day: string }>): Promise<Metadata> {
  return { title: (await params).day };
}

export default page<{ day: string }>(SECTIONS.groups, async ({ db, query, ...params }) => {
  const day = calendarDay(params.day);
  const source = await readTotalsSource(db, query);
  const filters = { source, from: day, to: day };
  const groups = await readPage(db, LISTS.groups, filters, { after: query.after });
  const [history, doubts] = await Promise.all([readDayHistory(db, day, source), readDoubts(db, filters)]);
  const chosen = history.find(({ run_id }) => String(run_id) === query.run) ?? history[0];
  const offset = rowsBefore(query.orders_after, ORDERS_SHOWN);
  const [moved, byChannel] = chosen
    ? await Promise.all([
        readMovedOrders(db, chosen.run_id, day, { limit: ORDERS_SHOWN, offset }),
        readPage(
          db,
          LISTS.changes,
          { run: String(chosen.run_id), from: day, to: day, all_sources: !source },
          { after: query.channels_after },
        ),
      ])
    : [];
  const place = { path: links.day(day), query: { ...query, run: chosen && String(chosen.run_id) } };
  const totals = history.filter(
    (entry) => entry === history.find(({ currency }) => currency === entry.currency),
  );
  const sentences = totals
    .filter((now) => now.orders_after > 0)
    .map(
      (now) =>
        `${formatMoney(now.amount_cents_after, now.currency)} from ${plural(now.orders_after, "order")}`,
    );
  const sums = totals.map(({ currency, amount_cents_after }) => ({
    currency,
    from: day,
    to: day,
    amountCents: amount_cents_after,
  }));
  const revised = history.some((entry) => entry.revised);
  return (
    <>
      <PageHeader
        parent={SECTIONS.groups}
        title={`${weekdayOf(day)} ${day}`}
        tags={revised && <Tag tone="warn">revised</Tag>}
      >
        {source ?? "All sources"}: {sentences.join(", and ") || "no order counts on this day"}.
      </PageHeader>
      <SampleNotice source={source} />
      <Doubts doubts={doubts} />
      {await AgainstReport({ db, filters, totals: sums })}
      {chosen && moved && byChannel && (
        <>
          <History
            history={foldHistory(history, query.run ? chosen.run_id : undefined)}
            chosen={chosen.run_id}
            source={source}
          />
          <TablePanel
            title={`What run ${chosen.run_id} changed in each channel`}
            label="Change by channel"
            columns={CHANGE_COLUMNS.slice(1)}
            rows={byChannel.rows}
            empty={
              <Empty title="Its corrections cancel out">Each channel has the total that it had before.</Empty>
            }
            keyOf={LISTS.changes.positionOf}
          >
            <Pager {...place} name="channels_after" page={byChannel} />
          </TablePanel>
          <MovedOrders run={chosen} day={day} {...moved}>
            <Pager
              {...place}
              name="orders_after"
              page={{
                rows: moved.orders,
                next: offset + ORDERS_SHOWN < moved.count ? String(offset + ORDERS_SHOWN) : null,
              }}
            />
          </MovedOrders>
        </>
      )}
      <ListPanel
        title="Groups as they stand"
        path={links.day(day)}
        query={groups.rows.length > 0 ? query : {}}
        filters={filters}
        list={{ ...LISTS.groups, whenEmpty: "No placed or completed order has this day." }}
        page={groups}
        columns={groupColumns(source)}
      />
      <Footnote>{GRAIN_NOTE}</Footnote>
    </>
  );
});
