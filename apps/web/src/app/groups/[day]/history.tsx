import { formatMoneyChange, plural } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { RunLink } from "../../../components/references.tsx";
import { moneyColumn, TablePanel } from "../../../components/table.tsx";
import { RunStatusTag } from "../../../components/tag.tsx";
import { FileText, Link } from "../../../components/text.tsx";
import { LocalTime } from "../../../components/time.tsx";
import { formatCountChange } from "../../../format.ts";
import { links } from "../../../links.ts";
import type { HistoryRow } from "../../../rules/fold-history.ts";

interface Props {
  history: HistoryRow[];
  /** The run whose orders are shown. */
  chosen: number;
  source: string | undefined;
}

export function History({ history, chosen, source }: Props): ReactNode {
  return (
    <TablePanel<HistoryRow>
      title="Runs that changed this day"
      note="The latest first. A change leads to the orders behind it."
      rows={history}
      keyOf={({ run_id, currency }) => [run_id, currency]}
      isMarked={(entry) => entry.run_id === chosen}
      columns={[
        {
          label: "Run",
          cell: (entry) =>
            entry.runs > 1 ? (
              <Link href={links.day(entry.day, { source, run: entry.run_id })}>
                {plural(entry.runs, "run")}
              </Link>
            ) : (
              <>
                <RunLink run={entry.run_id} />{" "}
                {entry.status !== "committed" && <RunStatusTag status={entry.status} />}
              </>
            ),
        },
        { label: "Committed", cell: (entry) => <LocalTime at={entry.committed_at} /> },
        {
          label: "File",
          cell: (entry) => <FileText>{entry.runs > 1 ? "Webhooks" : entry.file_name}</FileText>,
        },
        { label: "Source", cell: (entry) => entry.source },
        { label: "Orders", layout: "number", cell: (entry) => formatCountChange(entry.orders_change) },
        moneyColumn("Total before", (entry) => entry.amount_cents_after - entry.amount_cents_change),
        {
          label: "Change",
          layout: "number",
          cell: (entry) => (
            <Link href={`${links.day(entry.day, { source, run: entry.run_id })}#orders`}>
              <b>{formatMoneyChange(entry.amount_cents_change, entry.currency)}</b>
            </Link>
          ),
        },
        moneyColumn("Total after", (entry) => entry.amount_cents_after),
      ]}
    />
  );
}
