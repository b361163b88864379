import {
  fieldsInWords,
  namedValues,
  type PayloadLine,
  plural,
  printable,
} from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { PanelFooter } from "./layout.tsx";
import { byPlace, TablePanel } from "./table.tsx";
import { FileText } from "./text.tsx";

const LINES_SHOWN = 100;

/** `all` names the place that has every line. */
export function OrderLines({ lines, all }: { lines: PayloadLine[]; all: ReactNode }): ReactNode {
  const rows = lines.slice(0, LINES_SHOWN).map((line) => namedValues(line, line));
  const names = [...new Set(rows.flatMap((row) => [...row.keys()]))];
  return (
    <TablePanel<Map<string, string>>
      title={plural(lines.length, "order line")}
      note="Sorted as they are hashed, not as they stand in the file."
      label="Order lines"
      rows={rows}
      keyOf={byPlace}
      columns={names.map((name) => ({
        label: printable(fieldsInWords(name)),
        cell: (row) => <FileText>{row.get(name) ?? ""}</FileText>,
      }))}
    >
      {lines.length > LINES_SHOWN && (
        <PanelFooter>
          <span>
            These are the first {LINES_SHOWN}. {all} has them all.
          </span>
        </PanelFooter>
      )}
    </TablePanel>
  );
}
