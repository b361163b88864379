import { formatMoney } from "@countonce/pipeline-core/display";
import type { ComponentProps, ReactNode } from "react";
import { Panel } from "./layout.tsx";
import classes from "./table.module.css";
import { TableFrame } from "./table-frame.tsx";

export interface TableColumn<Row> {
  label: string;
  cell(row: Row): ReactNode;
  /** Numbers line up on the right. Only prose wraps. */
  layout?: "number" | "prose";
}

export function moneyColumn<Row extends { currency: string }>(
  label: string,
  centsOf: (row: Row) => bigint,
  format: (cents: bigint, currency: string) => string = formatMoney,
): TableColumn<Row> {
  return { label, layout: "number", cell: (row) => format(centsOf(row), row.currency) };
}

interface Props<Row> {
  label: string;
  columns: readonly TableColumn<Row>[];
  rows: readonly Row[];
  /** What identifies a row, so that its open dialog or typed text never passes to another when the list changes. */
  keyOf(row: Row, position: number): string | number | null | readonly (string | number | null)[];
  isMarked?(row: Row): boolean;
  /** For a row that adds up others. */
  sums?(row: Row): "subtotal" | "total" | undefined;
}

/** For rows that are only text, and are known by their place, as the lines of a file are. */
export function byPlace<Row>(_row: Row, position: number): number {
  return position;
}

/** Plain elements, rendered on the server: a page of cells needs no script. */
export function Table<Row>({ label, columns, rows, keyOf, isMarked, sums }: Props<Row>): ReactNode {
  return (
    <TableFrame columns={columns.length}>
      <table aria-label={label} className={classes.table}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.label} scope="col" data-layout={column.layout}>
                {column.label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, position) => (
            <tr
              key={JSON.stringify(keyOf(row, position))}
              data-marked={isMarked?.(row) || undefined}
              data-sums={sums?.(row)}
            >
              {columns.map((column) => (
                <td key={column.label} data-layout={column.layout} data-label={column.label}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </TableFrame>
  );
}

interface PanelProps<Row> extends Omit<Props<Row>, "label">, Partial<ComponentProps<typeof Panel>> {
  title: string;
  /** The table's name, if the title is not. */
  label?: string;
  /** Shown in place of a table with no rows. */
  empty?: ReactNode;
}

/** A panel that is one table. Its children go under the table. */
export function TablePanel<Row>({ children, empty, ...props }: PanelProps<Row>): ReactNode {
  return (
    <Panel {...props} flush>
      {props.rows.length === 0 && empty !== undefined ? empty : <Table label={props.title} {...props} />}
      {children}
    </Panel>
  );
}
