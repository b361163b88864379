import { gzipSync } from "node:zlib";
import { LIMITS } from "@countonce/pipeline-core";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readRows } from "../src/index.ts";
import { chunksOf, collect, exact, OPTIONS, recordsOf, refusalOf, rowsOf } from "./helpers.ts";

/** A style's number is its place here. */
const FORMATS = [0, 14, 22, 21, "dd\\.mm\\.yyyy", "[h]:mm", "00000", '0.00 "days"', "[Red]0.0"];

function workbook(sheets: Record<string, string>, { settings = "", strings = "" } = {}) {
  const names = Object.keys(sheets);
  const relation = (id: string, kind: string, target: string) =>
    `<Relationship Id="${id}" Type="relationships/${kind}" Target="${target}"/>`;
  const custom = FORMATS.map((code, at) =>
    typeof code === "string" ? `<numFmt numFmtId="${164 + at}" formatCode='${code}'/>` : "",
  );
  const styles = FORMATS.map((code, at) => `<xf numFmtId="${typeof code === "string" ? 164 + at : code}"/>`);
  const parts = {
    "_rels/.rels": `<Relationships>${relation("w", "officeDocument", "xl/workbook.xml")}</Relationships>`,
    "xl/workbook.xml": `<x:workbook>${settings}${names.map((name, at) => `<x:sheet name="${name}" r:id="s${at}"/>`).join("")}</x:workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, at) => relation(`s${at}`, "worksheet", `/xl/${at}.xml`)).join("")}${relation("t", "sharedStrings", "strings.xml")}${relation("y", "styles", "styles.xml")}</Relationships>`,
    "xl/strings.xml": `<sst>${strings}</sst>`,
    "xl/styles.xml": `<styleSheet><numFmts>${custom.join("")}</numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs>${styles.join("")}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/${at}.xml`,
        `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`,
      ]),
    ),
  };
  const files = Object.entries(parts).map(([name, xml]) => [name, Buffer.from(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 0 }));
}

const text = (value: string) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
const number = (value: string | number, style = 0) => `<c s="${style}"><v>${value}</v></c>`;
const row = (...values: string[]) => `<row>${values.map(text).join("")}</row>`;
const HEADER = row("id", "note");
const ORDERS = HEADER + row("a", "b");
const withCell = (cell: string, parts = {}) =>
  workbook({ Orders: `${HEADER}<row>${text("a")}${cell}</row>` }, parts);

test.each([
  ["a number with noise", number("41.913600000000002"), exact("41.9136")],
  ["a sum with noise", number("0.30000000000000004"), exact("0.3")],
  ["15 digits", number("999999999999999"), exact("999999999999999")],
  ["16 digits", number("9912140000000000"), exact("9.91214E+15")],
  ["an unformatted serial number", number(45678), exact("45678")],
  ["a date", number(46082, 1), "2026-03-01"],
  ["a date in a custom format", number(46082, 4), "2026-03-01"],
  ["a time just short of its second", number("46082.4166666666", 2), "2026-03-01 10:00:00"],
  ["milliseconds", number(46082.5 + 0.25 / 86400, 2), "2026-03-01 12:00:00.250"],
  ["a time that its format hides", number(46082.75, 1), "2026-03-01 18:00:00"],
  ["a time alone", number("0.341666666666667", 3), "08:12:00"],
  ["midnight alone", number(0, 5), "00:00:00"],
  ["a date past the calendar", number(1e14, 1), exact("100000000000000")],
  ["an ISO date", '<c t="d"><v>2026-03-01T10:00:00</v></c>', "2026-03-01 10:00:00"],
  ["a code with leading zeros", number(123, 6), "00123"],
  ["a format with a word in it", number(2.5, 7), exact("2.5")],
  ["a format with a colour", number(2.5, 8), exact("2.5")],
  ["a boolean", '<c t="b"><v>0</v></c>', "FALSE"],
  ["an error", '<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', "#DIV/0!"],
  ["a formula's number", "<c><f>1-1</f><v>0</v></c>", exact("0")],
  ["a formula's empty text", '<c t="str"><f>""</f><v></v></c>', ""],
  ["escapes", text("é &amp;lt; &#128512;_x000D__x005F_x0041_"), "é &lt; 😀\r_x0041_"],
  ["text across blocks", text("€".repeat(70_000)), "€".repeat(70_000)],
  ["no cell", "", ""],
])("reads %s", async (_, cell, note) => {
  expect(await recordsOf(withCell(cell))).toEqual([{ id: "a", note }]);
});

test("reads dates that count from 1904", async () => {
  const content = withCell(number(44620.5, 2), { settings: '<workbookPr date1904="true"/>' });
  expect(await recordsOf(content)).toEqual([{ id: "a", note: "2026-03-01 12:00:00" }]);
});

test("joins the runs of a shared string, without its phonetic guide", async () => {
  const strings = "<si><t/></si><si><r><t>東</t></r><r><t>京</t></r><rPh><t>トウキョウ</t></rPh></si>";
  expect(await recordsOf(withCell('<c t="s"><v>1</v></c>', { strings }))).toEqual([
    { id: "a", note: "東京" },
  ]);
});

test("skips titles, empty rows and a repeated header, and keeps the sheet's row numbers", async () => {
  const sparse = '<row r="9"><c r="B9"><v>2</v></c><c r="XFD9" s="1"/></row>';
  const content = workbook({
    Orders: row("Sales") + row() + HEADER + row("a", "b, c", "", " ") + HEADER + sparse,
  });
  for (const bytes of [content, gzipSync(content)]) {
    expect(await rowsOf(bytes)).toEqual([
      { line: 4, text: 'a,"b, c"', columns: ["id", "note"], cells: ["a", "b, c"] },
      { line: 9, part: 1, text: ",2", columns: ["id", "note"], cells: ["", exact("2")] },
    ]);
  }
});

test("keeps a value in a column with no name", async () => {
  expect((await rowsOf(workbook({ Orders: HEADER + row("a", "b", "c") })))[0]).toMatchObject({
    text: "a,b,c",
  });
});

test("a sheet with no rows still has its header", async () => {
  expect(await chunksOf(workbook({ Orders: HEADER }))).toEqual([{ header: ["id", "note"], rows: [] }]);
});

describe("the sheet", () => {
  const months = workbook({ March: row("id", "note", "amount") + row("m"), April: ORDERS });

  test("is the one with the known columns", async () => {
    const content = workbook({ Empty: "", Returns: row("id", "why") + row("x", "y"), Orders: ORDERS });
    expect(await recordsOf(content)).toEqual([{ id: "a", note: "b" }]);
  });

  test("must be named if several could hold orders", async () => {
    expect(await refusalOf(months)).toMatch(/^missing_setting: .*"March", "April".*`sheet: "March"`/);
    expect(await recordsOf(months, { sheet: "april" })).toEqual([{ id: "a", note: "b" }]);
  });

  test("must exist", async () => {
    expect(await refusalOf(months, { sheet: "May" })).toMatch(/`sheet: May`.*"March", "April"/);
  });
});

/** The same archive, stating another size for this part once unpacked. */
function withStatedSize(content: Buffer, part: string, size: number) {
  const entry = content.lastIndexOf(part) - 46;
  const changed = Buffer.from(content);
  changed.writeUInt16LE(8, entry + 10);
  changed.writeUInt32LE(size, entry + 24);
  return changed;
}

const whole = workbook({ Orders: ORDERS });
const altered = Buffer.from(whole.toString("latin1").replace("<t>b<", "<t>c<"), "latin1");
const longString = { strings: `<si><t>${"a".repeat(600_000)}</t></si>` };
const SHARED = '<c t="s"><v>0</v></c>';

test.each([
  [
    "a formula with no value",
    withCell('<c r="B2"><f>1+1</f><v/></c>'),
    /formula in cell B2 of sheet "Orders"/,
  ],
  [
    "a formula with a stand-in 0",
    withCell("<c><f>1+1</f><v>0</v></c>", { settings: '<calcPr fullCalcOnLoad="1"/>' }),
    /never been calculated/,
  ],
  [
    "data above the header",
    workbook({ Orders: row("1", "2", "3") + row("id", "note", "amount") }),
    /Line 1 looks like/,
  ],
  ["an empty workbook", workbook({ Orders: "" }), /^unreadable_file: .*empty/],
  ["another document", zipSync({ mimetype: Buffer.from("ods") }), /^unreadable_file: .*other than an XLSX/],
  ["a cut workbook", whole.subarray(0, -30), /^unreadable_file: .*cut short/],
  ["a changed byte", altered, /^unreadable_file: .*checksum/],
  ["a sheet that ends early", workbook({ Orders: `${ORDERS}<row>` }), /^unreadable_file: .*damaged/],
  ["rows out of order", workbook({ Orders: `${ORDERS}<row r="2"/>` }), /^unreadable_file: .*out of place/],
  ["a missing string", withCell(SHARED), /^unreadable_file: .*cannot be read/],
  ["too many columns", withCell('<c r="ALM2"><v>1</v></c>'), /^past_limit: Line 2/],
  ["a long row", withCell(SHARED + SHARED, longString), /^past_limit: .*line 2/],
  ["a long value", withCell(text("a".repeat(2e6))), /^past_limit/],
  [
    "a bomb of sheets",
    withStatedSize(whole, "xl/0.xml", LIMITS.workbookUnpackedBytes + 1),
    /^past_limit: .*512 MiB/,
  ],
  [
    "a bomb of strings",
    withStatedSize(whole, "xl/strings.xml", LIMITS.workbookMemoryBytes),
    /^past_limit: .*128 MiB/,
  ],
])("refuses %s", async (_, content, refusal) => {
  expect(await refusalOf(content)).toMatch(refusal);
});

test("stops taking in a workbook at its limit", async () => {
  async function* endless() {
    for (;;) yield Buffer.alloc(1e6, whole);
  }
  await expect(collect(readRows(endless(), OPTIONS))).rejects.toThrow("limit of 50 MB");
});
