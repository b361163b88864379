"use client";

import type { QuarantineRow } from "@countonce/pipeline/lists";
import { plural } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { ConfirmDialog } from "../../components/confirm-dialog.tsx";
import { Table, type TableColumn } from "../../components/table.tsx";
import { FileText, Message } from "../../components/text.tsx";
import type { Query } from "../../data/parameters.ts";

const KINDS = {
  dismiss: {
    verb: "Dismiss",
    refused: "There is nothing to dismiss",
    note: "required",
    effect:
      "A dismissed row stays out of the totals and needs no more attention, even if another file repeats it. An order's lines are dismissed together. You can reopen them.",
  },
  reopen: {
    verb: "Reopen",
    refused: "There is nothing to reopen",
    note: undefined,
    effect: "A reopened row needs attention again, and loses its note. No total changes.",
  },
} as const;

const COLUMNS: TableColumn<QuarantineRow>[] = [
  { label: "No.", cell: ({ problem_id }) => problem_id },
  { label: "Source", cell: ({ source }) => source },
  {
    label: "Row",
    layout: "prose",
    cell: ({ file_name, line }) => <FileText>{`${file_name}, line ${line}`}</FileText>,
  },
  { label: "Problem", layout: "prose", cell: ({ message }) => <Message text={message} /> },
];

interface Props {
  kind: keyof typeof KINDS;
  filters: Query;
  /** It is about all that match, and not one problem. */
  all?: boolean;
}

export function Decide({ kind, filters, all }: Props): ReactNode {
  const { verb, refused, note, effect } = KINDS[kind];
  return (
    <ConfirmDialog
      needs="decide"
      label={all ? `${verb} all` : verb}
      title={all ? `${verb} all that match` : `${verb} problem ${filters.problem}`}
      compact={!all}
      wide
      action={kind}
      parameters={filters}
      waiting="Reading the rows…"
      refused={refused}
      terms={({ problems }) => ({ verb: `${verb} ${plural(problems, "problem")}`, note })}
    >
      {({ problems, rows }) => (
        <>
          <p>{effect}</p>
          <Table
            label="Rows"
            columns={COLUMNS}
            rows={rows}
            keyOf={({ batch_id, line }) => [batch_id, line]}
          />
          {new Set(rows.map(({ problem_id }) => problem_id)).size < problems && (
            <p>These are the newest of {plural(problems, "problem")}.</p>
          )}
        </>
      )}
    </ConfirmDialog>
  );
}
