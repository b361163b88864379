import { readCoverageMark, requireBatch, requireSource } from "@countonce/db/reads";
import { dismiss, draftFix, fixFile, prune, revert } from "@countonce/pipeline/operations";
import { afterAll, beforeAll, expect, test } from "vitest";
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
} from "../../packages/readers/test/bank-files.ts";
import { TESTER } from "../support/actors.ts";
import { coveredDaysOf, ledgerLinesOf } from "../support/bank.ts";
import { createMigratedDatabase, type TestDatabase } from "../support/database.ts";
import { apply, load } from "../support/pipeline.ts";
import { propose } from "../support/shop.ts";
import { handsOn, REAL } from "./erasure-shop.ts";

let database: TestDatabase;
beforeAll(async () => {
  database = await createMigratedDatabase();
});
afterAll(() => database.drop());

const BANK = "against: { by: payout }";
const yamlOf = (name: string, settings: string) => `name: ${name}
fields: { order_id: FITID, ordered_at: DTPOSTED, amount: TRNAMT, channel: { value: bank },
  status: { value: completed }, currency: { value: AUD } }
keep: []
${settings}`;
const presetYaml = (name: string, preset: string, zone = "Pacific/Honolulu") =>
  `name: ${name}\nextends: ${preset}\ntime_zone: ${zone}`;
const csv = (...lines: string[]) => `FITID,DTPOSTED,TRNAMT\n${lines.join("\n")}\n`;

async function bank(source: string, yaml = yamlOf(source, BANK)) {
  const { db } = database;
  await apply(db, yaml);
  const { id } = await requireSource(db, source);
  return {
    deliver: (content: string) => load(db, content, { source }),
    revert: async ({ batch_id }) => revert(db, await requireBatch(db, batch_id), REAL),
    mark: () => readCoverageMark(db, [id]),
    covered: async () => (await coveredDaysOf(database, source)).map((days) => days.replaceAll("2026-", "")),
    lines: () => ledgerLinesOf(database, source),
  };
}

test("a file covers its first line to its last, known lines too, for as long as it stands", async () => {
  const it = await bank("plain");
  const first = await it.deliver(csv("a,2026-03-02,1", "b,2026-03-05,1"));
  await it.deliver(csv("c,2026-03-20,1"));
  const marks = [await it.mark()];
  const known = await it.deliver(csv("c,2026-03-20,1", "b,2026-03-05,1"));
  marks.push(await it.mark());
  expect(known).toMatchObject({ new: 0, ignored: 2 });
  expect(await it.covered()).toEqual(["AUD 03-02 03-05", "AUD 03-05 03-20", "AUD 03-20 03-20"]);

  await it.revert(known);
  marks.push(await it.mark());
  expect(new Set(marks).size).toBe(3);
  expect(await it.covered()).toEqual(["AUD 03-02 03-05", "AUD 03-20 03-20"]);
  await it.revert(first);
  expect(await it.covered()).toEqual(["AUD 03-20 03-20"]);
});

test("a stated period covers with or without lines, through an erasure and a reload", async () => {
  const it = await bank("stated", presetYaml("stated", "bank-ofx"));
  await it.deliver(ofx(ofxStatement([ofxLine("20260310", "5.00", "a", "<NAME>Zoe Quillfeather")])));
  const empty = await it.deliver(ofx(ofxStatement([], { from: "20260401", to: "20260430" })));
  expect(empty).toMatchObject({ status: "committed", input_rows: 0, new: 0 });
  const covered = ["AUD 03-01 03-31", "AUD 04-01 04-30"];
  expect(await it.covered()).toEqual(covered);

  const { erase, reload, traces } = handsOn(database);
  expect(await traces()).not.toEqual([]);
  await erase(["Zoe Quillfeather"]);
  expect(await traces()).toEqual([]);
  await reload(presetYaml("stated", "bank-ofx", "Pacific/Auckland"));
  expect(await it.covered()).toEqual(covered);
  const again = ofx(ofxStatement([ofxLine("20260310", "5.00", "a", "<NAME>Z. Q.")]));
  expect(await it.deliver(again)).toMatchObject({ new: 0, ignored: 1 });
});

test("a line in quarantine takes its day from its file, or all days if it has none, and a fix covers nothing", async () => {
  const it = await bank("doubted");
  await it.deliver(csv("a,2026-03-02,1", "b,2026-03-05,x", "c,2026-03-09,1"));
  await it.deliver(csv("d,2026-05-02,1", "e,someday,1", "f,2026-05-09,1"));
  expect(await it.covered()).toEqual(["AUD 03-02 03-04", "AUD 03-06 03-09"]);

  const draft = await draftFix(database.db, { source: "doubted" }, TESTER);
  await it.deliver(fixFile(draft.content).text.replace(",x,", ",1,").replace("someday", "2026-05-05"));
  expect(await it.covered()).toEqual(["AUD 03-02 03-09", "AUD 05-02 05-09"]);

  await it.deliver(csv("g,2026-06-01,x"));
  const mark = await it.mark();
  await dismiss(database.db, { source: "doubted" }, "No deposit", TESTER);
  expect(await it.covered()).toContain("AUD 06-01 06-01");
  expect(await it.mark()).not.toBe(mark);
});

test("daily statements cover the weekend between them only if their balances meet", async () => {
  const it = await bank("daily", presetYaml("daily", "bank-camt"));
  const balances = { "06": "5", "09": "5", "12": "7", "20": "7", "23": "0", "25": "0" };
  const statements = Object.entries(balances).map(([day, amount]) =>
    camtStatement(...["OPBD", "CLBD"].map((type) => camtBalance(type, `2026-03-${day}`, amount))),
  );
  await it.deliver(camt(...statements.slice(1)));
  await it.deliver(camt(...statements.slice(0, 1)));
  const stated = Object.keys(balances).map((day) => `EUR 03-${day} 03-${day}`);
  expect(await it.covered()).toEqual([...stated, "EUR 03-07 03-08"].sort());
});

test("a source that becomes a bank covers what it has loaded, though its files were pruned", async () => {
  const it = await bank("later", yamlOf("later", "role: check\nallow_negative_amounts: true"));
  await it.deliver(csv("a,2026-07-02,1", "b,2026-07-05,1"));
  await it.deliver(csv("b,2026-07-05,1", "c,2026-07-09,1"));
  await it.deliver(ofx(ofxStatement([ofxLine("20260311", "5.00", "d")])));
  expect((await prune(database.db, "0s", REAL)).files).toBeGreaterThanOrEqual(3);
  await apply(database.db, yamlOf("later", BANK));
  expect(await it.covered()).toEqual(["AUD 03-01 03-31", "AUD 07-02 07-05", "AUD 07-05 07-09"]);
});

test("OFX lines count once across statements, whatever the bank does with their ids", async () => {
  const it = await bank("ofx", presetYaml("ofx", "bank-ofx"));
  const noId = ofxLine("20260302010000[+11:AEDT]", "107.00", "", "<NAME>Ann Other");
  const reused = [ofxLine("20260303", "-4,500", `${ACCOUNT}1`), ofxLine("20260304", "+.50", `${ACCOUNT}1`)];
  const first = await it.deliver(ofx(ofxStatement([noId, noId, ...reused])));
  const respelled = [
    ofxLine("20260304120000", "0.5", `${ACCOUNT}1`, "<MEMO>Now with a memo"),
    noId,
    noId,
    noId,
  ];
  const second = await it.deliver(
    ofx(
      ofxStatement([...respelled, ofxLine("20260304", "0.50", "B")]) +
        ofxStatement([noId], { account: "55" }),
    ),
  );
  expect([first, second]).toMatchObject([{ new: 4 }, { new: 3, ignored: 3, quarantined: 0 }]);
  const deposit = "2026-03-02 account 4321 AUD 10700";
  const interest = "2026-03-04 account 4321 AUD 50";
  expect(await it.lines()).toEqual([
    deposit,
    deposit,
    "2026-03-03 account 4321 AUD -450",
    interest,
    deposit,
    interest,
    "2026-03-02 account 5 AUD 10700",
  ]);
  const ledger = await database.sql`select event::text from countonce.ledger event`;
  expect(JSON.stringify(ledger)).not.toMatch(/987654321|Ann Other|memo/i);
});

test("a bad OFX line is mended as any row is, and a correction or a repeated statement waits for a person", async () => {
  const it = await bank("mended", presetYaml("mended", "bank-ofx"));
  await it.deliver(ofx(ofxStatement([ofxLine("20260302", "1O7.00", "A")])));
  const draft = await draftFix(database.db, { source: "mended" }, TESTER);
  expect(await it.deliver(fixFile(draft.content).text.replace(",1O7.00,", ",107.00,"))).toMatchObject({
    new: 1,
  });
  const good = ofxStatement([ofxLine("20260302", "107.00", "A")]);
  const deletion = ofxStatement([ofxLine("20260303", "107.00", "B", "<CORRECTFITID>A<CORRECTACTION>DELETE")]);
  expect(await it.deliver(ofx(good + good + deletion))).toMatchObject({
    new: 0,
    ignored: 1,
    reasons: { unclear_order: 2 },
  });
});

test("CAMT entries count once they are booked, and their numbers within a statement are no ids", async () => {
  const it = await bank("camt", presetYaml("camt", "bank-camt"));
  const deposit = (reference: string) => camtEntry("2026-03-02", "107.00", reference);
  const reversal = (status: string) => camtEntry("2026-03-03", "-107.00", "<RvslInd>true</RvslInd>", status);
  const file = (...entries: string[]) => camt(camtStatement(...entries));
  const loads = [
    file(deposit("<NtryRef>1</NtryRef>"), deposit("<NtryRef>2</NtryRef>"), reversal("PDNG")),
    file(
      deposit("<NtryRef>7</NtryRef>"),
      deposit("<AcctSvcrRef>NOTPROVIDED</AcctSvcrRef>"),
      reversal("BOOK"),
    ),
    file(deposit(`<NtryRef>${IBAN}-9</NtryRef>`), deposit("<AcctSvcrRef>R9</AcctSvcrRef>"), reversal("HELD")),
  ];
  const summaries = [];
  for (const content of loads) summaries.push(await it.deliver(content));
  expect(summaries).toMatchObject([
    { new: 2, filtered: 1 },
    { new: 1, ignored: 2 },
    { new: 2, quarantined: 1 },
  ]);
  expect((await it.lines())[2]).toBe("2026-03-03 account 2051 EUR -10700");
  expect(JSON.stringify(await database.sql`select event::text from countonce.ledger event`)).not.toContain(
    IBAN,
  );
});

test.each([
  ["bank-ofx", ofx(ofxStatement([ofxLine("20260302", "-1.000", "A")]))],
  ["bank-ofx", ofx(ofxStatement([]))],
  ["bank-camt", camt(camtStatement(camtEntry("2026-03-02", "-1.000")))],
])("source init proposes %s with nothing to fill in", async (preset, content) => {
  const proposal = await propose(content);
  expect([proposal.preset, proposal.questions]).toEqual([preset, []]);
  expect(proposal.yaml).not.toContain("FILL_IN");
});
