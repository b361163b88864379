import { CountonceError, type ExactNumber, LIMITS, quote } from "@countonce/pipeline-core";
import { isBlank } from "../lines.ts";
import { damagedArchive, rowTooLong, tooManyColumns } from "../refusals.ts";
import { isoCell, numberCell } from "./numbers.ts";
import { RichText, unescapeText } from "./rich-text.ts";
import type { Sheet, Workbook } from "./workbook.ts";
import { type Attributes, streamXml, type XmlListener } from "./xml.ts";

const LAST_ROW = 1_048_576;
const NUMBER = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;

export interface SheetRow {
  line: number;
  /** Up to the last that holds anything. */
  cells: (string | ExactNumber)[];
  /** Why the file is refused if this row's sheet is the one that is read. */
  refusal?: CountonceError;
}

/** The rows that hold anything, a few at a time. */
export async function* sheetRows(workbook: Workbook, sheet: Sheet): AsyncGenerator<SheetRow[]> {
  const listener = new SheetListener(workbook, sheet);
  for await (const _ of streamXml(workbook.archive, sheet.member, listener)) yield listener.rows.splice(0);
}

class SheetListener implements XmlListener {
  readonly rows: SheetRow[] = [];
  readonly #workbook: Workbook;
  readonly #sheet: Sheet;
  readonly #inline = new RichText();
  #row: SheetRow = { line: 0, cells: [] };
  /** The anchors of a sheet's buttons have a `row` too. */
  #isInData = false;
  #isInRow = false;
  #rowLength = 0;
  #column = 0;
  #cell: Attributes = {};
  #value: string | undefined;
  #hasFormula = false;

  constructor(workbook: Workbook, sheet: Sheet) {
    this.#workbook = workbook;
    this.#sheet = sheet;
  }

  open(element: string, attributes: () => Attributes): void {
    if (element === "sheetData") this.#isInData = true;
    if (element === "row" && this.#isInData) {
      const line = Number(attributes().r ?? this.#row.line + 1);
      if (this.#isInRow || !Number.isInteger(line) || line <= this.#row.line || line > LAST_ROW) {
        throw damagedArchive(`the row after row ${this.#row.line} is out of place`);
      }
      this.#row = { line, cells: [] };
      this.#isInRow = true;
      this.#rowLength = 0;
      this.#column = 0;
    } else if (element === "c" && this.#isInRow) {
      this.#cell = attributes();
      this.#value = undefined;
      this.#hasFormula = false;
      const column = this.#cell.r === undefined ? this.#column + 1 : columnNumber(this.#cell.r);
      if (column <= this.#column) throw this.#damagedCell("is out of place");
      this.#column = column;
    }
  }

  close(element: string, text: string): void {
    if (element === "sheetData") this.#isInData = false;
    if (!this.#isInRow) return;
    if (element === "v") this.#value = text;
    else if (element === "f") this.#hasFormula = true;
    else if (element === "is") this.#value = this.#inline.take();
    else if (element === "c") this.#endCell();
    else if (element === "row") this.#endRow();
    else this.#inline.close(element, text);
    if (this.#rowLength + this.#inline.length > LIMITS.rowBytes) throw rowTooLong(this.#row.line);
  }

  #endRow(): void {
    this.#isInRow = false;
    if (this.#row.cells.length > 0 || this.#row.refusal) this.rows.push(this.#row);
  }

  #endCell(): void {
    const row = this.#row;
    if (this.#hasFormula && !this.#hasResult()) row.refusal ??= this.#uncalculated();
    const cell = this.#content();
    if (typeof cell === "string" && isBlank(cell)) return;
    if (this.#column > LIMITS.columns) {
      row.refusal ??= tooManyColumns(row.line);
      return;
    }
    if (typeof cell === "string") this.#rowLength += cell.length;
    while (row.cells.length < this.#column - 1) row.cells.push("");
    row.cells.push(cell);
  }

  #hasResult(): boolean {
    if (this.#cell.t === "str" && !this.#workbook.isUncalculated) return this.#value !== undefined;
    // A writer that cannot calculate stores nothing, or a 0.
    return Boolean(this.#value) && !(this.#workbook.isUncalculated && this.#value === "0");
  }

  #content(): string | ExactNumber {
    const { t: type = "n", s: style = 0 } = this.#cell;
    const { strings, styles, is1904 } = this.#workbook;
    const value = this.#value;
    // An error stays its text, as in the sheet saved as CSV, where no amount or date can be read from it.
    if (type === "e") return value || "#N/A";
    if (!value) return "";
    if (type === "inlineStr") return value;
    if (type === "str") return unescapeText(value);
    if (type === "d") return isoCell(value);
    if (type === "b") return value === "0" || value === "false" ? "FALSE" : "TRUE";
    const number = NUMBER.test(value.trim()) ? Number(value) : Number.NaN;
    const shared = type === "s" ? strings[number] : undefined;
    if (shared !== undefined) return shared;
    if (type !== "n" || !Number.isFinite(number)) throw this.#damagedCell("cannot be read");
    return numberCell(number, styles[Number(style)] ?? "plain", is1904);
  }

  #place(): string {
    const { r: reference } = this.#cell;
    const cell = reference ? `cell ${reference.slice(0, 10)}` : `a cell in row ${this.#row.line}`;
    return `${cell} of sheet ${quote(this.#sheet.name)}`;
  }

  #damagedCell(fault: string): CountonceError {
    return damagedArchive(`${this.#place()} ${fault}`);
  }

  #uncalculated(): CountonceError {
    return new CountonceError(
      "unreadable_file",
      `The formula in ${this.#place()} has never been calculated. Open the workbook in a spreadsheet, recalculate it and save it.`,
    );
  }
}

/** 28 for `AB7`; 0 if the reference names no column. */
function columnNumber(reference: string): number {
  let column = 0;
  for (const letter of /^[A-Z]{1,3}/.exec(reference)?.[0] ?? "")
    column = column * 26 + letter.charCodeAt(0) - 64;
  return column;
}

/** The cells as text, with blanks up to this width. */
export function fieldsOf({ cells }: SheetRow, width = 0): string[] {
  const fields = cells.map((cell) => (typeof cell === "string" ? cell : cell.text));
  while (fields.length < width) fields.push("");
  return fields;
}
