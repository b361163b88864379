import { RATE_COLUMNS, type RateBehind, readRatesOfFigure } from "@countonce/pipeline/rates";
import { figureNamed, plural } from "@countonce/pipeline-core/display";
import type { Metadata } from "next";
import { Empty, Footnote, PageHeader } from "../../../../components/layout.tsx";
import { columnsOf } from "../../../../components/list-columns.tsx";
import { Pager } from "../../../../components/list-panel.tsx";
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
  return [...new Set(missing.map(({ currency }) => currency))]
    .sort()
    .map((currency) => {
      const days = missing.filter((one) => one.currency === currency).map(({ day }) => day);
      const when =
        days.length > 1 ? `${plural(days.length, "day")} from ${days[0]} to ${days.at(-1)}` : days[0];
      return `${currency} has none for ${when}.`;
    })
    .join("\n");
}

export default page(SECTIONS.report, async ({ db, query }) => {
  const rates = await readRatesOfFigure(db, query);
  const missing = rates.filter(({ rate }) => rate === null);
  const start = Math.max(Number.parseInt(query.after ?? "", 10) || 0, 0);
  const end = start + RATES_SHOWN;
  const rows = [...missing, ...rates.filter(({ rate }) => rate !== null)].slice(start, end);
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
        note={rows.length > 0 && "One of the first currency buys that much of the second."}
        rows={rows}
        keyOf={({ day, currency }) => [day, currency]}
        columns={columnsOf(
          { columns: RATE_COLUMNS },
          {
            day: true,
            currency: true,
            in: true,
            rate: ({ rate }) => rate ?? <Tag tone="warn">missing</Tag>,
            rate_day: true,
            through: true,
          },
        )}
        empty={<Empty title="No rate is needed">Nothing in these figures is in another currency.</Empty>}
      >
        <Pager
          path={RATES_USED}
          query={query}
          page={{ rows, next: end < rates.length ? String(end) : null }}
        />
      </TablePanel>
      <Footnote>
        A day with no rate of its own, such as a Sunday, takes the latest before it. An adjustment takes the
        rate of the day that it corrects. Rates are shown to ten digits, and the conversion itself is exact.
      </Footnote>
    </>
  );
});
