"use client";

import type { DecidedFindings } from "@countonce/pipeline/operations";
import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { IfMay } from "../../components/actor.tsx";
import { ConfirmDialog } from "../../components/confirm-dialog.tsx";
import { Notice } from "../../components/notice.tsx";
import { FileText } from "../../components/text.tsx";
import { useAction } from "../../components/use-action.ts";

export function Accept({ id }: { id: number }): ReactNode {
  return (
    <ConfirmDialog<DecidedFindings>
      needs="decide"
      label="Accept"
      title={`Accept finding ${id}`}
      compact
      action="/actions/findings/accept"
      parameters={{ id }}
      waiting="Reading its figures…"
      refused="It cannot be accepted"
      terms={() => ({ verb: "Accept it", note: "required" })}
    >
      {({ findings: [finding] }) => (
        <>
          <p>
            <FileText>{finding?.text ?? ""}</FileText>
          </p>
          <p>No total changes. The finding is open again if its figures change.</p>
        </>
      )}
    </ConfirmDialog>
  );
}

export function Reopen({ id }: { id: number }): ReactNode {
  const { post, busy, problem } = useAction();
  return (
    <>
      <IfMay right="decide">
        <Button
          variant="default"
          size="compact-xs"
          loading={busy}
          onClick={() => post("/actions/findings/reopen", { id })}
        >
          Reopen
        </Button>
      </IfMay>
      {problem && <Notice tone="bad" title="Nothing was reopened" message={problem} />}
    </>
  );
}
