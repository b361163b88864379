import { RATE_COLUMNS, type RateBehind, readRatesOfFigure } from "@countonce/pipeline/rates";
import { groupBy } from "@countonce/pipeline-core";
import { figureNamed, plural } from "@countonce/pipeline-core/display";
import type { Metadata } from "next";
import { Empty, Footnote, PageHeader } from "../../../../components/layout.tsx";
import { allColumns } from "../../../../components/list-columns.tsx";
import { Pager, pageOf } from "../../../../components/list-panel.tsx";
import { page } from "../../../../components/page.tsx";
import { TablePanel } from "../../../../components/table.tsx";
import { Tag } from "../../../../components/tag.tsx";
import { FileText } from "../../../../components/text.tsx";
import { RATES_USED } from "../../../../links.ts";
import { SECTIONS } from "../../../../sections.ts";
import { MissingRate } from "../../conversion.tsx";

export const metadata: Metadata = { title: "Rates used" };

const RATES_SHOWN = 100;
const KINDS: Record<string, string> = { sale: "Sales", refund: "Refunds", adjustment: "Adjustments" };

/** A sentence for each currency. */
function describeMissing(missing: RateBehind[]): string {
  return [...groupBy(missing, ({ currency }) => currency)]
    .map(([currency, own]) => {
      const days = own.map(({ day }) => day);
      const when =
        days.length > 1 ? `${plural(days.length, "day")} from ${days[0]} to ${days.at(-1)}` : days[0];
      return `${currency} has none for ${when}.`;
    })
    .sort()
    .join("\n");
}

export default page(SECTIONS.report, async ({ db, query }) => {
  const rates = await readRatesOfFigure(db, query);
  const missing = rates.filter(({ rate }) => rate === null);
  const shown = pageOf([...missing, ...rates.filter(({ rate }) => rate !== null)], query, RATES_SHOWN);
  const figure = query.account ? figureNamed(query.account).label : KINDS[query.kind ?? ""];
  const { from, to, source, channel, currency, where, in: into } = query;
  return (
    <>
      <PageHeader
        parent={SECTIONS.report}
        title={
          <>
            Rates used
            {figure && (
              <>
                : <FileText>{figure}</FileText>
              </>
            )}
          </>
        }
      >
        The rates behind the figures in {into}
        {from && ` from ${from}`}
        {to && ` up to ${to}`}. Only the days and currencies that they hold are listed.
      </PageHeader>
      <MissingRate
        title="Some days lack a rate"
        message={describeMissing(missing)}
        query={{ from, to, source, channel, currency, where, in: into }}
      />
      <TablePanel
        title="Rates by day"
        note={rates.length > 0 && "One of the first currency buys that much of the second."}
        rows={shown.rows}
        keyOf={({ day, currency }) => [day, currency]}
        columns={allColumns(RATE_COLUMNS, { rate: ({ rate }) => rate ?? <Tag tone="warn">missing</Tag> })}
        empty={<Empty title="No rate is needed">Nothing in these figures is in another currency.</Empty>}
      >
        <Pager path={RATES_USED} query={query} page={shown} />
      </TablePanel>
      <Footnote>
        A day with no rate of its own, such as a Sunday, takes the latest before it. An adjustment takes the
        rate of the day that it corrects. Rates are shown to ten digits, and the conversion itself is exact.
      </Footnote>
    </>
  );
});
