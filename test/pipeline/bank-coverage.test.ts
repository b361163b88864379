import { readCoverageMark, requireBatch, requireSource } from "@countonce/db/reads";
import { dismiss, draftFix, fixFile, prune, revert } from "@countonce/pipeline/operations";
import { afterAll, beforeAll, expect, test } from "vitest";
import { COVERED_DAYS } from "../../packages/db/src/payouts/coverage.ts";
import { compile } from "../../packages/db/src/query.ts";
import {
  camt,
  camtBalance,
  camtStatement,
  ofx,
  ofxLine,
  ofxStatement,
} from "../../packages/readers/test/bank-files.ts";
import { TESTER } from "../support/actors.ts";
import { createMigratedDatabase, type TestDatabase } from "../support/database.ts";
import { apply, load } from "../support/pipeline.ts";
import { handsOn, REAL } from "./erasure-shop.ts";

let database: TestDatabase;
beforeAll(async () => {
  database = await createMigratedDatabase();
});
afterAll(() => database.drop());

const BANK = "against: { by: payout }";
const yamlOf = (
  name: string,
  settings: string,
  [id, day, amount] = ["FITID", "DTPOSTED", "TRNAMT"],
) => `name: ${name}
fields: { order_id: ${id}, ordered_at: ${day}, amount: ${amount}, channel: { value: bank },
  status: { value: completed }, currency: { value: AUD } }
keep: []
${settings}`;
const csv = (...lines: string[]) => `FITID,DTPOSTED,TRNAMT\n${lines.join("\n")}\n`;

async function bank(source: string, yaml = yamlOf(source, BANK)) {
  const { db, sql } = database;
  await apply(db, yaml);
  const { id } = await requireSource(db, source);
  const days = compile(COVERED_DAYS).sql;
  return {
    deliver: (content: string) => load(db, content, { source }),
    revert: async ({ batch_id }) => revert(db, await requireBatch(db, batch_id), REAL),
    mark: () => readCoverageMark(db, [id]),
    async covered() {
      const rows = await sql.unsafe(`select distinct concat_ws(' ', currency, first_day, last_day) as days
        from ${days} covered where source_id = ${id} order by 1`);
      return rows.map((row) => row.days.replaceAll("2026-", ""));
    },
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
  const it = await bank("stated");
  await it.deliver(ofx(ofxStatement([ofxLine("20260310", "5.00", "a", "<NAME>Zoe Quillfeather")])));
  const empty = await it.deliver(ofx(ofxStatement([], { from: "20260401", to: "20260430" })));
  expect(empty).toMatchObject({ status: "committed", input_rows: 0, new: 0 });
  const covered = ["AUD 03-01 03-31", "AUD 04-01 04-30"];
  expect(await it.covered()).toEqual(covered);

  const { erase, reload, traces } = handsOn(database);
  expect(await traces()).not.toEqual([]);
  await erase(["Zoe Quillfeather"]);
  expect(await traces()).toEqual([]);
  await reload(yamlOf("stated", `${BANK}\ntime_zone: Pacific/Auckland`));
  expect(await it.covered()).toEqual(covered);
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
  const it = await bank("daily", yamlOf("daily", BANK, ["NtryRef", "BookgDt", "Amt"]));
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
