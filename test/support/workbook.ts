import { readSheet } from "read-excel-file/node";
import writeXlsxFile from "write-excel-file/node";

export type SheetValue = string | number | boolean | Date | null | { value: number; format: string };

/** A workbook of one sheet, by another project's writer. A date cell shows the date's UTC time. */
export function workbookOf(rows: SheetValue[][]) {
  const cell = (value: SheetValue) =>
    value instanceof Date ? { value, type: Date, format: "dd/mm/yyyy hh:mm" } : value;
  return writeXlsxFile(rows.map((row) => row.map(cell))).toBuffer();
}

/** A sheet's rows by their headings, as another project's reader sees them. */
export async function sheetOf(workbook: Buffer, sheet: string) {
  const [headings, ...rows] = await readSheet(workbook, sheet);
  return rows.map((cells) => Object.fromEntries(headings.map((name, i) => [name ?? `(${i})`, cells[i]])));
}
