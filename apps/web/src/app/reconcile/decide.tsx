"use client";

import type { ReactNode } from "react";
import { ActionButton } from "../../components/action-form.tsx";
import { IfMay } from "../../components/actor.tsx";
import { ConfirmDialog } from "../../components/confirm-dialog.tsx";
import { FileText } from "../../components/text.tsx";

export function Accept({ id }: { id: number }): ReactNode {
  return (
    <ConfirmDialog
      needs="decide"
      label="Accept"
      title={`Accept finding ${id}`}
      compact
      action="findings/accept"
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
  return (
    <IfMay right="decide">
      <ActionButton
        action="findings/reopen"
        parameters={{ id }}
        failed="Nothing was reopened"
        size="compact-xs"
      >
        Reopen
      </ActionButton>
    </IfMay>
  );
}
