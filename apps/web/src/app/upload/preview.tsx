import type { DryEffect } from "@countonce/pipeline/operations";
import { becauseOf, countConflicts, formatCount, plural } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { Conflict } from "../../components/conflict.tsx";
import { Panel } from "../../components/layout.tsx";
import { Notice } from "../../components/notice.tsx";
import { PreviewedChanges } from "../../components/previewed-changes.tsx";
import { FileText } from "../../components/text.tsx";
import { CONFLICT_EXPLANATION } from "../../conflict-words.ts";
import { OUTCOME_NAMES, OUTCOMES } from "../../outcomes.ts";

function Outcome({ summary }: Pick<DryEffect, "summary">): ReactNode {
  if (summary.error)
    return <Notice tone="bad" title="Nothing would be loaded" message={summary.error.message} />;
  if (summary.status !== "committed") {
    return (
      <Notice tone="bad" title={`Nothing would be loaded: ${countConflicts(summary.conflicts)}`}>
        <p>{CONFLICT_EXPLANATION}</p>
        <p>
          To load the rest of the file, and settle the conflicts afterwards, choose above to keep such rows in
          quarantine.
        </p>
      </Notice>
    );
  }
  const outcomes = OUTCOME_NAMES.filter((name) => summary[name] > 0).map(
    (name) => `${formatCount(summary[name])} ${OUTCOMES[name].label}`,
  );
  const effect = summary.groups_changed > 0 ? plural(summary.groups_changed, "daily group") : "no total";
  return (
    <Notice
      tone={summary.quarantined > 0 ? "warn" : summary.new > 0 ? "good" : "calm"}
      title={
        summary.new > 0
          ? `${plural(summary.new, "new event")} would change ${effect}`
          : "No event would be added"
      }
    >
      <p>
        {plural(summary.input_rows, "row")} read{outcomes.length > 0 && `: ${outcomes.join(", ")}`}.
        {summary.quarantined > 0 &&
          ` ${plural(summary.quarantined, "row")} would go to quarantine, ${becauseOf(summary.reasons)}.`}
        {summary.tied_revisions > 0 &&
          ` ${plural(summary.tied_revisions, "order")} would have a tied revision.`}
      </p>
    </Notice>
  );
}

/** A file's preview, or why it has none. */
export type Previewed = { name: string } & ({ answer: DryEffect } | { problem: string });

function Effect({ effect }: { effect: DryEffect }): ReactNode {
  const { summary, conflicts } = effect;
  const listed = new Set(conflicts.map((conflict) => conflict.event_id)).size;
  return (
    <>
      <Outcome summary={summary} />
      {summary.status === "committed" && <PreviewedChanges effect={effect} />}
      {conflicts.map((conflict) => (
        <Conflict key={conflict.line} conflict={conflict} run={summary} />
      ))}
      {listed < summary.conflicts && (
        <p>These are the first of {plural(summary.conflicts, "conflict")}. A run lists them all.</p>
      )}
    </>
  );
}

export function Preview({
  file,
  isOneOfSeveral,
  load,
}: {
  file: Previewed;
  isOneOfSeveral: boolean;
  load: ReactNode;
}): ReactNode {
  const commits = "answer" in file && file.answer.summary.status === "committed";
  return (
    <Panel
      title={
        isOneOfSeveral ? (
          <>
            Preview of <FileText>{file.name}</FileText>
          </>
        ) : (
          "Preview"
        )
      }
      note={`What loading this file${isOneOfSeveral ? " alone" : ""} would do now. Nothing has been stored.`}
      aside={commits && !isOneOfSeveral && load}
    >
      {"answer" in file ? (
        <Effect effect={file.answer} />
      ) : (
        <Notice tone="bad" title="It has no preview" message={file.problem} />
      )}
    </Panel>
  );
}
