import { requireSource } from "@countonce/db/reads";
import { LISTS, type RowOfPayout, readPage } from "@countonce/pipeline/lists";
import { reviewFindings } from "@countonce/pipeline/operations";
import { type PayoutDetail, readPayout } from "@countonce/pipeline/payouts";
import { tracePayout } from "@countonce/pipeline/trace";
import { PAYOUT_PARTS } from "@countonce/pipeline-core";
import { formatCount, formatMoney } from "@countonce/pipeline-core/display";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { inTheBooks } from "../../../components/in-the-books.tsx";
import { Columns, PageHeader, PanelFooter, Stack } from "../../../components/layout.tsx";
import { columnsOf } from "../../../components/list-columns.tsx";
import { ListPanel } from "../../../components/list-panel.tsx";
import { page } from "../../../components/page.tsx";
import { PayoutTag } from "../../../components/payout-state.tsx";
import { OrderLink } from "../../../components/references.tsx";
import { ReferenceLink } from "../../../components/statement-row.tsx";
import { byPlace, TablePanel } from "../../../components/table.tsx";
import { FileText } from "../../../components/text.tsx";
import { requiredText } from "../../../data/parameters.ts";
import { formatDay } from "../../../format.ts";
import { PAYOUT } from "../../../links.ts";
import { ROW_NOUNS } from "../../../rules/row-words.ts";
import { SECTIONS } from "../../../sections.ts";
import { AtTheBank, NearLines } from "./bank.tsx";

export const metadata: Metadata = { title: "Payout" };

function Parts({ parts, amount_cents, currency }: PayoutDetail): ReactNode {
  const total = { label: "Payout", rows: 0, amount_cents };
  return (
    <TablePanel
      title="From gross to deposit"
      rows={[...parts.map((own) => ({ ...own, label: PAYOUT_PARTS[own.part] })), total]}
      keyOf={byPlace}
      sums={(row) => (row === total ? "total" : undefined)}
      columns={[
        { label: "Made of", cell: ({ label }) => label },
        { label: "Rows", layout: "number", cell: ({ rows }) => rows > 0 && formatCount(rows) },
        { label: "Amount", layout: "number", cell: (row) => formatMoney(row.amount_cents, currency) },
      ]}
    >
      {parts.some(({ part }) => part === "unexplained") && (
        <PanelFooter>
          The provider states this payout in a row of its own. Its other rows may be in a statement that is
          not loaded, or may not name their payout.
        </PanelFooter>
      )}
    </TablePanel>
  );
}

export default page(SECTIONS.payouts, async ({ db, query }) => {
  await reviewFindings(db);
  const detail = await readPayout(db, { ...query, payout: requiredText(query.payout, "payout") });
  const { payout, currency, day, amount_cents, state } = detail;
  const filters = { source: detail.source, payout, currency };
  const [source, rows] = await Promise.all([
    requireSource(db, detail.source),
    readPage(db, LISTS.payout_rows, filters, { after: query.after }),
  ]);
  const columns = columnsOf<RowOfPayout>(LISTS.payout_rows, {
    order_id: ({ order_id }) => <OrderLink source={source.name} id={order_id} />,
    day: (row) => formatDay(row.day),
    type: ({ type }) => ROW_NOUNS[type],
    ...(rows.rows.some(({ reference }) => reference) && {
      reference: ({ reference }) => reference && <ReferenceLink source={source} reference={reference} />,
    }),
    amount_cents: true,
    fee_cents: true,
    ...(rows.rows.some(({ withheld_cents }) => withheld_cents) && { withheld_cents: true }),
    net_cents: true,
  });
  return (
    <>
      <PageHeader
        parent={SECTIONS.payouts}
        title={
          <>
            Payout <FileText>{payout}</FileText>
          </>
        }
        tags={<PayoutTag state={state} />}
      >
        {formatMoney(amount_cents, currency)} from {source.name}, on {formatDay(day)}.
      </PageHeader>
      <Columns>
        <Stack>
          <Parts {...detail} />
        </Stack>
        <Stack>
          <AtTheBank detail={detail} />
        </Stack>
      </Columns>
      {(detail.near_lines.length > 0 || state === "unbanked") && <NearLines detail={detail} />}
      {await inTheBooks(source, tracePayout(db, source, detail))}
      <ListPanel
        path={PAYOUT}
        query={query}
        filters={filters}
        list={LISTS.payout_rows}
        title="Its rows"
        page={rows}
        columns={columns}
      />
    </>
  );
});
