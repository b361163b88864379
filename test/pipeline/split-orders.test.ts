import { LISTS } from "@countonce/pipeline/lists";
import { draftFix, fixFile } from "@countonce/pipeline/operations";
import { expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { folderWith } from "../support/cli.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { migratedDatabase } from "../support/database.ts";
import { readPage } from "../support/lists.ts";
import { apply, differencesIn, load, totalsOf } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";

const HEADER = "Receipt,When,Changed,Line,Total\n";
const START = `${HEADER}R1,2026-03-01 23:59,2026-03-01 23:59,a,900.00\nR1,2026-03-01 23:59,2026-03-01 23:59,b,20.00\n`;
const REST = `${HEADER}R1,2026-03-02 00:00,2026-03-02 00:00,c,0.15\nR1,2026-03-02 00:00,2026-03-02 00:00,d,1.00\n`;
const REVISED = shopYaml("lines: sum\nline_id: Line", { updated_at: "Changed" });

async function shopWith(yaml: string, ...files: string[]) {
  const database = await migratedDatabase();
  const { db } = database;
  await apply(db, yaml);
  const summaries = [];
  for (const file of files) summaries.push(await load(db, file, { source: "shop" }));
  const open = async () =>
    (await readPage(db, LISTS.quarantine, {})).rows.map(({ reason, line }) => `${reason} ${line}`);
  return { ...database, summaries, open };
}

test.each([
  ["after its start", [START, REST]],
  ["before its start", [REST, START]],
  [
    "at the order's own time, with other line ids",
    [START, REST.replaceAll("R1,2026-03-02 00:00", "R1,2026-03-01 23:59")],
  ],
])("the rest of an order, %s, is held, and stays so when the files come again", async (_name, files) => {
  const { db, open } = await shopWith(REVISED, ...files);
  for (const again of [[], files]) {
    for (const file of again)
      expect(await load(db, file, { source: "shop" })).toMatchObject({ status: "committed", new: 0 });
    expect(await totalsOf(db)).toEqual(["2026-03-01 web AUD 1 92000"]);
    expect(await open()).toEqual(["partial_order 2", "partial_order 3"]);
    expect(await differencesIn(db)).toEqual([]);
  }
});

test("the run that withdraws a part says so, and fails --strict", async () => {
  const { url } = await shopWith(REVISED, REST);
  const cwd = folderWith({ "start.csv": START });
  const { exitCode, all } = await cliInProcess(url)(["ingest", "start.csv", "--source", "shop", "--strict"], {
    cwd,
  });
  expect([exitCode, all]).toEqual([4, expect.stringContaining('Run 1 had only a part of order "R1"')]);
});

test.each([[[START, REST]], [[REST, START]]])(
  "a held part that is loaded as a fix is the whole order",
  async (files) => {
    const { db, open } = await shopWith(REVISED, ...files);
    await load(db, fixFile((await draftFix(db, {}, TESTER)).content).text, { source: "shop" });
    for (const file of files) await load(db, file, { source: "shop" });
    expect([await totalsOf(db), await open(), await differencesIn(db)]).toEqual([
      ["2026-03-02 web AUD 1 115"],
      [],
      [],
    ]);
  },
);

test("a correction that moves all of an order's lines to another day is no part", async () => {
  const moved = START.replaceAll("2026-03-01 23:59", "2026-03-05 10:00");
  const { db, open } = await shopWith(REVISED, START, moved);
  expect([await totalsOf(db), await open()]).toEqual([["2026-03-05 web AUD 1 92000"], []]);
});

test("an id that starts again each day is the same order when a spreadsheet has respelled the day", async () => {
  const yaml = shopYaml("lines: sum", { order_id: { from: "Receipt", per: "day" } });
  const { db, summaries } = await shopWith(
    yaml,
    "Receipt,When,Total\n1,2026-03-13,5\n1,2026-03-14,7",
    "Receipt,When,Total\n1,13/03/2026,5",
  );
  expect(summaries[1]).toMatchObject({ new: 0, ignored: 1 });
  expect(await totalsOf(db)).toEqual(["2026-03-13 web AUD 1 500", "2026-03-14 web AUD 1 700"]);
});

test.each([
  ["00123", "123"],
  ["123", "00123"],
])("order %s does not count again as %s, unless it is another sale", async (first, second) => {
  const file = (id: string, other: string) =>
    `Receipt,When,Total\n${id},2026-03-01,5\n${id.replace("3", "4")},2026-03-01,${other}`;
  const { db, open } = await shopWith(shopYaml(), file(first, "1"), file(second, "2"));
  expect([await totalsOf(db), await open()]).toEqual([["2026-03-01 web AUD 3 800"], ["invalid_order_id 2"]]);
});

test.each([
  [
    "Receipt,When,Total\n1,2026-03-01,5.00\n2,2026-03-01,1234.50\n3,2026-03-01,1.00\n",
    "2,2026-03-01,12",
    3,
    "2026-03-01 web AUD 3 124050",
  ],
  [
    "When,Total,Receipt\n2026-03-01,5.00,1001\n2026-03-01,7.00,1002\n",
    "7.00,10",
    0,
    "2026-03-01 web AUD 2 1200",
  ],
])(
  "after a file that was cut in mid-row, the whole one gives the one command that replaces it",
  async (whole, end, exit, total) => {
    const { db, url } = await shopWith(shopYaml(), whole.slice(0, whole.indexOf(end) + end.length));
    const cli = cliInProcess(url);
    const { exitCode, all } = await cli(["ingest", "whole.csv", "--source", "shop"], {
      cwd: folderWith({ "whole.csv": whole }),
    });
    expect([exitCode, all]).toEqual([
      exit,
      expect.stringContaining("orders.csv (run 1) is the start of this file"),
    ]);

    const commands = all.match(/(?<=^ +countonce ).*/gm);
    expect(commands).toHaveLength(1);
    const args = commands[0].match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
    expect((await cli(args[0] === "revert" ? [...args, "--yes"] : args)).exitCode).toBe(0);
    expect(await totalsOf(db)).toEqual([total]);
  },
);
