import { requireBatchOf } from "../../../data/run-batch.ts";
import { readRunIsUnsettled, readStages, requireRun } from "@countonce/db/reads";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { Button } from "@mantine/core";
import type { Metadata } from "next";
import { DownloadButton } from "../../../components/buttons.tsx";
import { HealthNotice } from "../../../components/health.tsx";
import { Columns, PageHeader } from "../../../components/layout.tsx";
import { type PageProps, page } from "../../../components/page.tsx";
import { Reconciliation } from "../../../components/reconciliation.tsx";
import { Refresh } from "../../../components/refresh.tsx";
import { Stages } from "../../../components/stages.tsx";
import { RunStatusTag, Tag } from "../../../components/tag.tsx";
import { FileText } from "../../../components/text.tsx";
import { LocalTime } from "../../../components/time.tsx";
import { database } from "../../../data/database.ts";
import { wholeNumber } from "../../../data/parameters.ts";
import { links } from "../../../links.ts";
import { SECTIONS } from "../../../sections.ts";
import { ChangedGroups } from "./changed-groups.tsx";
import { Checks } from "./checks.tsx";
import { Conflicts } from "./conflicts.tsx";
import { OtherRuns } from "./other-runs.tsx";
import { Provenance } from "./provenance.tsx";
import { Replay } from "./replay.tsx";
import { Verdict } from "./verdict.tsx";

export async function generateMetadata({ params }: PageProps<{ id: string }>): Promise<Metadata> {
  return { title: `Run ${(await params).id}` };
}

export default page<{ id: string }>(SECTIONS.runs, async (_query, { id }) => {
  const db = database();
  const run = await requireRun(db, wholeNumber(id, "run"));
  const { summary } = run;
  const { run_id, status } = summary;
  const running = status === "running";
  const committed = status === "committed";
  const [batch, stages, changes, conflicts, runsOfBatch, unsettled] = await Promise.all([
    requireBatchOf(summary),
    readStages(db, run_id),
    readPage(db, LISTS.changes, { run: id }, { limit: 10 }),
    readPage(db, LISTS.conflicts, { run: id }, { limit: 5 }),
    readPage(db, LISTS.runs, { batch: summary.batch_id ?? undefined }, { limit: 10 }),
    !running && !committed && readRunIsUnsettled(db, run_id),
  ]);
  return (
    <>
      <PageHeader
        parent={SECTIONS.runs}
        title={`Run ${run_id}`}
        tags={
          <>
            <span role="status" aria-label="State">
              <RunStatusTag status={status} />
            </span>
            {summary.replay && <Tag tone="calm">replay</Tag>}
          </>
        }
        actions={
          <>
            {summary.executor === "temporal" && process.env.COUNTONCE_TEMPORAL_UI && (
              <Button component="a" href={`${links.run(run_id)}/workflow`} variant="default" size="xs">
                Open in Temporal
              </Button>
            )}
            <DownloadButton href={links.file(run_id)}>Download the file</DownloadButton>
            {!running && <Replay key={run_id} run={run_id} policy={summary.on_conflict} />}
          </>
        }
      >
        <FileText>{summary.file_name}</FileText> from {summary.source}, started{" "}
        <LocalTime at={run.started_at} />
      </PageHeader>
      {running && summary.executor === "temporal" && <HealthNotice />}
      {!running && <Verdict summary={summary} unsettled={unsettled} />}
      <Stages run={run_id} status={status} records={stages} />
      {committed && <Reconciliation summary={summary} />}
      {conflicts.rows.length > 0 && <Conflicts summary={summary} conflicts={conflicts} />}
      {changes.rows.length > 0 && <ChangedGroups summary={summary} changes={changes} />}
      <Columns>
        {committed && <Checks checks={summary.checks} />}
        <Provenance run={run} batch={batch} />
      </Columns>
      <OtherRuns summary={summary} runs={runsOfBatch} />
      {running && <Refresh everyMs={700} />}
    </>
  );
});
