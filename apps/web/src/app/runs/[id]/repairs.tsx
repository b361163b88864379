import type { Batch, Run } from "@countonce/db/reads";
import { plural } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { Notice } from "../../../components/notice.tsx";
import { RunLink } from "../../../components/references.tsx";
import { FileText, Link } from "../../../components/text.tsx";
import { href, links } from "../../../links.ts";

function Note({ text }: { text: string | null }): ReactNode {
  return (
    text && (
      <p>
        Note: <FileText>{text}</FileText>
      </p>
    )
  );
}

/** What a revert, a reload or a rebuild did. */
export function RepairVerdict({ run }: { run: Run }): ReactNode {
  const { status, source, withdrawn, groups_changed } = run.summary;
  const effect = groups_changed > 0 ? plural(groups_changed, "daily group") : "no total";
  if (status === "reverted") {
    return (
      <Notice
        tone="calm"
        title={`The batch was reverted: withdrawing ${plural(withdrawn, "event")} changed ${effect}`}
      >
        <p>
          Any event that another batch has too stays in the ledger. A schedule does not load this file again.
          To load it after all, replay one of its earlier runs, listed below.
        </p>
        <Note text={run.note} />
      </Notice>
    );
  }
  if (status === "reloaded") {
    return (
      <Notice tone="calm" title={`The source was reloaded, which changed ${effect}`}>
        <p>
          In one step it withdrew {plural(withdrawn, "event")}, and read the stored files again under{" "}
          <Link href={`/sources#${source}`}>
            version {run.provenance.source_version} of {source}
          </Link>
          . Each file has <Link href={href("/runs", { source })}>a new run</Link>.
        </p>
      </Notice>
    );
  }
  return (
    <Notice tone="calm" title={`A rebuild corrected the history of ${plural(groups_changed, "daily group")}`}>
      <p>
        The recorded changes no longer added up to what the ledger gives, so this run records the difference.
        No event changed. <Link href="/health">See the last verification</Link>.
      </p>
    </Notice>
  );
}

export function Undone({ by }: { by: Run }): ReactNode {
  const { run_id, status } = by.summary;
  return (
    <Notice tone="warn" title="This run no longer stands">
      <p>
        <RunLink run={run_id} />{" "}
        {status === "reverted" ? "reverted its batch" : "read its file again, under new settings"}. This page
        shows what it did at the time.
      </p>
      <Note text={by.note} />
    </Notice>
  );
}

export function WithinRepair({ whole }: { whole: Run }): ReactNode {
  const did =
    whole.kind === "reload"
      ? "It read a stored file again."
      : "It put back lines of this file that the reverted one had replaced.";
  return (
    <Notice tone="calm" title={`This run is part of a ${whole.kind}`}>
      <p>
        {did} <RunLink run={whole.summary.run_id} /> has the change to the totals.
      </p>
    </Notice>
  );
}

export function Settled({ run: { settlement, summary } }: { run: Run }): ReactNode {
  if (!settlement) return null;
  const verb =
    summary.status === "committed"
      ? "settled"
      : summary.status === "running"
        ? "is settling"
        : "was to settle";
  const how = settlement.choice === "keep" ? "keeping the earlier" : "taking the delivered";
  return (
    <Notice tone="calm" title={`It ${verb} ${plural(settlement.lines.length, "conflict")} by ${how} row`}>
      <Note text={settlement.note} />
      {summary.withdrawn > 0 && (
        <p>
          It{" "}
          <Link href={`${links.run(summary.run_id)}#withdrawn`}>
            withdrew {plural(summary.withdrawn, "event")}
          </Link>
          .
        </p>
      )}
    </Notice>
  );
}

export function Mended({ run, rows }: { run: number; rows: number }): ReactNode {
  if (rows === 0) return null;
  return (
    <Notice tone="good">
      <p>
        It resolved{" "}
        <Link href={href("/quarantine", { resolved_by: run })}>{plural(rows, "quarantined row")}</Link>.
      </p>
    </Notice>
  );
}

export function Pruned({ batch }: { batch: Batch | null }): ReactNode {
  if (!batch?.prunedAt) return null;
  return (
    <Notice tone="calm" title={`Its file was pruned on ${batch.prunedAt.slice(0, 10)}`}>
      <p>
        So it cannot be downloaded, shown by line, replayed or settled. Pruning changes no total. Deliver the
        file again to have it back.
      </p>
    </Notice>
  );
}
