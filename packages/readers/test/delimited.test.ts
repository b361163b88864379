import { LIMITS } from "@countonce/pipeline-core";
import { describe, expect, test } from "vitest";
import { chunksOf, recordsOf, refusalOf, rowsOf } from "./helpers.ts";

const HEADER = "id,amount,note\n";
const A = { id: "a", amount: "1", note: "x" };
const B = { id: "b", amount: "2", note: "y" };

describe("a file as people save it gives the clean file's rows", () => {
  test.each([
    ["clean", "id,amount,note\na,1,x\nb,2,y\n"],
    ["no last line end", "id,amount,note\na,1,x\nb,2,y"],
    ["CRLF", "id,amount,note\r\na,1,x\r\nb,2,y\r\n"],
    ["CR", "id,amount,note\ra,1,x\rb,2,y\r"],
    ["mixed line ends", 'id,amount,note\r\na,1,"x"\rb,2,y\n'],
    ["semicolons", "id;amount;note\na;1;x\nb;2;y\n"],
    ["tabs", 'id\tamount\tnote\n"a"\t"1"\tx\nb\t2\ty\n'],
    ["pipes", "id|amount|note\na|1|x\nb|2|y\n"],
    ["a sep= line", "sep=;\nid;amount;note\na;1;x\nb;2;y\n"],
    ["titles", "Orders, all, of, March\n\nstatus;any\nid;amount;note\na;1;x\nb;2;y\n"],
    ["padded titles", '"Orders" export,,\n"1 March,\n2026",,\nid,amount,note\na,1,x\nb,2,y\n'],
    ["a title in brackets", "[Orders]\nid,amount,note\na,1,x\nb,2,y\n"],
    ["empty rows", '\n,,\nid,amount,note\n\na,1,x\n , ,\n"","",""\nb,2,y\n,,,,,\n'],
    ["empty columns", "id,amount,note,,\na,1,x,,\nb,2,y,,\n"],
    ["empty columns in the header", "id,amount,note, ,\na,1,x\nb,2,y\n"],
    ["empty columns in the rows", "id,amount,note\na,1,x,\nb,2,y, ,\n"],
    ["joined files", 'id,amount,note\na,1,x\n\ufeff"id",amount,note\r\nb,2,y\n'],
    ["spaces around quotes", 'id,amount,note\n "a" ,  "1", "x" \nb,2,y\n'],
    ["Ctrl-Z", "id,amount,note\na,1,x\nb,2,y\r\n\x1a"],
    ["Ctrl-Z on the last row", "id,amount,note\na,1,x\nb,2,y\x1a"],
  ])("%s", async (_, content) => {
    expect(await recordsOf(content)).toEqual([A, B]);
  });
});

test.each([
  [" x ", " x "],
  ['12" pizza', '12" pizza'],
  ['say "hi"', 'say "hi"'],
  ['"x, ""y"", ""z"""', 'x, "y", "z"'],
  ['""', ""],
  ['"x\r\n\r\ny"', "x\r\n\r\ny"],
  ['"x\n""y""\n"', 'x\n"y"\n'],
  ['"1 Main St\nSpringfield, IL, 62701"', "1 Main St\nSpringfield, IL, 62701"],
])("the field %j is the cell %j", async (field, note) => {
  expect(await recordsOf(`${HEADER}a,1,${field}\nb,2,y\n`)).toEqual([{ ...A, note }, B]);
});

test.each([
  ["too few fields", "a,1"],
  ["too many fields", "a,1,x,z"],
  ["a NUL", "a,1,x\0"],
  ["text after a closing quote", 'a,1,"Big" box'],
  ["an unquoted thousands separator before an empty last field", "a,1,000,"],
])("%s spoils only its row", async (_, row) => {
  expect(await recordsOf(`${HEADER}${row}\nb,2,y\n`)).toEqual(["malformed", B]);
});

test("a column with no name keeps its values, but does not hide a shifted row", async () => {
  expect(await recordsOf("id,amount,note,\na,1,x,kept\nb,2,y,\nc,1,000,z,\n")).toEqual([
    { ...A, "": "kept" },
    B,
    "malformed",
  ]);
  expect(await recordsOf(" ,id,amount,note\n0,a,1,x\n ,id,amount,note\n")).toEqual([{ "": "0", ...A }]);
});

test("a row has its physical line and its own text", async () => {
  const rows = await rowsOf(`Title\n\n${HEADER}a,1,"x\r\ny"\r\n\rb,2\n`);
  expect(rows.map(({ line, text }) => [line, text])).toEqual([
    [4, 'a,1,"x\r\ny"'],
    [7, "b,2"],
  ]);
});

test.each([
  ["no rows", HEADER, ["id", "amount", "note"]],
  ["nothing known", "Sales, March\nRef;When;Sum\n1;today;1,5\n", ["Ref", "When", "Sum"]],
  ["one column", "Ref\n1\n", ["Ref"]],
  ["a line end in a name", 'id,"Unit\nprice"\n', ["id", "Unit\nprice"]],
])("the header with %s", async (_, content, header) => {
  expect((await chunksOf(content)).map((chunk) => chunk.header)).toEqual([header]);
});

test.each([
  ["never closed", 'a,1,"x\nb,2,y\n'],
  ["on the last line", 'a,1,"x'],
  ["closed by an opening quote", 'a,1,"x\nb,2,"y"\n'],
  ["closed by an opening quote on its line", '"a,1,"x"\nb,2,y\n'],
  ["closed by a stray quote in another column", '"a,1,x\nb,2,12"\n'],
  ["closed by a stray quote in its column", 'a,1,"x\nb,2,12"\nc,3,z\n'],
  ["closed by a stray quote in the first column", '"a,1,x\nb",2,y\n'],
  ["in a cut row, closed further down", 'a,"1\nb,2,y\nc,3",z\n'],
  ["in a large file", `a,1,"x\n${"b,2,y\n".repeat(LIMITS.rowBytes / 4)}`],
])("a quote %s refuses the file", async (_, rows) => {
  expect(await refusalOf(HEADER + rows)).toMatch(/^unreadable_file: .*quote.* line 2 /);
});

test.each([
  ["only delimiters", ",,\n,,\n", /^unreadable_file: .*empty/],
  ["an unclosed quote in the header", 'id,"amount\na,1\n', /^unreadable_file: .*quote.* line 1 /],
  ["data above the header", `a1,1,x\n${HEADER}b,2,y\n`, /^unreadable_file: Line 1 .*row of data/],
  [
    "a reordered header",
    `${HEADER}a,1,x\namount,id,note\n2,b,y\n`,
    /^unreadable_file: Line 3 .*second header/,
  ],
  ["a wider header", `${HEADER}a,1,x\nid,amount,note,status\n`, /^unreadable_file: Line 3 .*second header/],
  ["too many columns", `id${",c".repeat(LIMITS.columns)}\n`, /^past_limit: Line 1 .*columns/],
  ["a long row", `${HEADER}a,1,${"é".repeat(LIMITS.rowBytes / 2)}\n`, /^past_limit: .*line 2 .*1 MiB/],
])("%s refuses the file", async (_, content, refusal) => {
  expect(await refusalOf(content)).toMatch(refusal);
});

test("a row just inside the limits is read, however many lines and quotes it has", async () => {
  const note = '"\n'.repeat(LIMITS.rowBytes / 4);
  expect(await recordsOf(`${HEADER}a,1,"${note.replaceAll('"', '""')}"\n`)).toEqual([{ ...A, note }]);
});
