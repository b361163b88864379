import { readPayoutCounts, readSources } from "@countonce/db/reads";
import { LISTS, latestPayouts, type PayoutRow, parseFilters, readPage } from "@countonce/pipeline/lists";
import { reviewFindings } from "@countonce/pipeline/operations";
import { readOwed } from "@countonce/pipeline/payouts";
import { isBank, PAYOUT_EXPLANATIONS, postsFeesOrPayouts, SAMPLE_PAYMENTS } from "@countonce/pipeline-core";
import { formatMoneyChange } from "@countonce/pipeline-core/display";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Filters, GROUP_FIELDS } from "../../components/filters.tsx";
import { Empty, PageHeader, Panel } from "../../components/layout.tsx";
import { columnsOf } from "../../components/list-columns.tsx";
import { ListPanel } from "../../components/list-panel.tsx";
import { Notice } from "../../components/notice.tsx";
import { page } from "../../components/page.tsx";
import { PAYOUT_LABELS, PayoutTag } from "../../components/payout-state.tsx";
import { PayoutLink } from "../../components/references.tsx";
import { SampleNotice } from "../../components/sample-notice.tsx";
import { Tabs } from "../../components/tabs.tsx";
import { Dim, Link } from "../../components/text.tsx";
import { readTotalsSource } from "../../data/totals-source.ts";
import { formatDay } from "../../format.ts";
import { href, NEW_SOURCE } from "../../links.ts";
import { SECTIONS } from "../../sections.ts";
import { OwedPanel } from "./owed.tsx";

const { title, path } = SECTIONS.payouts;
export const metadata: Metadata = { title };

/** These have a tab even while no payout is in them. */
const USUAL_STATES = ["unbanked", "awaited", "banked"];

function AtBank({ banked_on, expected_by, difference_cents, currency }: PayoutRow): ReactNode {
  if (!banked_on) return <Dim>{expected_by ? `due by ${expected_by}` : "–"}</Dim>;
  return `${formatDay(banked_on)}${difference_cents ? `, ${formatMoneyChange(difference_cents, currency)}` : ""}`;
}

const COLUMNS = columnsOf<PayoutRow>(LISTS.payouts, {
  payout: (row) => <PayoutLink {...row} />,
  source: true,
  day: ({ day }) => formatDay(day),
  fees_cents: true,
  amount_cents: true,
  state: ({ state }) => <PayoutTag state={state} />,
  banked_on: (row) => <AtBank {...row} />,
});

function NothingYet({ provider }: { provider: string | undefined }): ReactNode {
  return (
    <Panel title="Payouts" flush>
      <Empty title="Nothing here yet">
        {provider ? (
          <>
            No loaded row of {provider} is in a payout.{" "}
            <Link href={href(SECTIONS.upload.path, { source: provider })}>Upload its statement</Link>.
          </>
        ) : (
          <>
            <Link href={NEW_SOURCE}>Add a source</Link> from a payment provider's statement, such as Stripe's
            balance history or Shopify Payments' transactions. Then add one from your bank statement, to see
            that each payout arrived.
          </>
        )}
      </Empty>
    </Panel>
  );
}

export default page(SECTIONS.payouts, async ({ db, query }) => {
  await reviewFindings(db);
  const [sources, shown] = await Promise.all([readSources(db), readTotalsSource(db, query, SAMPLE_PAYMENTS)]);
  const source = query.source ?? sources.find(({ name }) => name === shown)?.name;
  const filters = { ...query, source };
  const parsed = await parseFilters(db, LISTS.payouts.filters, filters);
  const [payouts, counts, owed] = await Promise.all([
    readPage(db, latestPayouts, filters, { after: query.after }),
    readPayoutCounts(db, parsed),
    readOwed(db, { source, to: query.to }),
  ]);
  const providers = sources.filter(({ settings }) => postsFeesOrPayouts({ ...settings, posts: true }));
  const header = (
    <>
      <PageHeader title={title}>
        What each payment provider paid out, and whether it reached the bank.
      </PageHeader>
      <SampleNotice source={source} />
    </>
  );
  const all = counts.reduce((sum, { count }) => sum + count, 0);
  const owedPanel = (
    <OwedPanel
      owed={owed.filter(({ currency }) => currency === (parsed.currency ?? currency))}
      to={parsed.to}
    />
  );
  if (all === 0 && Object.keys(query).length === 0)
    return (
      <>
        {header}
        {owedPanel}
        <NothingYet provider={providers.find(({ is_sample }) => !is_sample)?.name} />
      </>
    );

  const countOf = (wanted: string): number => counts.find(({ state }) => state === wanted)?.count ?? 0;
  const tab = (label: string, count: number, state?: string) => ({
    label,
    count,
    href: href(path, { ...query, state, after: null }),
    current: state === query.state,
  });
  const place = { path, query, list: LISTS.payouts };
  return (
    <>
      {header}
      <Filters
        {...place}
        fields={[
          { name: "payout", label: "Payout id", type: "search" },
          {
            name: "source",
            label: "Provider",
            type: "select",
            unset: query.source ? "All" : (source ?? "All"),
            options: providers.map(({ name }) => name),
          },
          ...GROUP_FIELDS.filter(({ name }) => name !== "channel"),
          { name: "state", type: "hidden" },
        ]}
      />
      {owedPanel}
      {countOf("unchecked") > 0 &&
        !sources.some(({ is_sample, settings }) => !is_sample && isBank(settings)) && (
          <Notice tone="calm" title="No bank statement is loaded">
            <p>
              <Link href={NEW_SOURCE}>Add a source</Link> from one, as OFX, CAMT.053 or CSV, to see that each
              payout arrived.
            </p>
          </Notice>
        )}
      <Tabs
        label="States"
        tabs={[
          tab("all", all),
          ...Object.entries(PAYOUT_LABELS)
            .filter(([state]) => USUAL_STATES.includes(state) || countOf(state) > 0 || state === query.state)
            .map(([state, { label }]) => tab(label, countOf(state), state)),
        ]}
      />
      <ListPanel
        {...place}
        filters={filters}
        title="Payouts, newest first"
        note={parsed.state && PAYOUT_EXPLANATIONS[parsed.state]}
        page={payouts}
        columns={COLUMNS}
      />
    </>
  );
});
