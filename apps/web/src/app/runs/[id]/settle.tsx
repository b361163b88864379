"use client";

import { describeDecision, plural, type Settlement } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { ConfirmDialog } from "../../../components/confirm-dialog.tsx";
import { HealthNotice, useCanStartRuns } from "../../../components/health.tsx";
import { FileText } from "../../../components/text.tsx";

interface Props {
  run: number;
  choice: Settlement["choice"];
  /** Default: every conflict that is not settled yet. */
  line?: number;
}

const WORDS = {
  keep: {
    one: "Keep the earlier row",
    all: "Keep all",
    effect:
      "The earlier row stays. The delivered one is dismissed in quarantine, so a file that repeats it is not rejected.",
  },
  take: {
    one: "Take the delivered row",
    all: "Take all",
    effect:
      "The delivered row takes its place, and the totals follow. The earlier one is dismissed in quarantine, and counts again if this file is reverted.",
  },
};

export function Settle({ run, choice, line }: Props): ReactNode {
  const { one, all, effect } = WORDS[choice];
  const disabled = !useCanStartRuns();
  return (
    <ConfirmDialog
      needs="decide"
      label={line ? one : all}
      title={`${one} ${line ? `for line ${line}` : "in every open conflict"}`}
      compact={Boolean(line)}
      action="settle"
      parameters={{ run, choice, line }}
      waiting="Reading the conflicts…"
      refused="It cannot be settled so"
      terms={() => ({ verb: "Settle and load", note: "required", disabled })}
      runOf={({ run_id }) => run_id}
    >
      {({ count, conflicts }) => (
        <>
          <p>{effect}</p>
          <ul>
            {conflicts.map(({ line, event_id, decision }) => (
              <li key={line}>
                Line {line}, event{" "}
                <FileText>{`${event_id}${decision ? `. It was ${describeDecision(decision)}` : ""}`}</FileText>
              </li>
            ))}
          </ul>
          {conflicts.length < count && <p>These are the first of {plural(count, "conflict")}.</p>}
          <p>
            A new run does this, and loads the rest of the file.
            {line && " Any other conflict waits in quarantine."}
          </p>
          <HealthNotice />
        </>
      )}
    </ConfirmDialog>
  );
}
