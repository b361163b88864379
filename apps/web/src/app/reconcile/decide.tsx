"use client";

import { formatCount, plural } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { ActionButton } from "../../components/action-form.tsx";
import { IfMay } from "../../components/actor.tsx";
import { ConfirmDialog } from "../../components/confirm-dialog.tsx";
import { FileText } from "../../components/text.tsx";
import { ListedFindings } from "./listed-findings.tsx";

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

interface KindProps {
  period: string;
  sample: boolean;
  kind: string;
  title: string;
  count: number;
}

export function AcceptKind({ title, count, ...parameters }: KindProps): ReactNode {
  return (
    <ConfirmDialog
      needs="decide"
      label={`Accept all ${formatCount(count)}`}
      title={title}
      compact
      wide
      action="findings/accept-kind"
      parameters={parameters}
      waiting="Reading their figures…"
      refused="They cannot be accepted"
      terms={({ findings }) => ({ verb: `Accept ${plural(findings.length, "finding")}`, note: "required" })}
    >
      {({ findings }) => (
        <>
          <ListedFindings title="Each gets your note" findings={findings} />
          <p>No total changes. A finding is open again if its figures change.</p>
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
