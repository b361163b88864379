import { mkdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { freePort } from "@countonce/local-stack";
import { describe, expect, test } from "vitest";
import { cliFor, folderWith, jsonOf, SAMPLE, summariesIn } from "../support/cli.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { emptyDatabase, migratedDatabase } from "../support/database.ts";
import { csv, manyEvents } from "../support/events.ts";
import { load, totalsOf } from "../support/pipeline.ts";

test("the sample shows a duplicate, three ignored events, a late correction and a conflict", async () => {
  const cli = cliFor((await emptyDatabase()).url);
  await jsonOf(cli, "ingest", join(SAMPLE, "1-initial.csv"));
  const webOnFirstDay = async () =>
    (await jsonOf(cli, "totals", "--to", "2026-03-02", "--channel", "web"))[0].amount_cents;
  expect(await webOnFirstDay()).toBe(37_800);

  const followUp = await cli(["ingest", join(SAMPLE, "2-follow-up.csv")]);
  expect(followUp.stdout).toMatch(
    /9 +rows read\n +4 +new\n +3 +ignored.*\n +1 +duplicate.*\n +1 +quarantined +1 invalid_amount/,
  );
  expect(await webOnFirstDay()).toBe(32_800);

  const conflict = await cli(["ingest", join(SAMPLE, "3-conflict.csv")]);
  expect(conflict.exitCode).toBe(3);
  expect(conflict.stdout).toContain(
    "Event evt-006 on line 3 differs from the ledger (run 1, 1-initial.csv line 7)",
  );
  expect(conflict.stdout).toContain('amount_cents: was "15950", now "19550"');

  const [, advice] = /countonce (replay .*)/.exec(conflict.stdout);
  expect(await jsonOf(cli, ...advice.split(" "))).toMatchObject({
    status: "committed",
    new: 2,
    conflicts: 1,
  });
  const totals = await cli(["totals"]);
  expect(totals.stdout).toContain("Total AUD: A$1,648.44 from 17 orders");
  expect(totals.stderr).toContain("2 open quarantine problems");
});

test("every file is tried, in name order, and the highest status is returned", async () => {
  const cwd = folderWith({
    "b.csv": csv([{ amount_cents: 5 }]),
    "a.csv": csv([{}]),
    "c.csv": "not,orders\n1,2\n",
    "d.csv": csv([{ event_id: "e2" }]),
    ".hidden.csv": csv([{ event_id: "e3" }]),
    "~$a.xlsx": "lock",
  });
  mkdirSync(join(cwd, "archive"));
  const { stdout, stderr, exitCode } = await cliFor((await emptyDatabase()).url)(
    ["ingest", "gone.csv", ".", "--format", "json"],
    { cwd },
  );

  expect(summariesIn(stdout).map((run) => `${run.file_name} ${run.status}`)).toEqual([
    "a.csv committed",
    "b.csv rejected",
    "c.csv refused",
    "d.csv committed",
  ]);
  expect(stderr).toContain("gone.csv: It cannot be read: no such file or directory.");
  expect(exitCode).toBe(3);
});

test("a total beyond 2^53 keeps every digit in each format", async () => {
  const { db, url } = await migratedDatabase();
  await load(
    db,
    csv([
      ...manyEvents(1000, { amount_cents: "10000000000000" }),
      { event_id: "odd", order_id: "odd", amount_cents: 1 },
    ]),
  );
  const totals = async (format: string) => (await cliInProcess(url)(["totals", "--format", format])).stdout;

  expect(await totals("json")).toContain('"amount_cents":10000000000000001}');
  expect(await totals("csv")).toBe(
    "day,channel,currency,orders,amount_cents\n2026-03-01,web,AUD,1001,10000000000000001",
  );
  expect(await totals("table")).toContain("A$100,000,000,000,000.01");
});

test("a file's text stays text in the terminal and in CSV", async () => {
  const cli = cliInProcess((await migratedDatabase()).url);
  const cwd = folderWith({
    "a\u001b[2J.csv": csv([{ channel: "\u001b[31mred", order_id: "=1+1" }, { event_id: "e\u009b2" }]),
    "b.csv": csv([{ channel: "\u009b0m", order_id: "=1+1" }]),
  });
  for (const args of [["ingest", "."], ["totals"], ["runs"], ["ledger"], ["quarantine"]]) {
    const { all } = await cli(args, { cwd });
    expect(all).toMatch(/\\u00(?:1b|9b)/);
    expect(all.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  }
  expect((await cli(["orders", "--format", "csv"])).stdout).toContain("default,'=1+1,");
});

test("the zone and date style of Node and of Postgres change no day and no hash", async () => {
  const cwd = folderWith({ "a.csv": csv([{ ordered_at: "2026-03-01 00:30:00.000001" }]) });
  const [plain, local] = await Promise.all([emptyDatabase(), emptyDatabase()]);
  await local.sql.unsafe(`alter database ${local.name} set timezone = 'America/Los_Angeles'`);
  await local.sql.unsafe(`alter database ${local.name} set datestyle = 'German'`);
  const ledgers = [];
  for (const cli of [
    cliFor(plain.url),
    cliFor(local.url, { TZ: "America/Los_Angeles", PGTZ: "America/Los_Angeles" }),
  ]) {
    await cli(["ingest", "a.csv"], { cwd });
    ledgers.push(await jsonOf(cli, "ledger"));
    expect((await cli(["verify"])).exitCode).toBe(0);
  }

  expect(ledgers[0]).toMatchObject([{ day: "2026-03-01", ordered_at: "2026-03-01T00:30:00.000001Z" }]);
  expect(ledgers[1]).toEqual(ledgers[0]);
});

test("verify exits with 1 and names what differs", async () => {
  const { db, sql, url } = await migratedDatabase();
  await load(db, csv([{}]));
  await sql`update countonce.groups set orders = 2`;

  expect(await cliInProcess(url)(["verify"])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("2026-03-01 web AUD"),
  });
});

test.each([
  [["ingest"], "missing required argument"],
  [["ingest", "a.csv", "--on-conflict", "ignore"], "reject-batch, quarantine-row"],
  [["ingest", "a.csv", "--source", "shpo"], 'There is no source "shpo"'],
  [["replay", "abc123"], 'No batch id starts with "abc123"'],
  [["totals", "--from", "March"], "must be a date"],
  [["total"], "Did you mean totals?"],
  [["source", "apply", "gone.yaml"], "gone.yaml: It cannot be read"],
])("countonce %j is wrong usage", async (args, says) => {
  const result = await cliInProcess((await migratedDatabase()).url)(args);
  expect(result).toMatchObject({ exitCode: 2, stdout: "", stderr: expect.stringContaining(says) });
});

test("a file past the size limit is refused without being read", async () => {
  const { sql, url } = await migratedDatabase();
  const path = join(folderWith({ "huge.csv": "" }), "huge.csv");
  truncateSync(path, 4 * 1024 ** 3 + 1);

  expect(await cliInProcess(url)(["ingest", path])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("4 GiB"),
  });
  expect((await sql`select from countonce.files`).count).toBe(0);
});

test("every command's help has examples, and needs no database", async () => {
  const cli = cliInProcess("postgres://127.0.0.1:1/none");
  const commands = [...(await cli(["--help"])).stdout.matchAll(/^ {2}([a-z]+)\b/gm)].map((match) => match[1]);
  const named = commands.filter((name) => !["help", "countonce"].includes(name));
  expect(named).toEqual(expect.arrayContaining(["up", "down", "ingest", "replay", "totals", "verify"]));
  for (const name of named)
    expect((await cli([name, "--help"])).stdout).toContain(`Examples:\n  countonce ${name}`);
});

describe("a server that cannot be used is named, with status 1", () => {
  const expectFailure = async (running, says: string) => {
    const { exitCode, all } = await running;
    expect({ exitCode, all }).toEqual({ exitCode: 1, all: expect.stringContaining(says) });
    expect(all).not.toMatch(/secret|\n\s+at /);
  };

  test("Postgres is not listening", async () => {
    const cli = cliFor(`postgres://me:secret@127.0.0.1:${await freePort([])}/orders`);
    await expectFailure(cli(["totals"]), "Cannot reach Postgres at 127.0.0.1");
    await expectFailure(cli(["status"]), "Cannot reach Postgres at 127.0.0.1");
  });

  test("the password is wrong", async () => {
    const url = new URL((await emptyDatabase()).url);
    url.password = "secret";
    await expectFailure(cliFor(url.href)(["totals"]), "Check the user and password");
  });

  test("the database is from a newer release", async () => {
    const { sql, url } = await migratedDatabase();
    await sql`insert into countonce.migrations (hash, created_at) values ('later', 9000000000000)`;
    await expectFailure(cliFor(url)(["ingest", SAMPLE]), "newer release");
  });

  test("the database is not UTF-8", async () => {
    const { url } = await emptyDatabase("encoding 'LATIN1' locale 'C' template template0");
    await expectFailure(cliFor(url)(["migrate"]), "LATIN1");
  });

  test("Temporal is not listening", async () => {
    const { db, url } = await migratedDatabase();
    await expectFailure(
      cliFor(url, { TEMPORAL_ADDRESS: `127.0.0.1:${await freePort([])}` })(["ingest", SAMPLE]),
      "Cannot use Temporal",
    );
    expect(await totalsOf(db)).toEqual([]);
  });
});

test("a file that is stored already is not stored again, and one of the same size is", async () => {
  const { url, sql } = await migratedDatabase();
  const cwd = folderWith({ "a.csv": csv([{}]), "b.csv": csv([{ event_id: "e2" }]) });
  const [first, again, other] = summariesIn(
    (await cliInProcess(url)(["ingest", "a.csv", "a.csv", "b.csv", "--format", "json"], { cwd })).stdout,
  );

  expect(again).toMatchObject({ batch_id: first.batch_id, ignored: 1 });
  expect(other).toMatchObject({ new: 1 });
  // Even a copy that is rolled back would use up a number.
  expect([...(await sql`select id from countonce.files order by id`.values())]).toEqual([[1], [2]]);
});
