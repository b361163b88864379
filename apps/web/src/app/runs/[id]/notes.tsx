import { harmfulCut, type Summary } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { Notice } from "../../../components/notice.tsx";
import { RunLink } from "../../../components/references.tsx";
import { Message } from "../../../components/text.tsx";

/** What a run noticed, which its counts do not show. */
export function Notes({ summary }: { summary: Summary }): ReactNode {
  const cut = harmfulCut(summary);
  const shown = summary.notes.filter(({ kind }) => kind !== "cut_file");
  return (
    <>
      {shown.length > 0 && (
        <Notice tone={shown.some(({ kind }) => kind === "part_withdrawn") ? "warn" : "calm"}>
          {shown.map(({ message }) => (
            <p key={message}>
              <Message text={message} />
            </p>
          ))}
        </Notice>
      )}
      {cut && (
        <Notice tone="warn" title="An earlier copy of this file was cut short" message={cut.message}>
          {summary.conflicts > 0 ? (
            <p>
              To replace what it stated with this whole file, press <b>Take all</b> below.
            </p>
          ) : (
            <p>
              To withdraw that row, and nothing that this file has too, press <b>Revert</b> on{" "}
              <RunLink run={cut.run_id} />.
            </p>
          )}
        </Notice>
      )}
    </>
  );
}
