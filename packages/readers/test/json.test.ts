import { LIMITS, type WellFormedRow } from "@countonce/pipeline-core";
import { describe, expect, test } from "vitest";
import { exact, recordsOf, refusalOf, rowsOf } from "./helpers.ts";

const a = '{"id":"a","amount":1}';
const b = '{"id":"b","amount":2}';
const A = { id: "a", amount: exact("1") };
const B = { id: "b", amount: exact("2") };
const MANY = 100_000;
const many = Array(MANY).fill(a).join(",");

test.each([
  ["an array", `[${a},${b}]`, undefined, [A, B]],
  ["an array, a record a line", `[\r\n${a},\r\n${b}\r\n]\r\n`, undefined, [A, B]],
  ["an array with leading commas", `[${a}\n,${b}\n]`, undefined, [A, B]],
  ["an array with a non-object", `[1,${a},null]`, undefined, ["malformed", A, "malformed"]],
  ["an empty array", " [ ]\n", undefined, []],
  ["one object", a, undefined, [A]],
  ["one pretty object", JSON.stringify(JSON.parse(a), null, 2), undefined, [A]],
  ["JSON Lines", `\n${a}\r\n \n\ufeff${b}`, undefined, [A, B]],
  ["a wrapper", `{"n":[1,{"orders":"]"}],"orders":[${a},${b}],"next":null}`, "orders", [A, B]],
  ["a wrapper, a record a line", `{"orders":[\n${a}\n]}`, "orders", [A]],
  ["a wrapper with no records", '{"orders":[]}', "orders", []],
  ["the second of two paths", `{"order":${a}}`, "orders,order", [A]],
  ["a record itself, where that is allowed", a, "orders,.", [A]],
  ["lines of both kinds", `{"orders":[${a}]}\n${b}`, "orders,.", [A, B]],
  ["an object where only an array would be records", '{"data":{}}', "data[],.", [{ data: {} }]],
  ["a path to one object", `{"data":{"object":${a}}}`, "data.object", [A]],
  ["envelopes", `{"d":{"o":${a}}}\n{"d":1}\n{"d":{"o":[${b},${a}]}}`, "d.o", [A, "malformed", B, A]],
  ["an envelope with its key twice", `{"d":${a},"d":${b}}\n{"d":${b}}`, "d", ["malformed", B]],
  ["an array of envelopes", `[{"d":${a}},{"d":${b}}]`, "d", [A, B]],
  ["an array that needs no path", `[${a}]`, "orders", [A]],
])("%s", async (_, content, records, expected) => {
  expect(await recordsOf(content, { records: records?.split(",") })).toEqual(expected);
});

describe.each(['{"id":"cut', '{"id":"a",', '{"id":1', "{", "oops", "42", "[1,2]", "null", `${a}x`, "\0"])(
  "the line %j spoils only itself",
  (line) => {
    test("as the first", async () => {
      expect(await recordsOf(`${line}\n${a}\n`)).toEqual(["malformed", A]);
    });
    test("as a later one", async () => {
      expect(await recordsOf(`${a}\n${line}\n${b}\n`)).toEqual([A, "malformed", B]);
    });
  },
);

test.each([
  ["9007199254740993", exact("9007199254740993")],
  ['[1.50,"2",-0,{"x":1E+400}]', [exact("1.50"), "2", exact("-0"), { x: exact("1E+400") }]],
  ['{"x":1,"2":2,"1":[3]}', { x: exact("1"), 2: exact("2"), 1: [exact("3")] }],
  ['{"x":[1],"y":2,"x":[1]}', { x: [exact("1")], y: exact("2") }],
  ['["\\\\","\\":1",true,false,null,5]', ["\\", '":1', true, false, null, exact("5")]],
  ['"\\ud83d\\ude00 \\\\u0000"', "😀 \\u0000"],
])("the value %s is kept exactly", async (text, note) => {
  expect(await recordsOf(`{"note":${text},"amount":7}`)).toEqual([{ note, amount: exact("7") }]);
});

test.each([
  '{"id":"a\\u0000"}',
  '{"id":[{"\\u0000":1}]}',
  '{"\\udc00":1}',
  '{"id":["\\ud800"]}',
  '{"id":"a","\\u0069d":"b"}',
  '{"id":9007199254740992,"id":9007199254740993}',
  '{"id":{"x":{"y":1},"x":{}}}',
])("%s is malformed", async (record) => {
  expect(await recordsOf(`[${record},${b}]`)).toEqual(["malformed", B]);
});

test.each(["", ',"1":1'])("__proto__ is a key like any other%s", async (more) => {
  const [row] = (await rowsOf(`[{"__proto__":{"__proto__":5}${more}}]`)) as WellFormedRow[];
  expect(row?.columns[0]).toBe("__proto__");
  expect(Object.entries(row?.cells[0] ?? {})).toEqual([["__proto__", exact("5")]]);
});

test("records with the same keys share their columns", async () => {
  const rows = (await rowsOf(`${a}\n{"id":"c"}\n${b}`)) as WellFormedRow[];
  expect(rows[2]?.columns).toBe(rows[0]?.columns);
  expect(rows[1]?.columns).toEqual(["id"]);
});

test("records have their own text, and lines that rise strictly", async () => {
  const rows = await rowsOf(`\n[${a},${b},\r\n\r\r\n{\n"id":1},\n${a}]`);
  expect(rows.map(({ line, text }) => [line, text])).toEqual([
    [2, a],
    [3, b],
    [5, '{\n"id":1}'],
    [7, a],
  ]);
});

test("a document on one line may be longer than a row, as may what is skipped in it", async () => {
  const rows = await rowsOf(`{"other":[${many}],"orders":[${many}]}`, { records: ["orders"] });
  expect(rows.length).toBe(MANY);
  expect(rows.at(-1)).toMatchObject({ line: MANY, text: a });
});

const LARGE = JSON.stringify({
  note: "é\n".repeat(1_500_000),
  id: "large",
  items: Array.from({ length: 4000 }, (_, id) => ({ id, name: "x".repeat(1000) })),
  // A key that is a number takes the slower way through the reader.
  tags: { 7: "seven" },
});
const asMessage = (record: string) => `{"record":${record},"stream":"orders","type":"RECORD"}`;

test.each([
  ["alone", LARGE, {}, 1],
  ["in an array", `[${LARGE},${a},${LARGE}]`, {}, 3],
  ["in a wrapper", `{"orders":[${LARGE},${a}]}`, { records: ["orders"] }, 2],
  ["in an envelope that it might lack", `{"order":${LARGE}}`, { records: ["order", "."] }, 1],
  ["over many lines", LARGE.replaceAll("},{", "},\n{"), {}, 1],
  ["first of JSON Lines", `${LARGE}\r\n\r\n${LARGE}\r\n${a}`, {}, 3],
  ["after a broken line", `{"id":1,"amo\n${LARGE}\n`, {}, 2],
  ["in a Singer message", asMessage(LARGE), { stream: "orders" }, 1],
  ["in a tap's output", `${asMessage(LARGE)}\n${asMessage(a)}\n`, { stream: "orders" }, 2],
])("an order of 10 MB is read %s", async (_, content, options, count) => {
  expect(Buffer.byteLength(LARGE)).toBeGreaterThan(10_000_000);
  const rows = await rowsOf(content, options);
  expect(rows.length).toBe(count);
  const { cells } = rows.find((row) => row.cells?.[1] === "large");
  expect([cells[0].length, cells[2].length]).toEqual([3_000_000, 4000]);
});

test("nesting is allowed up to the limit", async () => {
  const nest = (depth: number) => `{"id":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;
  expect(await refusalOf(nest(LIMITS.jsonDepth))).toBe("read 1 rows");
  expect(await refusalOf(nest(LIMITS.jsonDepth + 1))).toMatch(/^past_limit: .*64 levels/);
});

const wide = JSON.stringify(Object.fromEntries(Array.from({ length: 1001 }, (_, at) => [`c${at}`, 1])));
const long = `{"id":"${"x".repeat(LIMITS.recordBytes)}"}`;

test.each([
  ["a wrapper", `{"orders":[${a}]}`, undefined, /^missing_setting: .*`records: orders`/],
  ["an empty wrapper", '{"orders":[]}', undefined, /`records: orders`/],
  ["a huge wrapper", `{"links":[{}],"d":{"orders":[${many}]}}`, undefined, /`records: d.orders`/],
  ["a wrapper with a known key", `{"status":"ok","orders":[${a}]}`, undefined, /`records: orders`/],
  ["envelopes", `{"d":{"o":${a}}}\n{"d":{"o":${b}}}`, undefined, /`records: d.o`/],
  ["a wrong path", `{"order":${a}}`, "orders", /^missing_setting: .*Try `records: order`/],
  ["a path to null", '{"orders":null}', "orders", /^missing_setting/],
  ["a path that no line has", `${a}\n${b}`, "orders", /^missing_setting/],
  ["a path given twice", `{"o":[${a}],"o":[${b}]}`, "o", /^unreadable_file: .*twice/],
  ["a cut record", `[${a},{"id":`, undefined, /^unreadable_file: .*cut short/],
  ["a cut array", `[\n${a},\n${b}\n`, undefined, /cut short/],
  ["a cut wrapper", `{"orders":[\n${a}\n`, "orders", /cut short/],
  ["a wrapper cut after its records", `{"orders":[${a}],"n":1`, "orders", /cut short/],
  ["a missing comma", `[\n${a}\n${b}\n]`, undefined, /^unreadable_file: .*line 3/],
  ["a missing comma in a wrapper", `{"o":[\n${a}\n${b}\n]}`, "o", /^unreadable_file: .*line 3/],
  ["a trailing comma", `[${a},]`, undefined, /^unreadable_file: .*missing/],
  ["a broken record", '[\n{"id":1,\n"amount":01}]', undefined, /^unreadable_file: .*line 3/],
  ["a NaN", '[\n{"id":1,\n"amount":NaN}]', undefined, /^unreadable_file: .*line 3: "NaN"/],
  ["a comment above a document", `// orders\n[\n${a},\n${b}\n]`, undefined, /^unreadable_file: .*line 1/],
  ["a fault beside the records", `{"n":tru,"o":[${a}]}`, "o", /^unreadable_file/],
  ["two documents", `[${a}]\n[${b}]`, undefined, /^unreadable_file: .*line 2/],
  ["too many keys", wide, undefined, /^past_limit: .*columns/],
  ["a long record", `[${long}]`, undefined, /^past_limit: .*16 MiB/],
  ["a long line", `${a}\n${long}`, undefined, /^past_limit: .*line 2/],
  ["endless brackets", "[".repeat(2 * LIMITS.recordBytes), undefined, /^past_limit/],
  ["depth beside the records", `{"n":${"[".repeat(100_000)}`, "o", /^past_limit: .*levels/],
])("%s is refused", async (_, content, records, refusal) => {
  expect(await refusalOf(content, { records: records?.split(",") })).toMatch(refusal);
});
