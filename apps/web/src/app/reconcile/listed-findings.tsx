"use client";

import type { ListedFinding } from "@countonce/pipeline/operations";
import type { ReactNode } from "react";
import { ShortTable } from "../../components/short-table.tsx";
import type { TableColumn } from "../../components/table.tsx";
import { FileText } from "../../components/text.tsx";

const COLUMNS: TableColumn<ListedFinding>[] = [
  { label: "Finding", cell: ({ id }) => id },
  { label: "Source", cell: ({ source }) => source },
  { label: "What", layout: "prose", cell: ({ text }) => <FileText>{text}</FileText> },
];

export function ListedFindings({ title, findings }: { title: string; findings: ListedFinding[] }): ReactNode {
  if (findings.length === 0) return null;
  return (
    <>
      <b>{title}</b>
      <ShortTable
        label={title}
        first={20}
        noun="finding"
        columns={COLUMNS}
        rows={findings}
        keyOf={({ id }) => id}
      />
    </>
  );
}
