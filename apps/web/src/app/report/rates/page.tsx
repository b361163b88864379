import { LOAD_COLUMNS, PAIR_COLUMNS, readStoredRates } from "@countonce/pipeline/rates";
import { RATE_LOOK_BACK_DAYS } from "@countonce/pipeline-core";
import { plural } from "@countonce/pipeline-core/display";
import type { Metadata } from "next";
import { IfMay } from "../../../components/actor.tsx";
import { Empty, Footnote, PageHeader, PanelFooter } from "../../../components/layout.tsx";
import { allColumns } from "../../../components/list-columns.tsx";
import { page } from "../../../components/page.tsx";
import { byPlace, TablePanel } from "../../../components/table.tsx";
import { ViewTabs } from "../../../components/tabs.tsx";
import { RATES } from "../../../links.ts";
import { SECTIONS } from "../../../sections.ts";
import { VIEWS } from "../frame.tsx";
import { LoadRates } from "./load-rates.tsx";

export const metadata: Metadata = { title: "Rates" };

const LOADS_SHOWN = 20;

export default page(SECTIONS.report, async ({ db, query }) => {
  const { pairs, loads } = await readStoredRates(db);
  return (
    <>
      <PageHeader title={`${SECTIONS.report.title}: rates`}>
        The exchange rates that turn the report, the accounts and the journal into one currency.
      </PageHeader>
      <ViewTabs views={VIEWS} path={RATES} query={query} />
      <IfMay right="load_rates">
        <LoadRates />
      </IfMay>
      <TablePanel
        title="Stored rates"
        note={pairs.length > 0 && "One of the first currency buys that much of the second."}
        rows={pairs}
        keyOf={({ from, to }) => [from, to]}
        columns={allColumns(PAIR_COLUMNS)}
        empty={
          <Empty title="No rates are stored">
            <IfMay right="load_rates" otherwise="An admin can load a file of rates on this page.">
              Load a file of rates above.
            </IfMay>
          </Empty>
        }
      />
      {loads.length > 0 && (
        <TablePanel
          title="Loaded files"
          rows={loads.slice(0, LOADS_SHOWN)}
          keyOf={byPlace}
          columns={allColumns(LOAD_COLUMNS)}
        >
          {loads.length > LOADS_SHOWN && (
            <PanelFooter>
              These are the latest {LOADS_SHOWN} of {plural(loads.length, "file")}.
            </PanelFooter>
          )}
        </TablePanel>
      )}
      <Footnote>
        A day takes its own rate, or else the latest of the {RATE_LOOK_BACK_DAYS} days before. A rate also
        works backwards, or through one other currency, so the euro's rates convert US dollars to yen. A
        closed day keeps the rate that it had.
      </Footnote>
    </>
  );
});
