import type { Column } from "@countonce/pipeline/lists";
import { formatCount, formatMoney, printable, shortId } from "@countonce/pipeline-core/display";
import stringWidth from "string-width";
import { paint } from "./terminal.ts";

function cellText<Row>(row: Row, { key, kind }: Column<Row>): string {
  const value = row[key];
  if (value === null || value === undefined) return "";
  if (typeof value === "boolean") return value ? "yes" : "";
  switch (kind) {
    case "count":
      return formatCount(value as number);
    case "money":
      return formatMoney(value as bigint, (row as { currency: string }).currency);
    case "time":
      return String(value).slice(0, 19).replace("T", " ");
    case "hash":
      return shortId(String(value));
    default:
      return printable(String(value));
  }
}

/** Lines of aligned cells. */
export function alignCells(
  lines: string[][],
  alignRight: (column: number) => boolean = () => false,
): string[] {
  const widths: number[] = [];
  const measured = lines.map((cells) =>
    cells.map((text, i) => {
      const width = stringWidth(text);
      widths[i] = Math.max(widths[i] ?? 0, width);
      return { text, width };
    }),
  );
  return measured.map((cells) =>
    cells
      .map(({ text, width }, i) => {
        const padding = " ".repeat((widths[i] ?? 0) - width);
        return alignRight(i) ? padding + text : text + padding;
      })
      .join("  ")
      .trimEnd(),
  );
}

export function renderTable<Row>(
  allColumns: readonly Column<Row>[],
  rows: readonly Row[],
  styled = true,
): string {
  const columns = allColumns.filter((column) => !column.detail);
  const labels = columns.map(({ label, kind }) => (kind === "time" ? `${label} (UTC)` : label));
  const [header = "", ...body] = alignCells(
    [labels, ...rows.map((row) => columns.map((column) => cellText(row, column)))],
    (i) => ["number", "count", "money"].includes(columns[i]?.kind ?? ""),
  );
  return `${[styled ? paint("bold", header) : header, ...body].join("\n")}\n`;
}
