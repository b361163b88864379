import { createHash } from "node:crypto";
import { readFileAround, readFileBytes, requireRun } from "@countonce/db/reads";
import { LISTS } from "@countonce/pipeline/lists";
import {
  applyBatch,
  draftFix,
  erase,
  fixFile,
  hashForErasure,
  settlementRequest,
} from "@countonce/pipeline/operations";
import { SHOWN_SQL } from "@countonce/pipeline/runs";
import { describe, expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";
import { csv, EVENT, manyEvents } from "../support/events.ts";
import { readPage } from "../support/lists.ts";
import { apply, differencesIn, directRunner, load, receive, totalsOf } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";

const everythingIn = (sql) =>
  Promise.all(
    ["ledger", "facts", "groups", "movements", "quarantine_problems", "quarantine_records"].map(
      async (table) => [...(await sql`select t::text from countonce.${sql(table)} t order by 1`)],
    ),
  );

test("a rejected run leaves everything as it was, and keeps its findings", async () => {
  const { db, sql } = await migratedDatabase();
  await load(db, csv([{}]), { fileName: "first.csv" });
  const before = await everythingIn(sql);
  const rows = [
    { event_id: "new" },
    { event_id: "bad", status: "lost" },
    { amount_cents: "abc" },
    { event_id: "new", channel: "pos" },
  ];
  const summary = await load(db, csv(rows));

  expect(summary).toMatchObject({ status: "rejected", input_rows: 4, conflicts: 2, new: 0 });
  expect(await everythingIn(sql)).toEqual(before);
  expect((await readPage(db, LISTS.conflicts, { run: "2" })).rows).toMatchObject([
    {
      event_id: "e1",
      line: 4,
      standing_run_id: 1,
      standing_file_name: "first.csv",
      standing_line: 2,
      differences: [{ field: "amount_cents", standing: "1000", delivered: "abc" }],
    },
    { event_id: "new", line: 5, standing_run_id: null, standing_line: 2, fields: "channel" },
  ]);
});

test("a replay is a new run that changes nothing, reopens nothing and has the same checks", async () => {
  const { db, sql } = await migratedDatabase();
  const file = csv([
    ...manyEvents(2),
    { event_id: "mend", amount_cents: "abc" },
    { event_id: "" },
    { event_id: "" },
  ]);
  const first = await load(db, file, { fileName: "a.csv" });
  await load(db, csv([{ event_id: "mend", order_id: "mended" }]));
  const before = await everythingIn(sql);
  const replay = await load(db, file, { fileName: "renamed.csv" });

  expect(replay).toMatchObject({
    batch_id: first.batch_id,
    replay: true,
    new: 0,
    ignored: 2,
    groups_changed: 0,
  });
  expect([replay.checks, replay.reasons]).toEqual([first.checks, first.reasons]);
  expect(await everythingIn(sql)).toEqual(before);
  const { rows } = await readPage(db, LISTS.quarantine, { state: "all" });
  expect(rows.map(({ line, state, field }) => [line, state, field])).toEqual([
    [4, "resolved", "amount_cents"],
    [5, "open", "event_id"],
    [6, "open", "event_id"],
  ]);
  expect(rows[0].original).toBe(file.split("\n")[3]);
});

test("a correction records each group's before and after", async () => {
  const { db } = await migratedDatabase();
  await load(db, csv([{}]));
  await load(db, csv([{ event_id: "e2", version: 1, ordered_at: "2026-02-27", amount_cents: 80 }]));

  const { rows } = await readPage(db, LISTS.changes, { run: "2" });
  expect(
    rows.map((row) => [
      row.day,
      row.orders_before,
      row.orders_after,
      row.amount_cents_before,
      row.amount_cents_after,
    ]),
  ).toEqual([
    ["2026-02-27", 0, 1, 0n, 80n],
    ["2026-03-01", 1, 0, 1000n, 0n],
  ]);
});

test("a microsecond decides the winner, and event ids break ties as bytes", async () => {
  const { db } = await migratedDatabase();
  const summary = await load(
    db,
    csv([
      { event_id: "a1", updated_at: "2026-03-01T12:00:00.000002Z", amount_cents: 1 },
      { event_id: "a2", updated_at: "2026-03-01T12:00:00.000001Z", amount_cents: 2 },
      { event_id: "b", order_id: "o2", amount_cents: 10 },
      { event_id: "C", order_id: "o2", amount_cents: 20 },
    ]),
  );

  expect(await totalsOf(db)).toEqual(["2026-03-01 web AUD 2 11"]);
  expect(summary.tied_revisions).toBe(1);
  expect((await readPage(db, LISTS.orders, { tied: true })).rows).toMatchObject([
    { order_id: "o2", event_id: "b" },
  ]);
});

test("any text survives the database, so that its hash can be recomputed", async () => {
  const { db } = await migratedDatabase();
  const texts = [
    "\\N",
    "a\\b\t\"c'",
    "line\nbreak\u0001",
    "😀 \u2028 é",
    ":run $1 ; drop table x",
    "\\.",
    "null",
  ];
  const rows = texts.map((text, i) => ({
    ...EVENT,
    event_id: `\\${i}'"`,
    channel: text,
    [text]: [text, { [text]: text }],
  }));
  const bad = texts.map((text) => ({ ...EVENT, event_id: "", note: text }));
  const summary = await load(db, [...rows, ...bad].map((row) => JSON.stringify(row)).join("\n"));

  expect(summary).toMatchObject({ new: texts.length, quarantined: texts.length });
  expect(await differencesIn(db)).toEqual([]);
  expect((await readPage(db, LISTS.quarantine, {})).rows.map((row) => JSON.parse(row.original).note)).toEqual(
    texts,
  );
});

test("a file with no rows commits nothing", async () => {
  const { db } = await migratedDatabase();
  expect(await load(db, csv([]))).toMatchObject({ status: "committed", input_rows: 0, new: 0 });
});

test("a refusal late in a large file loads none of it", async () => {
  const { db } = await migratedDatabase();
  const summary = await load(db, `${csv(manyEvents(30_000))}"unclosed\n`);

  expect(summary).toMatchObject({ status: "refused", error: { message: expect.stringContaining("quote") } });
  expect(await totalsOf(db)).toEqual([]);
});

test("a value late in a large file settles the dates before it", async () => {
  const { db } = await migratedDatabase();
  await load(
    db,
    csv([
      ...manyEvents(30_000, { ordered_at: "03/04/2026" }),
      { event_id: "last", order_id: "last", ordered_at: "13/04/2026" },
    ]),
  );

  expect(await totalsOf(db)).toEqual(["2026-04-03 web AUD 30000 30000000", "2026-04-13 web AUD 1 1000"]);
});

test("the delivered bytes are stored once, and come back whole", async () => {
  const { db, sql } = await migratedDatabase();
  await apply(db, "name: other");
  const file = csv(manyEvents(40_000));
  const batches = await Promise.all([
    receive(db, file),
    receive(db, file),
    receive(db, file, { source: "other" }),
  ]);

  expect(new Set(batches.map((batch) => batch.id)).size).toBe(2);
  expect((await sql`select distinct file_id from countonce.file_chunks`).count).toBe(1);
  let stored = "";
  for await (const bytes of readFileBytes(db, batches[2])) stored += bytes;
  expect(stored === file).toBe(true);
});

test("a line deep in a stored file is read from its own chunks, under its own number", async () => {
  const { db } = await migratedDatabase();
  const file = csv(manyEvents(70_000));
  const around = (await readFileAround(db, await receive(db, file), 45_000)).toString();

  expect(around.length).toBeLessThan(file.length / 2);
  for (const line of [1, 45_000]) expect(around.split("\n")[line - 1]).toBe(file.split("\n")[line - 1]);
});

test("a run records its provenance", async () => {
  const { db } = await migratedDatabase();
  await apply(db, "name: shop\ntime_zone: Asia/Tokyo");
  await load(db, csv([{}]), { source: "shop" });

  expect((await requireRun(db, 1)).provenance).toEqual({
    build: expect.any(String),
    file_sha256: createHash("sha256")
      .update(csv([{}]))
      .digest("hex"),
    source_version: 1,
    settings: { time_zone: "Asia/Tokyo" },
    schema: expect.stringMatching(/^\d{4}_/),
    sql: expect.stringMatching(/^[0-9a-f]{12}$/),
    rules: expect.stringMatching(/^\d+\+20\d\d[a-z]$/),
    runtime: {
      node: process.versions.node,
      tzdata: expect.stringMatching(/^20(?:2[6-9]|[3-9]\d)[a-z]$/),
      postgres: expect.stringMatching(/^\d+\.\d+/),
    },
  });
});

test("the statements on show are the ones that run, in that order", async () => {
  const { db } = await migratedDatabase();
  const commits: string[][] = [];
  db.$transactions.$client.options.debug = (_connection, text) => {
    if (text.includes("/* Lock the source */")) commits.push([]);
    if (/^\/\*/.test(text)) commits.at(-1)?.push(text);
    if (text.includes("/* Append the movements */")) commits.push([]);
  };
  const yaml = (settings = "") =>
    shopYaml(`lines: sum\ndimensions: { till: { value: one } }\n${settings}`, { updated_at: "When" });
  const deliver = (...rows: string[]) =>
    load(db, `Receipt,When,Total\n${rows.map((row) => row.replace(",", ",2026-03-01,")).join("\n")}`, {
      source: "shop",
    });
  const fix = async () =>
    load(db, fixFile((await draftFix(db, {}, TESTER)).content).text.replace(",x,", ",1,"), {
      source: "shop",
    });

  // Between them, these runs need every statement.
  await erase(db, await hashForErasure(db, ["ann@example.com"], TESTER), { actor: TESTER, preview: false });
  await apply(db, yaml());
  await deliver("a,1", "b,1", "c,x");
  await fix();
  await apply(db, yaml("allow_negative_amounts: true"));
  const { run_id } = await deliver("a,2", "b,2", "d,1", "Total,5");
  await deliver("e,1", "c,x", "f,-1");
  for (const lines of [[2], [3]])
    await applyBatch(
      directRunner(db),
      await settlementRequest(db, { runId: run_id, choice: "take", lines, note: "Right", actor: TESTER }),
    );

  const plain = (text: string) => text.replace(/^\/\*.*?\*\/ /, "").replace(/staging_\w+|\d+/g, "?");
  const titleOf = (text: string) => /^\/\* (.*?) \*\//.exec(text)?.[1];
  const shown = new Map(SHOWN_SQL.commit.map(({ title, text }) => [title, plain(text)]));
  const ran = commits.flat().filter((text) => shown.has(titleOf(text)));
  expect(new Set(ran.map((text) => `${titleOf(text)}: ${plain(text)}`))).toEqual(
    new Set([...shown].map(([title, text]) => `${title}: ${text}`)),
  );
  // The last commit settles, and so takes a few of them twice.
  const titles = [...shown.keys()];
  const last = [...new Set(commits.findLast((texts) => texts.length > 10)?.map(titleOf))].filter((title) =>
    shown.has(title),
  );
  expect(last).toEqual(titles.filter((title) => last.includes(title)));
  const outsideCommits = [
    "Gate on identity",
    "List the events that did not load",
    "Compare files with their events",
    "Note what new settings make of quarantined lines",
  ];
  expect(
    commits
      .flat()
      .map(titleOf)
      .filter((title) => !shown.has(title) && !outsideCommits.includes(title)),
  ).toEqual([]);
});

describe("the database itself refuses", () => {
  test.each([
    ["summary_reconciles", "update countonce.runs set input_rows = input_rows + 1"],
    ["accepted_is_new_or_ignored", "update countonce.runs set ignored = ignored + 1"],
    ["ledger_1_event_id_idx", "insert into countonce.ledger select * from countonce.ledger"],
    ["facts_1_order_id_idx", "insert into countonce.facts select * from countonce.facts"],
    ["group_has_orders", "update countonce.groups set orders = 0"],
  ])("a breach of %s", async (constraint, statement) => {
    const { db, sql } = await migratedDatabase();
    await load(db, csv([{}]));
    await expect(sql.unsafe(statement)).rejects.toMatchObject({ constraint_name: constraint });
  });
});
