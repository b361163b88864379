import { type LineEntry, traceLine } from "@countonce/pipeline/trace";
import { formatMoney, GAP_NOTES, LINE_STEPS, plural } from "@countonce/pipeline-core/display";
import type { Metadata } from "next";
import { EntryKindTag, EntryLink } from "../../../components/entry-columns.tsx";
import { Columns, Empty, Footnote, PageHeader, Panel, Stack } from "../../../components/layout.tsx";
import { ExportButton, Pager, pageOf } from "../../../components/list-panel.tsx";
import { Notice } from "../../../components/notice.tsx";
import { page } from "../../../components/page.tsx";
import { DayLink, RunLink } from "../../../components/references.tsx";
import { byPlace, moneyColumn, type TableColumn, TablePanel } from "../../../components/table.tsx";
import { Tag } from "../../../components/tag.tsx";
import { ChannelName, FileText, Link } from "../../../components/text.tsx";
import { formatDay } from "../../../format.ts";
import { BOOKS_LINE, links } from "../../../links.ts";
import { SECTIONS } from "../../../sections.ts";
import { booksParent } from "../frame.tsx";
import { Causes } from "./causes.tsx";
import { InEachExport, OurAccounts, Steps } from "./sums.tsx";

export const metadata: Metadata = { title: "Line of the journal" };

const ENTRIES_SHOWN = 50;

/** Only those that these entries have something in. */
function columnsFor(entries: LineEntry[]): TableColumn<LineEntry>[] {
  const varies = (key: keyof LineEntry): boolean => entries.some((one) => one[key] !== entries[0]?.[key]);
  const columns: (TableColumn<LineEntry> | false)[] = [
    {
      label: entries.some(({ kind, is_payout }) => is_payout || kind === "provider") ? "Id" : "Order",
      cell: (entry) => <EntryLink {...entry} />,
    },
    { label: "Kind", cell: ({ kind }) => <EntryKindTag kind={kind} /> },
    varies("source") && { label: "Source", cell: ({ source }) => source },
    varies("channel") && { label: "Channel", cell: ({ channel }) => <ChannelName of={channel} /> },
    entries.some(({ corrects_day }) => corrects_day) && {
      label: "Corrects",
      cell: ({ corrects_day, source }) => corrects_day && <DayLink day={corrects_day} source={source} />,
    },
    {
      label: "In this export",
      cell: ({ change, has_changed_since }) => (
        <>
          {change} {has_changed_since && <Tag tone="warn">changed since</Tag>}
        </>
      ),
    },
    entries.some(({ run_id }) => run_id) && {
      label: "By",
      cell: ({ run_id }) => run_id && <RunLink run={run_id} />,
    },
    moneyColumn("Amount", (entry) => entry.amount_cents),
  ];
  return columns.filter((column) => column !== false);
}

export default page(SECTIONS.books, async ({ db, query }) => {
  const line = await traceLine(db, query);
  const { amount_cents, currency, track, entries, steps, since } = line;
  const shown = pageOf(entries, query, ENTRIES_SHOWN);
  const gap = steps.find(({ step }) => step in GAP_NOTES);
  const isPlain = steps.every(({ step, rate }) => step === "entries" && !rate);
  const size = formatMoney(amount_cents < 0n ? -amount_cents : amount_cents, currency);
  return (
    <>
      <PageHeader
        parent={booksParent(line.of_sample)}
        title={
          <>
            Account <FileText>{line.account}</FileText>
          </>
        }
        tags={line.is_void && <Tag tone="warn">void</Tag>}
      >
        {amount_cents === 0n
          ? "These entries cancel each other, so they have no line"
          : `A ${amount_cents < 0n ? "credit" : "debit"} of ${size}`}{" "}
        on {formatDay(line.day)}, in{" "}
        <Link href={links.export(line.export, line.of_sample)}>export {line.export}</Link>
        {line.of_sample && " of the sample"}
        {track && (
          <>
            , for the {line.tracked_by} <FileText>{track}</FileText>
          </>
        )}
        .{line.is_void && " That export is void, so this line must not be in your books."}
      </PageHeader>
      {gap && (
        <Notice
          tone="warn"
          title="The entries below are not all of this line"
          message={`${LINE_STEPS[gap.step]}: ${formatMoney(gap.amount_cents, currency)}. ${GAP_NOTES[gap.step]}`}
        />
      )}
      <Panel title="Why the export has it">
        <Causes {...line} />
      </Panel>
      <TablePanel
        title={plural(entries.length, "entry", "entries")}
        label="Entries"
        note={`As they were at the export. ${isPlain ? `Together they come to ${formatMoney(amount_cents, currency)}.` : "Each is in its own currency."}`}
        aside={entries.length > 0 && <ExportButton list={{ name: "line" }} filters={query} />}
        empty={<Empty title="No entry to list">The next table says what the line is made of.</Empty>}
        rows={shown.rows}
        keyOf={byPlace}
        columns={columnsFor(entries)}
      >
        <Pager path={BOOKS_LINE} query={query} page={shown} />
      </TablePanel>
      {!isPlain && <Steps {...line} />}
      <Columns>
        <Stack>
          <OurAccounts {...line} />
        </Stack>
        <Stack>
          <InEachExport {...line} />
        </Stack>
      </Columns>
      {since.entry_count > 0 && (
        <Panel
          title="Since the export"
          note={`${plural(since.entry_count, "entry has", "entries have")} changed or arrived. A later export has the difference, or will have.`}
        >
          <Causes {...since} />
        </Panel>
      )}
      <Footnote>A debit is above zero, and a credit, such as a sale, is below.</Footnote>
    </>
  );
});
