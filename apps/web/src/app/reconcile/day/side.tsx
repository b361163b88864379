import { readRunsOfDay, type Source } from "@countonce/db/reads";
import { formatMoney, formatMoneyChange, plural } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { IfMay } from "../../../components/actor.tsx";
import { LinkButton } from "../../../components/buttons.tsx";
import { Empty } from "../../../components/layout.tsx";
import { RunLink } from "../../../components/references.tsx";
import { moneyColumn, TablePanel } from "../../../components/table.tsx";
import { FileText } from "../../../components/text.tsx";
import { database } from "../../../data/database.ts";
import { formatCountChange } from "../../../format.ts";
import { ENTRIES, href } from "../../../links.ts";

/** What one source has for a day, and the files that it came from. */
export async function sideOf(
  { id, name, settings: { against } }: Source,
  day: string,
  picked: string | undefined,
): Promise<ReactNode> {
  const channel = !against || against.by === "channel" ? picked : undefined;
  const runs = await readRunsOfDay(database(), id, day, channel);
  const place = { source: name, from: day, to: day, channel };
  const sums = new Map<string, bigint>();
  for (const { currency, net_cents } of runs) sums.set(currency, (sums.get(currency) ?? 0n) + net_cents);
  const net = [...sums].map(([currency, cents]) => formatMoney(cents, currency)).join(" and ");
  const orders = runs.reduce((sum, run) => sum + run.orders, 0);
  const what = against
    ? `The check, by ${against.by}${channel === picked ? "" : ". These are its figures for the whole day"}.`
    : `The sales: ${plural(orders, "order")}, net of the day's refunds.`;
  return (
    <TablePanel<(typeof runs)[number]>
      key={id}
      title={`${name}: ${net || "nothing"}`}
      note={what}
      aside={
        <>
          {runs.length > 0 && (
            <LinkButton href={href("/orders", place)}>{against ? "Its rows" : "Orders"}</LinkButton>
          )}
          {runs.length > 0 && !against && (
            <LinkButton href={href(ENTRIES, { ...place, kind: "refund" })}>Refunds</LinkButton>
          )}
          <IfMay right="deliver">
            <LinkButton href={href("/upload", { source: name })}>Upload to {name}</LinkButton>
          </IfMay>
        </>
      }
      empty={<Empty title="No file has anything for it" />}
      label={`Files of ${name}`}
      rows={runs}
      keyOf={({ run_id, currency }) => [run_id, currency]}
      columns={[
        {
          label: "File",
          cell: ({ run_id, kind, file_name }) => (
            <>
              <RunLink run={run_id} /> {kind === "revert" && "reverted "}
              <FileText>{file_name}</FileText>
            </>
          ),
        },
        {
          label: against ? "Rows" : "Orders",
          layout: "number",
          cell: (run) => formatCountChange(run.orders),
        },
        moneyColumn("Net", (row) => row.net_cents, formatMoneyChange),
      ]}
    />
  );
}
