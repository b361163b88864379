import {
  readMissingEvents,
  readNeedsReplay,
  readQuarantineCounts,
  readStagesFor,
  readStoppedRun,
  requireRun,
  requireRunFor,
} from "@countonce/db/reads";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { may } from "@countonce/pipeline-core/access";
import { plural } from "@countonce/pipeline-core/display";
import { Button } from "@mantine/core";
import type { Metadata } from "next";
import { DownloadButton, LinkButton } from "../../../components/buttons.tsx";
import { HealthNotice } from "../../../components/health.tsx";
import { Columns, PageHeader } from "../../../components/layout.tsx";
import { type PageProps, page } from "../../../components/page.tsx";
import { Reconciliation } from "../../../components/reconciliation.tsx";
import { Refresh } from "../../../components/refresh.tsx";
import { Stages } from "../../../components/stages.tsx";
import { RunStatusTag, Tag } from "../../../components/tag.tsx";
import { FileText } from "../../../components/text.tsx";
import { LocalTime } from "../../../components/time.tsx";
import { WithdrawnEvents } from "../../../components/withdrawn-events.tsx";
import { wholeNumber } from "../../../data/parameters.ts";
import { requireBatchOf } from "../../../data/run-batch.ts";
import { href, links } from "../../../links.ts";
import { SECTIONS } from "../../../sections.ts";
import { Assertions } from "./assertions.tsx";
import { ChangedGroups } from "./changed-groups.tsx";
import { Conflicts } from "./conflicts.tsx";
import { Dismiss, Reopen } from "./dismiss.tsx";
import { StillMissing } from "./missing-events.tsx";
import { NeedsReplay } from "./needs-replay.tsx";
import { Notes } from "./notes.tsx";
import { OtherRuns } from "./other-runs.tsx";
import { Provenance } from "./provenance.tsx";
import { Mended, Pruned, RepairVerdict, Settled, Undone, WithinRepair } from "./repairs.tsx";
import { Replay } from "./replay.tsx";
import { Revert } from "./revert.tsx";
import { Verdict } from "./verdict.tsx";

export async function generateMetadata({ params }: PageProps<{ id: string }>): Promise<Metadata> {
  return { title: `Run ${(await params).id}` };
}

export default page<{ id: string }>(SECTIONS.runs, async ({ db, actor, id }) => {
  const run = await requireRunFor(db, wholeNumber(id, "run"), actor);
  const { summary } = run;
  const { run_id, status } = summary;
  const running = status === "running";
  const committed = status === "committed";
  const repair = run.kind !== "load";
  const [batch, stages, changes, conflicts, runsOfBatch, stopped, withdrawn, mended, needsReplay, undoneBy] =
    await Promise.all([
      summary.batch_id ? requireBatchOf(summary) : null,
      readStagesFor(db, run_id, actor),
      readPage(db, LISTS.changes, { run: id }, { limit: 10 }),
      may(actor, "see_rows") ? readPage(db, LISTS.conflicts, { run: id }, { limit: 5, reader: actor }) : null,
      summary.batch_id ? readPage(db, LISTS.runs, { batch: summary.batch_id }, { limit: 10 }) : null,
      running || committed || repair ? undefined : readStoppedRun(db, run_id),
      summary.withdrawn > 0 ? readPage(db, LISTS.withdrawn, { run: id }, { limit: 10 }) : null,
      run.commit_number === null ? [] : readQuarantineCounts(db, { resolved_by: id }),
      status === "reverted" ? readNeedsReplay(db, run_id) : [],
      run.undone_by ? requireRun(db, run.undone_by) : null,
    ]);
  const whole = run.part_of ? await requireRun(db, run.part_of) : null;
  const missing =
    stopped?.state === "needs_attention" && stopped.listed_by
      ? await readMissingEvents(db, stopped.listed_by, 10)
      : null;
  const pruned = Boolean(batch?.prunedAt);
  const hasFile = batch !== null && !pruned;
  // Not on a revert's page, where it could be mistaken for the replay that other batches need.
  // Nor after a reload, which has replaced this batch.
  const canReplay = hasFile && !running && !repair && undoneBy?.summary.status !== "reloaded";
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
            {summary.replay && !repair && !run.part_of && <Tag tone="calm">replay</Tag>}
            {stopped?.state === "dismissed" && <Tag tone="calm">dismissed</Tag>}
            {undoneBy && <Tag tone="warn">undone</Tag>}
          </>
        }
        actions={
          <>
            {summary.executor === "temporal" && process.env.COUNTONCE_TEMPORAL_UI && (
              <Button component="a" href={`${links.run(run_id)}/workflow`} variant="default" size="xs">
                Open in Temporal
              </Button>
            )}
            {run.commit_number !== null && (
              <LinkButton href={href("/groups", { source: summary.source, as_of: run_id })}>
                Totals as of this run
              </LinkButton>
            )}
            {hasFile && may(actor, "see_rows") && (
              <DownloadButton href={links.file(run_id)}>Download the file</DownloadButton>
            )}
            {committed && !undoneBy && <Revert key={`revert ${run_id}`} run={run_id} pruned={pruned} />}
            {stopped?.state === "needs_attention" && <Dismiss key={`dismiss ${run_id}`} run={run_id} />}
            {stopped?.state === "dismissed" && may(actor, "decide") && (
              <Reopen key={`reopen ${run_id}`} run={run_id} />
            )}
            {canReplay && may(actor, "deliver") && (
              <Replay key={run_id} run={run_id} policy={summary.on_conflict} />
            )}
          </>
        }
      >
        <FileText>{summary.file_name}</FileText> {batch ? "from" : "of"} {summary.source}, started{" "}
        <LocalTime at={run.started_at} />
      </PageHeader>
      {running && summary.executor === "temporal" && <HealthNotice />}
      {undoneBy && <Undone by={undoneBy} />}
      {repair && <RepairVerdict run={run} />}
      {whole && <WithinRepair whole={whole} />}
      {!running && !repair && !run.part_of && (
        <Verdict summary={summary} stopped={stopped} undone={undoneBy !== null} />
      )}
      <Notes summary={summary} />
      <Settled run={run} />
      <Mended run={run_id} rows={mended.reduce((sum, { rows }) => sum + rows, 0)} />
      <NeedsReplay
        batches={needsReplay}
        title={`${plural(needsReplay.length, "batch needs", "batches need")} a replay`}
      />
      <Pruned batch={batch} />
      {!repair && !run.part_of && <Stages run={run_id} status={status} records={stages} />}
      {committed && <Reconciliation summary={summary} pruned={pruned} />}
      {batch && conflicts && conflicts.rows.length > 0 && (
        <Conflicts run={run} batch={batch} conflicts={conflicts} />
      )}
      {missing && <StillMissing run={run_id} events={missing} />}
      {changes.rows.length > 0 && <ChangedGroups summary={summary} page={changes} />}
      {withdrawn && <WithdrawnEvents events={withdrawn} filters={{ run: id }} />}
      <Columns>
        {committed && <Assertions checks={summary.checks} />}
        <Provenance run={run} batch={batch} />
      </Columns>
      {runsOfBatch && <OtherRuns summary={summary} runs={runsOfBatch} />}
      {running && <Refresh everyMs={700} />}
    </>
  );
});
