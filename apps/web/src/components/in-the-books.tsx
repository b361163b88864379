import type { Source } from "@countonce/db/reads";
import type { BookedEntry } from "@countonce/pipeline/trace";
import { CHECKS_ARE_NOT_EXPORTED, EXPORT_STATES, formatMoney } from "@countonce/pipeline-core/display";
import { Group } from "@mantine/core";
import type { ReactNode } from "react";
import { explain } from "../data/explain.ts";
import { formatDay } from "../format.ts";
import { links } from "../links.ts";
import { EntryKindTag } from "./entry-columns.tsx";
import { Empty, Panel } from "./layout.tsx";
import { byPlace, type TableColumn, TablePanel } from "./table.tsx";
import { Dim, FileText, Link } from "./text.tsx";

function Lines({ entry, isSample }: { entry: BookedEntry; isSample: boolean }): ReactNode {
  const { export: number, day, currency, lines } = entry;
  if (number === null) return <Dim>–</Dim>;
  return (
    <Group gap="0 14px">
      {lines.map((line) => (
        <span key={JSON.stringify([line.tracked_by, line.track, line.account])}>
          <Link href={links.journalLine(number, isSample, { ...line, day })}>
            <FileText>{line.track ? `${line.account} (${line.track})` : line.account}</FileText>
          </Link>
          &nbsp;{formatMoney(line.amount_cents, currency)}
        </span>
      ))}
    </Group>
  );
}

/** The exports that have an order or a payout. `traced` gives null if there is no map of accounts. */
export async function inTheBooks(source: Source, traced: Promise<BookedEntry[] | null>): Promise<ReactNode> {
  const entries = await traced.catch((error: unknown) => {
    const { code, message } = explain(error);
    if (code === "too_many_to_trace") return message;
    throw error;
  });
  if (!entries) return null;
  if (typeof entries === "string") return <Panel title="In the books">{entries}</Panel>;
  const isCheck = source.settings.role === "check" && entries.every(({ kind }) => kind !== "payout");
  const columns: TableColumn<BookedEntry>[] = [
    {
      label: "Export",
      cell: ({ export: number, state }) =>
        number ? (
          <Link href={links.export(number, source.is_sample)}>Export {number}</Link>
        ) : (
          EXPORT_STATES[state]
        ),
    },
    { label: "Day", cell: ({ day }) => formatDay(day) },
    {
      label: "Entry",
      cell: ({ kind, change, corrects_day }) => (
        <>
          <EntryKindTag kind={kind} /> {corrects_day && `of ${corrects_day} `}
          {change !== "added" && change}
        </>
      ),
    },
    {
      label: "Its share of each line",
      layout: "prose",
      cell: (entry) => <Lines entry={entry} isSample={source.is_sample} />,
    },
  ];
  return (
    <TablePanel
      title="In the books"
      note={
        isCheck
          ? CHECKS_ARE_NOT_EXPORTED
          : "Each export has only what changed after the one before. A debit is above zero."
      }
      empty={
        <Empty title="Nothing to export">It adds nothing to the accounts, and no export has had it.</Empty>
      }
      rows={entries}
      keyOf={byPlace}
      columns={columns}
    />
  );
}
