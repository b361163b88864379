import type { Journal, JournalLine } from "@countonce/pipeline-core";
import { figureNamed, labelOfSplit, plural } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { type Field, Filters } from "../../../components/filters.tsx";
import { Empty } from "../../../components/layout.tsx";
import { Pager, pageOf } from "../../../components/list-panel.tsx";
import { byPlace, type TableColumn, TablePanel } from "../../../components/table.tsx";
import { FileText, Link } from "../../../components/text.tsx";
import type { Query } from "../../../data/parameters.ts";
import { formatDay } from "../../../format.ts";
import { BOOKS_EXPORT, links } from "../../../links.ts";
import { sideColumn } from "../sums.tsx";

const PAGE_LINES = 100;
/** A filter with more values than this is typed in. */
const VALUES_LISTED = 500;
const ACCOUNTS_NAMED = 4;
const FILTERS = ["day", "track", "account"] as const;

function describeAccounts({ accounts }: JournalLine): string {
  const named = accounts.slice(0, ACCOUNTS_NAMED).map((account) => figureNamed(account).label);
  const more = accounts.length - named.length;
  return [...named, ...(more > 0 ? [`${more} more`] : [])].join("; ");
}

function columnsOf(
  { export: number, of_sample: sample, currency }: Journal,
  trackLabel: string,
): TableColumn<JournalLine>[] {
  const tracks: TableColumn<JournalLine>[] = [
    { label: trackLabel, cell: ({ track }) => (track ? <FileText>{track}</FileText> : "–") },
  ];
  return [
    { label: "Day", cell: ({ day }) => formatDay(day) },
    ...(trackLabel ? tracks : []),
    {
      label: "Account",
      cell: (line) => (
        <Link href={links.journalLine(number, sample, line)}>
          <FileText>{line.account}</FileText>
        </Link>
      ),
    },
    { label: "Holds", layout: "prose", cell: (line) => <FileText>{describeAccounts(line)}</FileText> },
    sideColumn("Debit", currency, ({ amount_cents }) => amount_cents),
    sideColumn("Credit", currency, ({ amount_cents }) => -amount_cents),
  ];
}

export function Lines({ journal, query }: { journal: Journal; query: Query }): ReactNode {
  const valuesOf = (key: (typeof FILTERS)[number] | "tracked_by"): string[] =>
    [...new Set(journal.lines.flatMap((line) => line[key] ?? []))].sort();
  const field = (name: (typeof FILTERS)[number], label: string): Field => {
    const options = valuesOf(name);
    return options.length > VALUES_LISTED
      ? { type: name === "day" ? "date" : "text", name, label }
      : { type: "select", name, label, unset: "All", options };
  };
  // After a change of the track, an export reverses the old one's lines beside the new one's.
  const trackLabel = labelOfSplit(valuesOf("tracked_by").join(" or "));
  const fields = [
    ...["number", "sample", "format"].map((name): Field => ({ type: "hidden", name })),
    field("day", "Day"),
    ...(trackLabel ? [field("track", trackLabel)] : []),
    field("account", "Account"),
  ];
  const shape = Object.fromEntries(
    fields.flatMap(({ type, name }) => (type === "hidden" ? [] : [[name, true]])),
  );
  const unfiltered = links.export(journal.export, journal.of_sample, { format: query.format });

  const passing = journal.lines.filter((line) =>
    FILTERS.every((name) => !query[name] || line[name] === query[name]),
  );
  const page = pageOf(passing, query, PAGE_LINES);
  return (
    <>
      <Filters path={unfiltered} query={query} list={{ filters: { shape } }} fields={fields} />
      <TablePanel
        title="Lines"
        note={`${plural(passing.length, "line")}. Each account leads to the orders behind its line.`}
        empty={
          <Empty title="Nothing matches">
            No line passes these filters. <Link href={unfiltered}>Clear the filters</Link>
          </Empty>
        }
        columns={columnsOf(journal, trackLabel)}
        rows={page.rows}
        keyOf={byPlace}
      >
        <Pager path={BOOKS_EXPORT} query={query} page={page} />
      </TablePanel>
    </>
  );
}
