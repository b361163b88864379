import { readCloses, readSources, readStoredExports } from "@countonce/db/reads";
import { type MonthEnd, readDueMonth, readMonthEnd, type StepName } from "@countonce/pipeline/month-end";
import { SAMPLE_SHOPS, sourceIfSample } from "@countonce/pipeline-core";
import { addMonths } from "@countonce/pipeline-core/display";
import { Group } from "@mantine/core";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ActionButton } from "../../components/action-form.tsx";
import { IfMay } from "../../components/actor.tsx";
import { DownloadButton, LinkButton } from "../../components/buttons.tsx";
import { Footnote, PageHeader, Panel } from "../../components/layout.tsx";
import { page } from "../../components/page.tsx";
import { SampleNotice } from "../../components/sample-notice.tsx";
import { Tabs } from "../../components/tabs.tsx";
import { Tag } from "../../components/tag.tsx";
import { Dim, Link } from "../../components/text.tsx";
import { href, links } from "../../links.ts";
import { SECTIONS } from "../../sections.ts";
import { ExportButton } from "../books/export-button.tsx";
import { LiveFields } from "../books/live-fields.tsx";
import { readOfSample, type Systems, systemsOf } from "../books/view.ts";
import { todayFor } from "../report/view.ts";
import { Closes } from "./closes.tsx";
import { ClosePeriod, Months } from "./period-actions.tsx";
import { StepPanel } from "./step-panel.tsx";

const { title, path } = SECTIONS.monthEnd;
export const metadata: Metadata = { title };

function MonthTabs({ through, ofSample }: MonthEnd): ReactNode {
  const tabs = [-1, 0, 1].map((months) => {
    const month = addMonths(through, months).slice(0, 7);
    const label = [`‹ ${month}`, month, `${month} ›`][months + 1] as string;
    return { label, href: links.monthEnd(month, ofSample), current: months === 0 };
  });
  return <Tabs label="Months" tabs={tabs} />;
}

function controlsOf(monthEnd: MonthEnd, systems: Systems): Partial<Record<StepName, ReactNode>> {
  const { period, through, ofSample: sample, steps } = monthEnd;
  const isLeft = (name: StepName): boolean =>
    steps.some(({ step, state }) => step === name && state === "left");
  const isReady = !(["files", "quarantine", "checks", "payouts", "verify"] as const).some(isLeft);
  return {
    verify: isLeft("verify") && (
      <IfMay right="verify" otherwise={<Dim>An operator or an admin can verify.</Dim>}>
        <ActionButton action="verify" parameters={{}} failed="The verification did not finish">
          Verify now
        </ActionButton>
      </IfMay>
    ),
    close: !monthEnd.close && monthEnd.hasEnded && (
      <IfMay right="close" otherwise={<Dim>Only an admin can close a month.</Dim>}>
        <ClosePeriod {...{ period, sample, isReady }} />
      </IfMay>
    ),
    export: monthEnd.canExport ? (
      <LiveFields>
        <Group gap="sm" align="flex-end">
          <ExportButton to={through} sample={sample} isReady {...systems} />
        </Group>
      </LiveFields>
    ) : (
      monthEnd.export && (
        <LinkButton href={links.export(monthEnd.export, sample)}>
          Files of export {monthEnd.export}
        </LinkButton>
      )
    ),
  };
}

export default page(SECTIONS.monthEnd, async ({ db, actor, query }) => {
  const [sample, sources] = await Promise.all([readOfSample(db, query), readSources(db)]);
  const today = todayFor(sources.filter(({ is_sample }) => is_sample === sample));
  const month = query.month ?? (await readDueMonth(db, sample, today));
  const [monthEnd, closes, exports] = await Promise.all([
    readMonthEnd(db, month, { ofSample: sample, reader: actor }),
    readCloses(db, sample),
    readStoredExports(db, sample),
  ]);
  const { period, from, through, rows, close, steps } = monthEnd;
  const controls = controlsOf(monthEnd, systemsOf(exports));
  const [source, first] = [sourceIfSample(sample), rows?.[0]?.period];
  const next = steps.find(({ state }) => state === "left");
  return (
    <>
      <PageHeader
        title={`${title}: ${period}`}
        tags={<Tag tone={close ? "good" : "calm"}>{close ? "closed" : "open"}</Tag>}
        actions={
          period === through.slice(0, 7) && (
            <IfMay right="see_audit">
              <DownloadButton href={links.workbook(period, sample)}>Auditor's workbook</DownloadButton>
            </IfMay>
          )
        }
      >
        {next ? (
          <>
            Next is <a href={`#${next.step}`}>step {steps.indexOf(next) + 1}</a> of {steps.length}.
          </>
        ) : (
          "Nothing is left to do."
        )}
        {first &&
          first < through.slice(0, 7) &&
          ` The months from ${first} are open too, so these steps and the close take them in.`}
      </PageHeader>
      <SampleNotice source={source} />
      <MonthTabs {...monthEnd} />
      {rows && first && (
        <Panel
          title="Sales and refunds"
          aside={
            <LinkButton
              href={href(SECTIONS.report.path, { source, from: from ?? `${first}-01`, to: through })}
            >
              Open the report
            </LinkButton>
          }
          flush
        >
          <Months label="Sales and refunds" rows={rows} />
        </Panel>
      )}
      {steps.map((step, i) => (
        <StepPanel key={step.step} monthEnd={monthEnd} step={step} number={i + 1}>
          {controls[step.step]}
        </StepPanel>
      ))}
      <Closes closes={closes} sample={sample} />
      {!sample && sources.some(({ name }) => name === SAMPLE_SHOPS) && (
        <Footnote>
          To try this without closing anything of yours, use{" "}
          <Link href={href(path, { sample: true })}>the sample's month end</Link>.
        </Footnote>
      )}
    </>
  );
});
