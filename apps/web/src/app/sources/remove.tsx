"use client";

import { describeContents, warnOfRemoval } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { ConfirmDialog } from "../../components/confirm-dialog.tsx";

export function Remove({ source }: { source: string }): ReactNode {
  return (
    <ConfirmDialog
      needs="change_sources"
      label="Remove"
      title={`Remove ${source}`}
      action="source/remove"
      parameters={{ source }}
      waiting="Counting what would go with it…"
      refused="It cannot be removed"
      terms={() => ({ verb: "Remove the source", typed: source })}
    >
      {(removal) => (
        <>
          <p>These go with it:</p>
          <ul>
            {describeContents(removal).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          <p>{warnOfRemoval(removal)}</p>
        </>
      )}
    </ConfirmDialog>
  );
}
