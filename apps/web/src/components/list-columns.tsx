import type { Column, ColumnKind } from "@countonce/pipeline/lists";
import { formatCount, formatMoney, shortId } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import type { TableColumn } from "./table.tsx";
import { ChannelName, Dim, FileText, Link } from "./text.tsx";
import { LocalTime } from "./time.tsx";

/** `true` shows a value as its kind says. "prose" does too, and lets it wrap. */
type Cell<Row> = true | "prose" | ((row: Row) => ReactNode);
export type Cells<Row> = Partial<Record<keyof Row & string, Cell<Row>>>;

const NUMERIC: ColumnKind[] = ["count", "money"];

/** A count that leads to its rows. */
export function Count({ value, href }: { value: number; href?: string }): ReactNode {
  if (value === 0) return <Dim>0</Dim>;
  return href ? <Link href={href}>{formatCount(value)}</Link> : formatCount(value);
}

function plainCell<Row>({ key, kind }: Column<Row>, row: Row): ReactNode {
  const value = row[key];
  if (value === null) return <Dim>–</Dim>;
  switch (kind) {
    case "count":
      return <Count value={value as number} />;
    case "money":
      return formatMoney(value as bigint, (row as { currency: string }).currency);
    case "time":
      return <LocalTime at={value as string} />;
    case "hash":
      return <code>{shortId(value as string)}</code>;
    default:
      return key === "channel" ? <ChannelName of={String(value)} /> : <FileText>{String(value)}</FileText>;
  }
}

/** Some of a list's columns, in the order given, under the list's own labels. */
export function columnsOf<Row>(
  list: { columns: readonly Column<Row>[] },
  cells: Cells<Row>,
): TableColumn<Row>[] {
  return Object.keys(cells).flatMap((key) =>
    list.columns
      .filter((column) => column.key === key)
      .map((column): TableColumn<Row> => {
        const cell: Cell<Row> | undefined = cells[column.key];
        return {
          label: column.label,
          layout: cell === "prose" ? "prose" : NUMERIC.includes(column.kind) ? "number" : undefined,
          cell: typeof cell === "function" ? cell : (row) => plainCell(column, row),
        };
      }),
  );
}

/** All of them, in their own order. */
export function allColumns<Row>(columns: readonly Column<Row>[], cells: Cells<Row> = {}): TableColumn<Row>[] {
  return columnsOf({ columns }, { ...Object.fromEntries(columns.map(({ key }) => [key, true])), ...cells });
}
