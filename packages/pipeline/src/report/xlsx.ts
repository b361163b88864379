// A workbook (ECMA-376, part 1), written as its rows come. Text is inline, so nothing is held.

import { strToU8, Zip, ZipDeflate } from "fflate";

/** An exact number, and how many decimal places to show, up to 4. Without that, it shows those that it has. */
export interface Decimal {
  text: string;
  places?: number;
}

export type Cell = string | Decimal | null;

export interface Rows {
  cells: Cell[][];
  bold?: boolean;
}

export interface Sheet {
  name: string;
  widths: number[];
  chunks: Iterable<Rows> | AsyncIterable<Rows>;
}

/** Beyond this many digits a spreadsheet's numbers are rounded. */
const EXACT_DIGITS = 15;

const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;

// A cell's style is its index among these formats, and as many again if it is bold. Numbers below 164 are Excel's own.
const FORMATS = ["General", "#,##0", "#,##0.0", "#,##0.00", "#,##0.000", "#,##0.0000"];

const relations = (targets: [type: string, target: string][]): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets
    .map(
      ([type, target], i) => `<Relationship Id="rId${i + 1}" Type="${RELATION}/${type}" Target="${target}"/>`,
    )
    .join("")}</Relationships>`;
const contentType = (part: string, type: string): string =>
  `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
const font = (weight: string): string => `<font>${weight}<sz val="12"/><name val="Calibri"/></font>`;
const styles = (fontId: number): string =>
  FORMATS.map(
    (_, i) =>
      `<xf numFmtId="${i && 164 + i}" fontId="${fontId}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>`,
  ).join("");

const sheetPart = (i: number): string => `worksheets/sheet${i + 1}`;

const membersAround = (sheets: Sheet[]): Record<string, string> => ({
  "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${contentType("workbook", "sheet.main")}${sheets.map((_, i) => contentType(sheetPart(i), "worksheet")).join("")}${contentType("styles", "styles")}</Types>`,
  "_rels/.rels": relations([["officeDocument", "xl/workbook.xml"]]),
  "xl/_rels/workbook.xml.rels": relations([
    ...sheets.map((_, i): [string, string] => ["worksheet", `${sheetPart(i)}.xml`]),
    ["styles", "styles.xml"],
  ]),
  "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATION}"><sheets>${sheets.map(({ name }, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="rId${i + 1}"/>`).join("")}</sheets></workbook>`,
  "xl/styles.xml":
    `<styleSheet ${MAIN}><numFmts>${FORMATS.slice(1)
      .map((code, i) => `<numFmt numFmtId="${165 + i}" formatCode="${code}"/>`)
      .join("")}</numFmts>` +
    `<fonts>${font("")}${font("<b/>")}</fonts><fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills><borders><border/></borders>` +
    `<cellStyleXfs><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs><cellXfs>${styles(0)}${styles(1)}</cellXfs>` +
    '<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
});

/** A character that XML cannot hold is written as `_x0007_`, and so is the `_` of text that looks like that. */
function escapeText(text: string): string {
  return text
    .replace(
      /(?![\t\n])[\p{Cc}\ufffe\uffff]|_(?=x[\dA-Fa-f]{4}_)/gu,
      (mark) => `_x${mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
    )
    .replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** A, B, … Z, AA. */
const columnName = (i: number): string =>
  (i >= 26 ? columnName(Math.floor(i / 26) - 1) : "") + String.fromCharCode(65 + (i % 26));

function cellXml(cell: Cell, column: number, row: number, bold: boolean): string {
  if (cell === null) return "";
  const opening = (style: number): string =>
    `<c r="${columnName(column)}${row}" s="${style + (bold ? FORMATS.length : 0)}"`;
  if (typeof cell !== "string" && cell.text.replace(/\D/g, "").length <= EXACT_DIGITS)
    return `${opening((cell.places ?? -1) + 1)}><v>${cell.text}</v></c>`;
  const text = escapeText(typeof cell === "string" ? cell : cell.text);
  return `${opening(0)} t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
}

async function* sheetXml({ widths, chunks }: Sheet): AsyncGenerator<string> {
  const columns = widths.map(
    (width, i) => `<col min="${i + 1}" max="${i + 1}" width="${width}" customWidth="1"/>`,
  );
  yield `<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><cols>${columns.join("")}</cols><sheetData>`;
  let row = 0;
  for await (const { cells, bold = false } of chunks)
    yield cells
      .map((own) => `<row r="${++row}">${own.map((cell, i) => cellXml(cell, i, row, bold)).join("")}</row>`)
      .join("");
  yield "</sheetData></worksheet>";
}

/** The file's bytes. Each sheet's first row stays in view. */
export async function* writeXlsx(sheets: Sheet[]): AsyncGenerator<Uint8Array> {
  const written: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    written.push(bytes);
  });
  async function* part(
    name: string,
    texts: Iterable<string> | AsyncIterable<string>,
  ): AsyncGenerator<Uint8Array> {
    const file = new ZipDeflate(name, { level: 1 });
    zip.add(file);
    file.push(strToU8(XML));
    for await (const text of texts) {
      file.push(strToU8(text));
      yield* written.splice(0);
    }
    file.push(new Uint8Array(), true);
  }
  for (const [name, xml] of Object.entries(membersAround(sheets))) yield* part(name, [xml]);
  for (const [i, sheet] of sheets.entries()) yield* part(`xl/${sheetPart(i)}.xml`, sheetXml(sheet));
  zip.end();
  yield* written;
}
