import { readDeliveries, readEdgeDay } from "@countonce/db/reads";
import { readAllConcerns } from "@countonce/pipeline/attention";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { type Checked, readGrid, yesterdayOf } from "@countonce/pipeline/reconcile";
import {
  addDays,
  type Concern,
  FINDING_EXPLANATIONS,
  FINDING_STATES,
  SAMPLE_SHOPS,
} from "@countonce/pipeline-core";
import type { Metadata } from "next";
import { LinkButton } from "../../components/buttons.tsx";
import { Empty, PageHeader, Panel } from "../../components/layout.tsx";
import { ListPanel } from "../../components/list-panel.tsx";
import { Notice } from "../../components/notice.tsx";
import { page } from "../../components/page.tsx";
import { SampleNotice } from "../../components/sample-notice.tsx";
import { Tabs } from "../../components/tabs.tsx";
import { Link } from "../../components/text.tsx";
import { calendarDay, type Query } from "../../data/parameters.ts";
import { href } from "../../links.ts";
import { SECTIONS } from "../../sections.ts";
import { pickChecked, readChecked } from "./checked.ts";
import { FINDING_COLUMNS } from "./finding-columns.tsx";
import { ChannelGrid } from "./grid.tsx";

const { title, path } = SECTIONS.reconcile;
export const metadata: Metadata = { title };

const DAYS_SHOWN = 14;
const CHANNELS_SHOWN = 200;

function describeChecks({ checks }: Checked): string {
  if (checks.length === 0)
    return "Nothing checks this source, so each channel is compared only with its usual days. Load its Z reports or payments as a check source to confirm them.";
  return `Checked against ${checks.map(({ name, settings }) => `${name}, by ${settings.against?.by}${settings.reading.settles ? `, in the tender ${settings.reading.settles}` : ""}`).join("; ")}.`;
}

export default page(SECTIONS.reconcile, async ({ db, actor, query }) => {
  const all = await readChecked(db);
  const [deliveries, concerns] = await Promise.all([readDeliveries(db), readAllConcerns(db, actor)]);
  const concernsOf = (kind: string, name: string): Concern[] =>
    concerns.filter((concern) => concern.kind === kind && concern.source === name);
  function openIn(name: string): number {
    const checks = all.find(({ source }) => source.name === name)?.checks ?? [];
    const unbanked = [name, ...checks.map((check) => check.name)].flatMap((one) =>
      concernsOf("unbanked_payouts", one),
    );
    return [...concernsOf("open_findings", name), ...unbanked].reduce((sum, { count }) => sum + count, 0);
  }
  const used = all.filter(({ source, checks }) =>
    [source, ...checks].some(({ name }) => deliveries.some((delivered) => delivered.source === name)),
  );
  const real = used.filter(({ source }) => !source.is_sample);
  const offered = real.length > 0 ? real : used.filter(({ source }) => source.name === SAMPLE_SHOPS);
  const checked = query.source
    ? await pickChecked(db, all, query.source)
    : (offered.find(({ source }) => openIn(source.name) > 0) ?? offered[0]);
  const header = (
    <PageHeader title={title}>
      Whether anything is missing: each channel's days, against Z reports or payments, and against its usual.
    </PageHeader>
  );
  if (!checked) {
    return (
      <>
        {header}
        <Panel title="Channels by day" flush>
          <Empty title="Nothing here yet">
            <Link href={SECTIONS.upload.path}>Upload a file</Link>
          </Empty>
        </Panel>
      </>
    );
  }

  const source = checked.source.name;
  const yesterday = yesterdayOf(checked.source);
  const lastDay = (await readEdgeDay(db, checked.source.id, "last")) ?? yesterday;
  // A source that has been silent for a while is shown where it stopped.
  const usual = addDays(lastDay, DAYS_SHOWN / 2) < yesterday ? lastDay : yesterday;
  const to = [query.to ? calendarDay(query.to) : usual, yesterday].sort()[0] as string;
  const from = addDays(to, 1 - DAYS_SHOWN);
  const state = query.state ?? "open";
  const [grid, findings] = await Promise.all([
    readGrid(db, checked, { from, to }),
    readPage(db, LISTS.findings, { source, state }, { after: query.after }),
  ]);
  const isCalm = ({ cells }: (typeof grid.rows)[number]): number =>
    Number(!cells.some((cell) => !cell.accepted && cell.state in FINDING_EXPLANATIONS));
  const rows =
    grid.rows.length > CHANNELS_SHOWN
      ? grid.rows.toSorted((a, b) => isCalm(a) - isCalm(b)).slice(0, CHANNELS_SHOWN)
      : grid.rows;
  const at = (more: Query): string => href(path, { source, to: query.to, state: query.state, ...more });

  return (
    <>
      {header}
      <SampleNotice source={source} />
      {["unchecked_findings", "awaited_days", "awaited_orders", "awaited_statements"]
        .flatMap((kind) => concernsOf(kind, source))
        .map(({ title, message }) => (
          <Notice key={title} tone="warn" title={title} message={message} />
        ))}
      {offered.length > 1 && (
        <Tabs
          label="Sources"
          tabs={offered.map(({ source: { name } }) => ({
            label: name,
            href: href(path, { source: name }),
            count: openIn(name),
            current: name === source,
          }))}
        />
      )}
      <Panel
        title={`${source}, ${from} to ${to}`}
        note={`${describeChecks(checked)}${rows.length < grid.rows.length ? ` These are ${CHANNELS_SHOWN} of its ${grid.rows.length} channels, those with findings first.` : ""}`}
        aside={
          <>
            <LinkButton href={at({ to: addDays(from, -1) })}>Earlier</LinkButton>
            {to < yesterday && <LinkButton href={at({ to: addDays(to, DAYS_SHOWN) })}>Later</LinkButton>}
          </>
        }
        flush
      >
        {rows.length > 0 ? (
          <ChannelGrid source={source} grid={{ ...grid, rows }} />
        ) : (
          <Empty title="No sales on these days">Today is not judged until it is over.</Empty>
        )}
      </Panel>
      <Tabs
        label="States"
        tabs={FINDING_STATES.map((one) => ({
          label: one,
          href: at({ state: one }),
          count: one === "open" ? openIn(source) : undefined,
          current: one === state,
        }))}
      />
      {findings.rows.length > 0 || query.after ? (
        <ListPanel
          path={path}
          query={{ ...query, source }}
          filters={{ source, state }}
          list={LISTS.findings}
          title="Findings, oldest day first"
          note="Each clears by itself when its data arrives."
          page={findings}
          columns={FINDING_COLUMNS}
        />
      ) : (
        <Panel title="Findings" flush>
          <Empty title={`No finding is ${state}`} />
        </Panel>
      )}
    </>
  );
});
