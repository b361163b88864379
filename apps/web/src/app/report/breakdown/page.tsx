import { readSources } from "@countonce/db/reads";
import { readDoubts } from "@countonce/pipeline/attention";
import { readBreakdown } from "@countonce/pipeline/report";
import { postsFeesOrPayouts } from "@countonce/pipeline-core";
import { formatMoney } from "@countonce/pipeline-core/display";
import type { Metadata } from "next";
import { Doubts } from "../../../components/doubts.tsx";
import { Columns, Empty, Footnote, Panel, PanelFooter, Stack } from "../../../components/layout.tsx";
import { page } from "../../../components/page.tsx";
import { Link } from "../../../components/text.tsx";
import { BREAKDOWN, href } from "../../../links.ts";
import { SECTIONS } from "../../../sections.ts";
import { ReportFilters } from "../controls.tsx";
import { MissingRate, readConverted } from "../conversion.tsx";
import { isClosed, NothingSold, Notices, ReportHeader, SaveButtons } from "../frame.tsx";
import { entriesHref, filtersOf, readView } from "../view.ts";
import { LinesTable } from "./lines-table.tsx";

export const metadata: Metadata = { title: "Breakdown" };

export default page(SECTIONS.report, async ({ db, query }) => {
  const view = await readView(db, query);
  const asked = { ...view.report, by: null, per: [] };
  const filters = filtersOf(asked);
  const [{ figures, report, whyNot }, doubts, form, sources] = await Promise.all([
    readConverted(asked, (own) => readBreakdown(db, own)),
    readDoubts(db, filters, "accounts"),
    ReportFilters({ path: BREAKDOWN, view, query }),
    readSources(db),
  ]);
  const { report: whole, currencies, sales, takings, settled, giftCards, missingRates } = figures;
  const ofAll = { ...filters, of: "all" };
  const providers = sources.filter(
    ({ settings }) =>
      report.source && settings.against?.source === report.source && postsFeesOrPayouts(settings),
  );
  const table = { report, currencies };
  const isFiltered = Boolean(report.channel) || Object.keys(report.where).length > 0;
  // A converted balance can also be below zero because the rate moved.
  const isOverspent = !report.in && giftCards.at(-1)?.cents.some((cents) => cents !== null && cents < 0n);
  return (
    <>
      <ReportHeader path={BREAKDOWN} view={view} query={query} whole={whole}>
        What the sales were made of, and how they were paid.
      </ReportHeader>
      {form}
      <MissingRate
        title={`These figures cannot be shown in ${asked.in}, so they are in their own currencies`}
        message={whyNot}
        query={query}
        filters={ofAll}
      />
      <MissingRate
        title={`Fees and payouts cannot be shown in ${asked.in}`}
        message={missingRates.settled}
        query={query}
        filters={ofAll}
      />
      <MissingRate
        title={`The gift cards' balances cannot be shown in ${asked.in}`}
        message={missingRates.balances}
        query={query}
        filters={{ ...filters, from: undefined, account: "gift_card" }}
      />
      {!isClosed(whole) && <Doubts doubts={doubts} />}
      <Columns>
        <Stack>
          <Panel
            title="From gross to net"
            note="Each bold line adds up the lines above it."
            aside={
              sales.length > 0 && !missingRates.settled && <SaveButtons name="accounts" report={report} />
            }
            flush
          >
            {sales.length > 0 ? (
              <LinesTable {...table} label="From gross to net" heading="Account" lines={sales} />
            ) : (
              <NothingSold view={view} />
            )}
            {whole.rows
              .filter(({ adjustments_cents }) => adjustments_cents !== 0n)
              .map((row) => (
                <PanelFooter key={row.currency}>
                  <span>
                    Net includes{" "}
                    <Link href={entriesHref(report, row, { kind: "adjustment" })}>
                      {formatMoney(row.adjustments_cents, row.currency)}
                    </Link>{" "}
                    of adjustments to closed days. Each is in the lines that it changed.
                  </span>
                </PanelFooter>
              ))}
          </Panel>
        </Stack>
        <Stack>
          {sales.length > 0 && (
            <Panel title="Takings by tender" note="Less what was paid back." flush>
              {takings.length > 0 ? (
                <LinesTable {...table} label="Takings by tender" heading="Tender" lines={takings} />
              ) : (
                <Empty title="No tender is known">
                  If your files say how each order was paid, choose that column under{" "}
                  <Link href={SECTIONS.sources.path}>Sources</Link>.
                </Empty>
              )}
              {takings.some(({ entries }) => entries?.account === "mixed_orders") && (
                <PanelFooter>
                  A tender pays for a whole order. In a mixed order, only some lines pass the filters.
                </PanelFooter>
              )}
            </Panel>
          )}
          {settled.length + providers.length > 0 && (
            <Panel
              title="Fees and payouts"
              note="What providers kept and paid out, and what that leaves of each tender."
              flush
            >
              {settled.length > 0 && (
                <>
                  <LinesTable {...table} label="Fees and payouts" heading="Account" lines={settled} />
                  <PanelFooter>
                    <span>
                      A tender is below zero if its provider paid out earlier sales.{" "}
                      <Link href={href(SECTIONS.payouts.path, { source: report.source, to: report.to })}>
                        See what each still owes
                      </Link>
                    </span>
                  </PanelFooter>
                </>
              )}
              {providers.map(({ name }) => (
                <PanelFooter key={name}>
                  <span>
                    Those of {name} are in{" "}
                    <Link
                      href={href(BREAKDOWN, { source: name, from: report.from, to: report.to, in: asked.in })}
                    >
                      its own breakdown
                    </Link>
                    .
                  </span>
                </PanelFooter>
              ))}
            </Panel>
          )}
          {giftCards.length > 0 && (
            <Panel
              title="Gift cards"
              note={!report.in && "The balance is what you owe on cards not yet spent."}
              flush
            >
              <LinesTable {...table} label="Gift cards" heading="Gift cards" lines={giftCards} />
              {report.in && (
                <PanelFooter>
                  Each card counts at the rate of the day on which it was sold or spent. What you owe is the
                  balance in the card's own currency.
                </PanelFooter>
              )}
              {(isFiltered || isOverspent) && (
                <PanelFooter>
                  {isFiltered
                    ? "This counts only what passes the filters. A card may have been sold or spent elsewhere."
                    : "More was spent than sold. Some cards were sold before the first file, or no source says that they were sold."}
                </PanelFooter>
              )}
            </Panel>
          )}
        </Stack>
      </Columns>
      <Notices
        whole={whole}
        filters={ofAll}
        rounding="Each line is rounded by itself. Any cents that this leaves over are under Rounding in conversion."
      />
      <Footnote>
        Gross sales are before discounts, and without tax where that is known. A refund of a whole order also
        takes back its discount, shipping and tip. Excel and CSV give the accounts, with debits above zero and
        credits, such as sales, below.
      </Footnote>
    </>
  );
});
