import { LISTS, readPage } from "@countonce/pipeline/lists";
import { parseReportQuery, readReportIn, readTogether } from "@countonce/pipeline/report";
import { formatMoney } from "@countonce/pipeline-core/display";
import type { Metadata } from "next";
import { entryColumns } from "../../../components/entry-columns.tsx";
import { Filters, GROUP_FIELDS, sourceField } from "../../../components/filters.tsx";
import { PageHeader } from "../../../components/layout.tsx";
import { ListPanel } from "../../../components/list-panel.tsx";
import { page } from "../../../components/page.tsx";
import { Tabs } from "../../../components/tabs.tsx";
import { database } from "../../../data/database.ts";
import type { Query } from "../../../data/parameters.ts";
import { ENTRIES, href } from "../../../links.ts";
import { SECTIONS } from "../../../sections.ts";

export const metadata: Metadata = { title: "Entries" };

const VIEWS = { all: undefined, sales: "sale", refunds: "refund", adjustments: "adjustment" };

/** The report's figure that the entries add up to, unless a filter is set that the report lacks. */
async function describeSum({ kind, order, run, ...filters }: Query): Promise<string | null> {
  if (order || run) return null;
  const [{ rows }] = await readTogether(database(), readReportIn, [
    { ...(await parseReportQuery(database(), filters)), by: null, per: [] },
  ]);
  const sums = rows.map((row) => {
    const cents = { sale: row.sales_cents, refund: -row.refunds_cents, adjustment: row.adjustments_cents }[
      kind ?? ""
    ];
    return formatMoney(cents ?? row.net_cents, row.currency);
  });
  return sums.length > 0 ? `Together they come to ${sums.join(" and ")}.` : null;
}

export default page(SECTIONS.report, async ({ db, query }) => {
  const [entries, sum] = await Promise.all([
    readPage(db, LISTS.entries, query, { after: query.after }),
    describeSum(query),
  ]);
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
      <PageHeader parent={SECTIONS.report} title="Entries">
        The sales, refunds and adjustments behind the report.
        {values.length > 0 && ` Each has only its lines with ${values.join(" and ")}.`}
      </PageHeader>
      <Tabs
        label="Views"
        tabs={Object.entries(VIEWS).map(([label, kind]) => ({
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
          { name: "match_case", type: "hidden" },
        ]}
      />
      <ListPanel
        {...place}
        title="Entries, oldest day first"
        note={sum}
        page={entries}
        columns={entryColumns(entries.rows)}
      />
    </>
  );
});
