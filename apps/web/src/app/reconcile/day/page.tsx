import { readDoubts } from "@countonce/pipeline/attention";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { readCashUps, readGrid, yesterdayOf } from "@countonce/pipeline/reconcile";
import { labelOfChannel } from "@countonce/pipeline-core/display";
import type { Metadata } from "next";
import { LinkButton } from "../../../components/buttons.tsx";
import { Doubts } from "../../../components/doubts.tsx";
import { Columns, PageHeader } from "../../../components/layout.tsx";
import { ListPanel } from "../../../components/list-panel.tsx";
import { page } from "../../../components/page.tsx";
import { Tag } from "../../../components/tag.tsx";
import { FileText } from "../../../components/text.tsx";
import { calendarDay, requiredText } from "../../../data/parameters.ts";
import { formatDay } from "../../../format.ts";
import { href } from "../../../links.ts";
import { SECTIONS } from "../../../sections.ts";
import { pickChecked, readChecked } from "../checked.ts";
import { FINDING_COLUMNS } from "../finding-columns.tsx";
import { STATES } from "../states.ts";
import { CashUpPanel } from "./cash-up.tsx";
import { sideOf } from "./side.tsx";

export const metadata: Metadata = { title: SECTIONS.reconcile.title };

export default page(SECTIONS.reconcile, async ({ db, query }) => {
  const checked = await pickChecked(db, await readChecked(db), requiredText(query.source, "source"));
  const day = calendarDay(requiredText(query.day, "day"));
  const channel = query.channel && requiredText(query.channel, "channel");
  const filters = { source: checked.source.name, from: day, to: day, channel };
  const [findings, grid, doubts, cashUps, sides] = await Promise.all([
    readPage(db, LISTS.findings, { ...filters, state: "all" }, { after: query.after }),
    readGrid(db, checked, { from: day, to: day }),
    readDoubts(db, filters),
    readCashUps(db, checked, day, channel),
    Promise.all([checked.source, ...checked.checks].map((source) => sideOf(source, day, channel))),
  ]);
  const cell =
    day > yesterdayOf(checked.source)
      ? undefined
      : grid.rows.find((row) => row.channel === channel)?.cells[0];
  return (
    <>
      <PageHeader
        parent={SECTIONS.reconcile}
        title={
          <FileText>{`${channel ? labelOfChannel(channel) : filters.source}, ${formatDay(day)}`}</FileText>
        }
        tags={
          cell && (
            <Tag tone={cell.accepted ? "calm" : STATES[cell.state].tone}>
              {STATES[cell.state].label}
              {cell.accepted && ", accepted"}
            </Tag>
          )
        }
        actions={
          <LinkButton href={href(SECTIONS.reconcile.path, { source: filters.source, to: day })}>
            All channels
          </LinkButton>
        }
      >
        Both sides count each sale and refund on its own day, whatever is closed.
      </PageHeader>
      {findings.rows.length > 0 && (
        <ListPanel
          path="/reconcile/day"
          query={query}
          filters={{ ...filters, state: "all" }}
          list={LISTS.findings}
          title="Findings"
          page={findings}
          columns={FINDING_COLUMNS.slice(channel ? 2 : 1)}
        />
      )}
      <Doubts doubts={doubts.filter(({ kind }) => kind !== "open_findings")} />
      {cashUps.map((cashUp) => (
        <CashUpPanel
          key={`${cashUp.check} ${cashUp.currency} ${cashUp.channel}`}
          source={filters.source}
          cashUp={cashUp}
        />
      ))}
      <Columns>{sides}</Columns>
    </>
  );
});
