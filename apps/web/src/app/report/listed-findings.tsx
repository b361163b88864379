"use client";

import type { ListedFinding } from "@countonce/pipeline/operations";
import { plural } from "@countonce/pipeline-core/display";
import { Button } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Table, type TableColumn } from "../../components/table.tsx";
import { FileText } from "../../components/text.tsx";

const SHOWN_AT_FIRST = 20;

const COLUMNS: TableColumn<ListedFinding>[] = [
  { label: "Finding", cell: ({ id }) => id },
  { label: "Source", cell: ({ source }) => source },
  { label: "What", layout: "prose", cell: ({ text }) => <FileText>{text}</FileText> },
];

export function ListedFindings({ title, findings }: { title: string; findings: ListedFinding[] }): ReactNode {
  const [all, setAll] = useState(false);
  if (findings.length === 0) return null;
  const rows = all ? findings : findings.slice(0, SHOWN_AT_FIRST);
  return (
    <>
      <b>{title}</b>
      <Table label={title} columns={COLUMNS} rows={rows} keyOf={({ id }) => id} />
      {rows.length < findings.length && (
        <div>
          <Button variant="default" size="xs" onClick={() => setAll(true)}>
            Show all {plural(findings.length, "finding")}
          </Button>
        </div>
      )}
    </>
  );
}
