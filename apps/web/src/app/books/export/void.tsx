"use client";

import { plural } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { ConfirmDialog } from "../../../components/confirm-dialog.tsx";
import { Notice } from "../../../components/notice.tsx";

export function VoidExport({ number, sample }: { number: number; sample: boolean }): ReactNode {
  return (
    <ConfirmDialog
      needs="export"
      label="Void"
      title={`Void export ${number}`}
      action="books/void"
      parameters={{ number, sample }}
      waiting="Reading the export…"
      refused="It cannot be voided"
      terms={() => ({ verb: `Void export ${number}`, note: "required", typed: "NEVER IMPORTED" })}
    >
      {({ line_count, through }) => (
        <>
          <Notice
            tone="warn"
            title="Only for an export that was never imported"
            message="The next export will have its amounts again. If any of its files is in your books, they would be posted twice."
          />
          <p>
            This takes back {plural(line_count, "line")} up to {through}, and cannot be undone. Delete any of
            its files that you have saved.
          </p>
        </>
      )}
    </ConfirmDialog>
  );
}
