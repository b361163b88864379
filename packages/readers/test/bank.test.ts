import { gzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { textsIn, writeErasedCopy } from "../src/index.ts";
import {
  ACCOUNT,
  camt,
  camtBalance,
  camtEntry,
  camtStatement,
  IBAN,
  ofx,
  ofxLine,
  ofxStatement,
} from "./bank-files.ts";
import { type Content, chunksOf, collect, cut, recordsOf, refusalOf, rowsOf } from "./helpers.ts";

const linesOf = async (content: Content) =>
  (await rowsOf(content)).map(({ line, text }) => `${line}: ${text}`);
const periodsOf = async (content: Content) =>
  (await chunksOf(content)).flatMap(({ periods = [] }) =>
    periods.map(({ currency, first_day, last_day }) => `${currency} ${first_day} ${last_day}`),
  );

const LINES = [
  ofxLine("20260302233000.000[-5:EST]", "94.22", "A1", "<NAME>AT&T &amp; Sons<MEMO>"),
  ofxLine("20260303", "-4,50", "", "<BANKACCTTO><ACCTID>7</BANKACCTTO><MEMO><![CDATA[a <b> ]]>"),
];
const OFX = ofx(ofxStatement(LINES));
const OFX_ROWS = [
  `8: ${ACCOUNT},A1,2026-03-02,94.22,AUD,OTHER,AT&T & Sons,,,`,
  `9: ${ACCOUNT},,2026-03-03,"-4,50",AUD,OTHER,,a <b>,,`,
];
const OPENING = camtBalance("OPBD", "2026-03-01", "-10.00");
const closing = (amount: string) => camtBalance("CLBD", "2026-03-31", amount);
const DETAILS = `<AcctSvcrRef>R1</AcctSvcrRef><NtryDtls><TxDtls><Refs><AcctSvcrRef>inner</AcctSvcrRef></Refs><Amt Ccy="SEK">1</Amt>
<CdtDbtInd>DBIT</CdtDbtInd><RltdPties><Dbtr><Pty><Nm>Zoë</Nm></Pty></Dbtr></RltdPties></TxDtls></NtryDtls>`;
const ENTRIES = [
  camtEntry("2026-03-02", "107.00", DETAILS),
  camtEntry("2026-03-03", "-7.00", "<RvslInd>true</RvslInd>"),
  camtEntry("2026-03-31", "5.00", "", "PDNG"),
];
const CAMT = camt(camtStatement(OPENING, closing("90.00"), ...ENTRIES));
const CAMT_ROWS = [
  `6: ${IBAN},R1,,2026-03-02,107.00,CRDT,EUR,BOOK,,Zoë,`,
  `8: ${IBAN},,,2026-03-03,7.00,DBIT,EUR,BOOK,true,,`,
  `9: ${IBAN},,,2026-03-31,5.00,CRDT,EUR,PDNG,,,`,
];

describe("OFX", () => {
  test.each<[string, Content]>([
    ["version 1", OFX],
    [
      "version 2",
      OFX.replace(/^[^<]+/, '<?xml version="1.0"?>\n<?OFX OFXHEADER="200"?>\n\n\n')
        .replace(/<(\w+)>([^<\n]+)/g, "<$1>$2</$1>")
        .replace("<MEMO></", "<MEMO/></"),
    ],
    ["no header", OFX.replace(/^[^<]+/, "\n\n\n\n")],
    ["a credit card", OFX.replaceAll("STMTRS", "CCSTMTRS").replaceAll("BANKACCTFROM", "CCACCTFROM")],
    ["tags in lower case", OFX.replace(/<\/?\w+>/g, (tag) => tag.toLowerCase())],
    ["CR LF", OFX.replaceAll("\n", "\r\n")],
    [
      "a pending entry",
      OFX.replace("</STMTRS>", "<BANKTRANLISTP><STMTTRNP><TRNAMT>5.00</STMTTRNP></BANKTRANLISTP>$&"),
    ],
    ["gzip", gzipSync(Buffer.from(OFX))],
    ["zip", zipSync({ "march.qfx": Buffer.from(OFX) })],
  ])("%s", async (_, content) => {
    expect(await linesOf(content)).toEqual(OFX_ROWS);
    expect(await periodsOf(content)).toEqual(["AUD 2026-03-01 2026-03-31"]);
  });

  test("each entry has its own account, and entries on one line are numbered on", async () => {
    const file = ofx(ofxStatement(LINES) + ofxStatement(LINES, { account: "22" })).replaceAll("\n", "");
    expect((await linesOf(file)).map((line) => line.split(",")[0])).toEqual([
      `1: ${ACCOUNT}`,
      `2: ${ACCOUNT}`,
      "3: 22",
      "4: 22",
    ]);
  });

  test.each([
    ["CURRENCY", "USD"],
    ["ORIGCURRENCY", "AUD"],
  ])("an amount with %s is in %s", async (tag, CURDEF) => {
    const line = ofxLine("20260302", "1", "A", `<${tag}><CURRATE>1.5<CURSYM>USD</${tag}>`);
    expect(await recordsOf(ofx(ofxStatement([line])))).toMatchObject([{ CURDEF }]);
  });

  test.each([
    ["made before its period ends", { made: "20260315" }, ["AUD 2026-03-01 2026-03-15"]],
    ["said to be made before its own entries", { made: "20260302" }, ["AUD 2026-03-01 2026-03-31"]],
    ["that ends before it starts", { to: "20260201" }, []],
    ["with a day that does not exist", { to: "20260431" }, []],
  ])("the period of a statement %s", async (_, options: object, periods) => {
    expect(await periodsOf(ofx(ofxStatement(LINES, options), options))).toEqual(periods);
  });
});

describe("CAMT.053", () => {
  test.each([
    ["version 8", CAMT],
    ["version 2", CAMT.replace(/<Sts><Cd>(\w+)<\/Cd>/g, "<Sts>$1").replace(/<\/?Pty>/g, "")],
    ["prefixes", CAMT.replace(/<(\/?)(?=\w)/g, "<$1ns2:")],
    ["times", CAMT.replace(/<Dt>([\d-]+)<\/Dt>/g, "<DtTm>$1T00:30:00+02:00</DtTm>")],
    ["value dates alone", CAMT.replaceAll("BookgDt", "ValDt")],
    ["a false claim to be UTF-16", CAMT.replace("UTF-8", "UTF-16")],
  ])("%s", async (_, content) => {
    expect(await linesOf(content)).toEqual(CAMT_ROWS);
    expect(await periodsOf(content)).toEqual(["EUR 2026-03-01 2026-03-31"]);
  });

  const stated = (from: string, to: string) =>
    `<FrToDt><FrDtTm>${from}T00:00:00</FrDtTm><ToDtTm>${to}T00:00:00</ToDtTm></FrToDt>`;
  test.each([
    ["as stated", [stated("2026-03-02", "2026-03-08")], ["EUR 2026-03-02 2026-03-08"]],
    [
      "to its closing balance",
      [stated("2026-03-01", "2026-04-01"), closing("1")],
      ["EUR 2026-03-01 2026-03-31"],
    ],
    [
      "after the last one",
      [camtBalance("PRCD", "2026-02-28", "1"), closing("1")],
      ["EUR 2026-03-01 2026-03-31"],
    ],
    ["of a first page", ["<StmtPgntn><LastPgInd>false</LastPgInd></StmtPgntn>", OPENING, closing("-10")], []],
  ])("a period %s", async (_, parts, periods) => {
    expect(await periodsOf(camt(camtStatement(...parts)))).toEqual(periods);
  });

  test("each statement's balances are held against its own booked entries", async () => {
    const whole = camtStatement(OPENING, closing("90.00"), ...ENTRIES);
    expect(await refusalOf(camt(whole, whole))).toBe("read 6 rows");
    expect(await refusalOf(camt(whole, whole.replace(ENTRIES[1] as string, "")))).toMatch(
      /^total_disagrees: The statement at line 11 opens with -10.00 and closes with 90.00, but its booked entries add up to 107.00, not 100.00/,
    );
  });
});

test.each<[string, Content, string]>([
  ["windows-1252", Buffer.from(OFX.replace("Sons", "\x80\xe9"), "latin1"), "€é"],
  [
    "windows-1251",
    Buffer.from(OFX.replace("1252", "1251").replace("Sons", "\xc8\xe2\xe0\xed"), "latin1"),
    "Иван",
  ],
  ["UTF-8", OFX.replace("USASCII", "UTF-8").replace("Sons", "€é"), "€é"],
  [
    "ISO-8859-2",
    Buffer.from(CAMT.replace("UTF-8", "ISO-8859-2").replace("Zoë", "\xa3ucja"), "latin1"),
    "Łucja",
  ],
])("a header that names %s is heeded, also by the search for erased values", async (_, content, name) => {
  expect((await linesOf(content))[0]).toContain(name);
  expect((await collect(textsIn(cut(content), []))).map(({ text }) => text).join()).toContain(name);
});

test.each([
  ["OFX", OFX],
  ["CAMT.053", CAMT],
])("%s is refused wherever it is cut", async (_, content) => {
  for (let end = content.indexOf("<") + 5; end < content.trimEnd().length - 1; end += 7)
    expect(await refusalOf(content.slice(0, end))).toMatch(/^unreadable_file/);
});

const withDoctype = (entities: string) =>
  CAMT.replace("<Document", `<!DOCTYPE Document [${entities}]>$&`).replace("Zoë", "&e9;");
const LAUGHS = Array.from({ length: 9 }, (_, i) => `<!ENTITY e${i + 1} "${`&e${i};`.repeat(10)}">`).join("");

test.each([
  ["an external entity", withDoctype('<!ENTITY e9 SYSTEM "names.txt">'), /DOCTYPE/],
  ["a billion laughs", withDoctype(`<!ENTITY e0 "ha">${LAUGHS}`), /DOCTYPE/],
  ["deep nesting", camt("<a>".repeat(100)), /^past_limit: Line 3 nests .* 64 levels/],
  ["a long value", CAMT.replace("Zoë", "z".repeat(1_100_000)), /^past_limit: Line 7 .* 1 MiB/],
  ["an endless comment", CAMT + "<!--".padEnd(1_100_000), /^past_limit/],
  ["too many statements", camt("<Stmt/>".repeat(10_001)), /^past_limit: .* 10,000 statements/],
  ["an unclosed element", CAMT.replace("</Ntry>", ""), /^unreadable_file: .* is not closed/],
  ["an unclosed entry", OFX.replace("</STMTTRN>", ""), /^unreadable_file: .* line 8 has no end/],
  ["a cut file with a whole one after it", OFX.slice(0, OFX.indexOf("</BANKTRANLIST>")) + OFX, /has no end/],
  ["a bank's error", ofx("<STATUS><MESSAGE>Try later</STATUS>"), /no statement .* "Try later"/],
  ["CAMT.052", CAMT.replaceAll("BkToCstmrStmt", "BkToCstmrAcctRpt"), /is XML, but has no bank statement/],
])("%s is refused", async (_, content, refusal) => {
  expect(await refusalOf(content)).toMatch(refusal);
});

test("a table whose header starts with < is still a table", async () => {
  expect(await recordsOf("<Document>,id\n1,2\n")).toEqual([{ "<Document>": "1", id: "2" }]);
});

test("a long statement keeps its line numbers, and its erased copy keeps its period", async () => {
  const file = ofx(
    ofxStatement(Array.from({ length: 3000 }, (_, i) => ofxLine("20260302", "1", `${i + 8}`))),
  );
  const chunks = await chunksOf(file.replaceAll("\n", "\r\n"));
  const rows = chunks.flatMap((chunk) => chunk.rows);
  expect(rows.filter(({ line, text }) => text.split(",")[1] === `${line}`)).toHaveLength(3000);
  async function* again() {
    yield* chunks;
  }
  const copy = Buffer.concat(await collect(writeErasedCopy([{ chunks: again }])));
  expect(await rowsOf(copy)).toEqual(rows);
  expect(await periodsOf(copy)).toEqual(["AUD 2026-03-01 2026-03-31"]);
});
