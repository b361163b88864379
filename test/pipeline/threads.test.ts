import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { readFileBytes, requireBatch } from "@countonce/db/reads";
import { createStaging, inTransaction, StagingWriter } from "@countonce/db/writes";
import { createSteps, openThreads, validateFile } from "@countonce/pipeline/steps";
import { isRefusal } from "@countonce/pipeline-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { built, REPO } from "../support/cli.ts";
import { createMigratedDatabase, migratedDatabase } from "../support/database.ts";
import { csv, manyEvents } from "../support/events.ts";
import { load, stagingTablesOf, totalsOf } from "../support/pipeline.ts";
import { readingOf, shopYaml } from "../support/shop.ts";
import { startBuiltWorker, temporalRunner } from "../support/worker.ts";
import { file, hers, his, shop } from "./erasure-shop.ts";

const pool = openThreads(pathToFileURL(built("worker/thread.js")), 3);

/** Real threads that take even a small file, a chunk to a task, and count the rows that they have validated. */
function countingThreads(changes = {}) {
  const threads = {
    ...pool,
    fromBytes: 0,
    taskBytes: 1,
    ...changes,
    tasks: 0,
    validated: 0,
    async run(task) {
      threads.tasks++;
      const result = await pool.run(task);
      if ("count" in result) threads.validated += result.count;
      return result;
    },
  };
  return threads;
}

let database: Awaited<ReturnType<typeof createMigratedDatabase>>;
beforeAll(async () => {
  database = await createMigratedDatabase();
});
afterAll(() => database.drop());

/** Every column of every row that the file stages, or else its refusal. */
function outcomeOf(settings, bytes: Buffer, threads?, hasValidText = true) {
  const reading = { sourceName: "shop", settings, snapshotAt: null, receivedAt: "2027-01-01T00:00:00Z" };
  const toRead = { reading, size: bytes.length, open: () => Readable.from([bytes]) };
  return inTransaction(database.db, async (tx) => {
    const table = await createStaging(tx, 1);
    const writer = new StagingWriter(tx, table, hasValidText);
    const inputRows = await validateFile(toRead, writer, undefined, threads).finally(() => writer.flush());
    const rows = await tx.execute(`select staged::text as row from countonce.${table} staged order by line`);
    await tx.execute(`drop table countonce.${table}`);
    return { inputRows, ...writer.staged, rows: rows.map(({ row }) => row) };
  }).catch((error) => {
    if (!isRefusal(error)) throw error;
    return { refused: `${error.constructor.name} ${error.code}: ${error.message}` };
  });
}

/** Requires the same outcome with the threads as without, and returns it with how many rows the threads validated. */
async function compare(settings, content: string | Buffer, changes = {}, hasValidText = true) {
  const [bytes, threads] = [Buffer.from(content), countingThreads(changes)];
  const alone = await outcomeOf(settings, bytes, undefined, hasValidText);
  expect(await outcomeOf(settings, bytes, threads, hasValidText)).toEqual(alone);
  return { ...alone, validated: threads.validated };
}

test("each file of the cases is staged or refused alike with threads and without, under each source beside it", async () => {
  const paths = readdirSync(join(REPO, "test/cases"), { recursive: true }).map((path) =>
    join(REPO, "test/cases", path),
  );
  const isData = (path) => /(?<!case)\.(csv|tsv|txt|jsonl?|gz|zip)$/.test(path);
  let validated = 0;
  for (const source of paths.filter((path) => path.endsWith(".yaml"))) {
    const settings = await Promise.resolve(readFileSync(source, "utf8"))
      .then(readingOf)
      .catch(() => null);
    for (const path of paths.filter((path) => settings && isData(path) && dirname(path) === dirname(source)))
      validated += (await compare(settings, readFileSync(path))).validated;
  }
  expect(validated).toBeGreaterThan(200);
});

const ROWS = 6000;
/** Some twelve chunks of receipts. `rows` replaces those at some positions. */
function receipts(rowAt = (i: number) => `R${i},2026-03-02 10:00,1.50`, rows = {}) {
  return ["Receipt,When,Total", ...Array.from({ length: ROWS }, (_, i) => rows[i] ?? rowAt(i)), ""].join(
    "\n",
  );
}
const plain = readingOf(shopYaml());
const summed = readingOf(shopYaml("lines: sum\nskip: { Receipt: [TEST] }"));
const shortDates = (i) => `R${i},03/02/2026 10:00,"1,500"`;

test.each([
  [
    "invalid, malformed and unusual rows",
    plain,
    receipts(undefined, { 5: "R5,never,1", 900: "R900,1", 2000: 'Zoë 🦘,2026-03-02,"2\n"', 3000: "R\0,x,1" }),
    { inputRows: ROWS },
  ],
  [
    "unquoted lines with trailing fields, empty lines, a byte-order mark and a repeated header",
    plain,
    receipts((i) => `R${i},2026-03-02 10:00, ${i} ${i % 3 ? "" : ",,"}\r`, {
      700: "\n\n",
      1400: "\ufeffZoë,2026-03-02 10:00,1",
      5000: "Receipt,When,Total",
    }),
    { inputRows: ROWS - 2 },
  ],
  [
    "dates and numbers that only the last row explains",
    plain,
    receipts(shortDates, { [ROWS - 1]: 'R,25/02/2026 10:00,"1,50"' }),
    { rows: expect.arrayContaining([expect.stringMatching(/^\(4000,.*2026-02-03.*,150,AUD/)]) },
  ],
  [
    "equal rows that have no id, with dates that only the last explains",
    readingOf(shopYaml("", { order_id: { from: ["When", "Total"], repeats: "count" } })),
    receipts((i) => `R,03/02/2026 10:00,${i % 2000}`, { [ROWS - 1]: "R,25/02/2026 10:00,1" }),
    { rows: expect.arrayContaining([expect.stringMatching(/^\(5000,.*2026-02-03\/\w{16}\/3,/)]) },
  ],
  [
    "rows of totals",
    plain,
    `${receipts(undefined, { 3000: "Total,,4500.00" })}Total,,8998.50\n`,
    { rows: expect.arrayContaining([expect.stringContaining("agrees with the rows")]) },
  ],
  [
    "orders whose lines are together",
    summed,
    receipts((i) => `${i % 100 ? `R${Math.floor(i / 7)}` : "TEST"},2026-03-02 10:00,${i % 999 ? 1 : "x"}`),
    { stagedRows: 858 + 60 },
  ],
  [
    "orders whose lines are scattered",
    summed,
    receipts((i) => `R${i % 2000},2026-03-02 10:00,${i}`),
    { stagedRows: 2000 },
  ],
  [
    "JSON with numbers, nested values and other keys",
    plain,
    Array.from({ length: ROWS }, (_, i) =>
      JSON.stringify({ Receipt: i % 50 ? i : { id: i }, When: "2026-03-02", Total: i / 4, Note: [i] }),
    ).join("\n"),
    { inputRows: ROWS },
  ],
  [
    "dates that nothing explains",
    plain,
    receipts(undefined, { 4000: "A,03/02/2026,1", 5000: "B,04/02/2026,1" }),
    { refused: expect.stringMatching(/^SettingNeeded ambiguous_value: .* on line 4002/) },
  ],
  [
    "a row that refuses the file, and an unclosed quote soon after it",
    { ...plain, time_zone: undefined },
    receipts((i) => `R${i},2026-03-02T10:00:00Z,1`, { 5400: "A,2026-03-02 10:00,1", 5990: 'B,"' }),
    { refused: expect.stringContaining("missing_setting") },
  ],
])("%s come out alike however the work is shared", async (name, settings, content, expected) => {
  // With room for only one task, the reading thread takes most of the work itself.
  for (const changes of [{ capacity: 100 }, { capacity: 1, taskBytes: 20_000 }]) {
    const outcome = await compare(settings, content, changes, changes.capacity === 1);
    expect(outcome).toMatchObject(expected);
    if (changes.capacity > 1 && !/explains$/.test(name)) expect(outcome.validated).toBeGreaterThan(0);
  }
});

test("a preset's components go by the decimal mark that only the last row shows", async () => {
  const settings = readingOf(
    "name: shop\nextends: square-csv\ntime_zone: UTC\nfields: { currency: { value: KWD } }",
  );
  const row = (id, tip) => `2026-03-02;10:00;T${id};Payment;5000;${tip}`;
  const rows = Array.from({ length: 2000 }, (_, i) => row(i, "1,000"));
  const file = ["Date;Time;Transaction ID;Event Type;Total Collected;Tip", ...rows, ""].join("\n");
  const { rows: staged } = await compare(settings, `${file}${row("Z", "0,500")}\n`);
  expect(staged.filter((text) => /tip"+: "+1000"/.test(text))).toHaveLength(2000);
  expect((await compare(settings, file)).refused).toMatch(/"1,000" on line 2 could have a decimal point or/);
});

test("once a file is surveyed, the threads go by the survey", async () => {
  const content = receipts(shortDates, { 0: 'R,25/02/2026 10:00,"1,50"' });
  const threads = countingThreads({ capacity: 100 });
  // The lines' order ids hold their day, so the survey comes before the first task.
  const settings = readingOf(shopYaml("lines: sum", { order_id: { from: "Receipt", per: "day" } }));
  const alone = await outcomeOf(settings, Buffer.from(content));
  expect(await outcomeOf(settings, Buffer.from(content), threads)).toEqual(alone);
  expect(threads.validated).toBe(ROWS);
});

test.each(["", "lines: sum"])("an erased copy keeps its hashes on the threads: %s", async (setting) => {
  const it = await shop(shopYaml(setting));
  const { batch_id } = await it.deliver(file(hers("R1", 10), his("R1", 10), hers("R2", "x"), his("R3", 5)), {
    policy: "quarantine-row",
  });
  await it.erase();
  const batch = await requireBatch(it.db, batch_id);
  const copy = Buffer.concat(await Readable.from(readFileBytes(it.db, batch)).toArray());
  const { rows, validated } = await compare(batch.settings, copy);
  expect(validated).toBe(rows.length);
  expect(rows.join()).toContain("text_key");
});

test("only a file that is large, as it came or unpacked, goes to the threads", async () => {
  const { db } = await migratedDatabase();
  const threads = countingThreads({ fromBytes: 100_000 });
  const runner = { db, steps: createSteps(db, undefined, threads) };
  await load(runner, csv(manyEvents(1000)));
  expect(threads.tasks).toBe(0);

  await load(runner, gzipSync(csv(manyEvents(3000))));
  expect(threads.validated).toBeGreaterThan(0);
  expect(await totalsOf(db)).toEqual(["2026-03-01 web AUD 3000 3000000"]);
});

test("the built worker loads a file that is large enough for its threads", async () => {
  const { db, url } = await migratedDatabase();
  startBuiltWorker(url);
  // Padding makes the file large, and is not stored.
  const content = csv(manyEvents(2000, { channel: "web".padEnd(9000) }));
  expect(content.length).toBeGreaterThan(pool.fromBytes);
  expect(await load(await temporalRunner(db), content)).toMatchObject({ executor: "temporal", new: 2000 });
});

test.each([
  ["is given up", "owner_lost"],
  ["loses a thread", "unexpected"],
])("an attempt that %s stops, and loads nothing", async (_name, code) => {
  const { db } = await migratedDatabase();
  const [real, stop] = [countingThreads(), new AbortController()];
  function run(task) {
    if (real.tasks < 2) return real.run(task);
    if (code === "unexpected") return Promise.reject(new Error("worker exited with code: 1"));
    stop.abort();
    return real.run(task);
  }
  const steps = createSteps(db, () => stop.signal, { ...real, run });
  expect(await load({ db, steps }, csv(manyEvents(3000)))).toMatchObject({
    status: "failed",
    error: { code },
  });
  expect(await totalsOf(db)).toEqual([]);
  expect(await stagingTablesOf(db)).toEqual([]);
});
