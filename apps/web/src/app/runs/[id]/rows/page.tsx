import { LISTS, readPage } from "@countonce/pipeline/lists";
import type { Metadata } from "next";
import { columnsOf } from "../../../../components/list-columns.tsx";
import { ListPanel } from "../../../../components/list-panel.tsx";
import { page } from "../../../../components/page.tsx";
import { EventLink, LineLink, OrderLink, RunLink } from "../../../../components/references.tsx";
import { Tabs } from "../../../../components/tabs.tsx";
import { Link } from "../../../../components/text.tsx";
import { requireRunAt } from "../../../../data/run-batch.ts";
import { links, outcomeLink } from "../../../../links.ts";
import { OUTCOME_NAMES, OUTCOMES, type Outcome } from "../../../../outcomes.ts";
import { SECTIONS } from "../../../../sections.ts";
import { SubpageHeader } from "../subpage-header.tsx";

export const metadata: Metadata = { title: "Rows" };

export default page<{ id: string }>(SECTIONS.runs, async ({ db, query, id }) => {
  const { outcome = "ignored", after } = query;
  const { summary } = await requireRunAt(id);
  const { run_id, source } = summary;
  const rows = await readPage(db, LISTS.rows, { run: id, outcome }, { after });
  const columns = columnsOf(LISTS.rows, {
    line: ({ line }) => <Link href={links.line(run_id, line)}>line {line}</Link>,
    ...(outcome !== "filtered" && {
      event_id: (row) => row.event_id && <EventLink source={source} id={row.event_id} />,
      order_id: (row) => row.order_id && <OrderLink source={source} id={row.order_id} />,
      ledger_run_id: (row) => row.ledger_run_id && <RunLink run={row.ledger_run_id} />,
      ledger_file_name: ({ ledger_run_id: run, ledger_file_name: name, ledger_line: line }) =>
        run && name && line && <LineLink run_id={run} file_name={name} line={line} />,
    }),
  });
  return (
    <>
      <SubpageHeader summary={summary} title="Rows" />
      <Tabs
        label="Outcomes"
        tabs={OUTCOME_NAMES.map((name) => ({
          label: OUTCOMES[name].label,
          count: summary[name],
          href: outcomeLink(run_id, name),
          current: name === outcome,
        }))}
      />
      <ListPanel
        title={`Rows that were ${OUTCOMES[outcome as Outcome].meaning}`}
        path={`/runs/${id}/rows`}
        query={rows.rows.length > 0 ? { outcome, after } : {}}
        filters={{ run: id, outcome }}
        list={LISTS.rows}
        page={rows}
        columns={columns}
      />
    </>
  );
});
