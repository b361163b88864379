import { LISTS, readPage } from "@countonce/pipeline/lists";
import { parseReportQuery, readAccountsIn, readReportIn, readTogether } from "@countonce/pipeline/report";
import { type EntriesOf, figureNamed, formatMoney, sumOfFigure } from "@countonce/pipeline-core/display";
import type { Metadata } from "next";
import { entryColumns } from "../../../components/entry-columns.tsx";
import { Filters, GROUP_FIELDS, sourceField } from "../../../components/filters.tsx";
import { Footnote, PageHeader } from "../../../components/layout.tsx";
import { ListPanel } from "../../../components/list-panel.tsx";
import { outsideFilters } from "../../../components/outside-filters.tsx";
import { page } from "../../../components/page.tsx";
import { Tabs } from "../../../components/tabs.tsx";
import { FileText } from "../../../components/text.tsx";
import { database } from "../../../data/database.ts";
import type { Query } from "../../../data/parameters.ts";
import { ENTRIES, href } from "../../../links.ts";
import { SECTIONS } from "../../../sections.ts";
import { OwnCurrencies } from "../conversion.tsx";

export const metadata: Metadata = { title: "Entries" };

const VIEWS = { all: undefined, sales: "sale", refunds: "refund", adjustments: "adjustment" };
const VIEWS_OF_PROVIDERS = { all: undefined, adjustments: "adjustment" };

/** In each currency, the figure that the entries add up to. None if a filter is set that the report or the accounts lack. */
async function readSums({ kind, account, of, order, run, ...filters }: Query): Promise<string[]> {
  if (order || run || (kind && account)) return [];
  const whole = {
    ...(await parseReportQuery(database(), filters)),
    in: undefined,
    by: null,
    per: [],
    keepsSpentCardsApart: true,
    skipsEarlierDays: true,
  };
  if (account) {
    const figure = figureNamed(account);
    const posted = { ...whole, of: (of as EntriesOf | undefined) ?? figure.of ?? "orders" };
    const [{ rows }] = await readTogether(database(), readAccountsIn, [posted]);
    return [...new Set(rows.map(({ currency }) => currency))].sort().flatMap((currency) => {
      const cents = sumOfFigure(figure, rows, currency);
      return cents === 0n ? [] : formatMoney(cents, currency);
    });
  }
  const [{ rows }] = await readTogether(database(), readReportIn, [whole]);
  return rows.map((row) => {
    const cents = { sale: row.sales_cents, refund: -row.refunds_cents, adjustment: row.adjustments_cents }[
      kind ?? ""
    ];
    return formatMoney(cents ?? row.net_cents, row.currency);
  });
}

export default page(SECTIONS.report, async ({ db, query }) => {
  const [entries, sums] = await Promise.all([
    readPage(db, LISTS.entries, query, { after: query.after }),
    readSums(query),
  ]);
  const figure = query.account ? figureNamed(query.account) : undefined;
  const views = figure?.of === "providers" ? VIEWS_OF_PROVIDERS : VIEWS;
  const place = { path: ENTRIES, query, list: LISTS.entries };
  const where = new URLSearchParams(query.where);
  const values = [...new Set(where.keys())].map((name) =>
    where
      .getAll(name)
      .map((value) => (value ? `${name} ${value}` : `no ${name}`))
      .join(" or "),
  );
  return (
    <>
      <PageHeader
        parent={SECTIONS.report}
        title={
          figure ? (
            <>
              Entries: <FileText>{figure.label}</FileText>
            </>
          ) : (
            "Entries"
          )
        }
      >
        {figure
          ? "Each amount is what that entry adds to this figure."
          : "The sales, refunds and adjustments behind the report."}
        {values.length > 0 && ` Each has only its lines with ${values.join(" and ")}.`}
      </PageHeader>
      <Tabs
        label="Views"
        tabs={Object.entries(views).map(([label, kind]) => ({
          label,
          href: href(ENTRIES, { ...query, kind, after: null }),
          current: kind === query.kind,
        }))}
      />
      <Filters
        {...place}
        fields={[
          { name: "order", label: "Order id", type: "search" },
          await sourceField("All sales"),
          ...GROUP_FIELDS,
          { name: "kind", type: "hidden" },
          { name: "of", type: "hidden" },
          { name: "match_case", type: "hidden" },
          { name: "in", type: "hidden" },
        ]}
      />
      <OwnCurrencies query={query} />
      <ListPanel
        {...place}
        title="Entries, oldest day first"
        note={sums.length > 0 && `Together they come to ${sums.join(" and ")}.`}
        page={entries}
        empty={entries.rows.length === 0 && (await outsideFilters("orders", query))}
        columns={entryColumns(entries.rows, figure)}
      />
      {figure && (
        <Footnote>
          In the export this amount is in the column <code>posted_cents</code>, with debits above zero and
          credits, such as sales, below.
        </Footnote>
      )}
    </>
  );
});
