import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { built, folderWith, jsonOf } from "../support/cli.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { migratedDatabase } from "../support/database.ts";
import { csv } from "../support/events.ts";
import { load } from "../support/pipeline.ts";

async function withFiles(files: Record<string, string>) {
  const cwd = folderWith(files);
  const cli = cliInProcess((await migratedDatabase()).url);
  return { cwd, cli, run: (line: string) => cli(line.split(" "), { cwd }) };
}

test("a day is explained run by run, and the restatement names it", async () => {
  const later = "2026-03-05T00:00:00Z";
  const { cli, run } = await withFiles({
    "a.csv": csv([{}, { event_id: "e2", order_id: "o2" }]),
    "b.csv": csv([
      { event_id: "e3", updated_at: later, status: "cancelled" },
      { event_id: "e4", order_id: "o2", updated_at: later, amount_cents: 1200 },
    ]),
  });
  const { stdout } = await run("ingest a.csv b.csv --format json");
  const { batch_id } = JSON.parse(stdout.split("\n")[1]);

  const unasked = await run(`revert ${batch_id}`);
  expect([unasked.exitCode, unasked.stderr]).toEqual([
    2,
    expect.stringMatching(/would withdraw 2 events.*\+A\$8\.00.*--yes/s),
  ]);
  expect(await jsonOf(cli, "restatement", "--since", "1")).toMatchObject([
    { day: "2026-03-01", amount_cents_before: 2000, amount_cents_after: 1200 },
  ]);
  await run(`revert ${batch_id} --yes`);
  expect(await jsonOf(cli, "restatement", "--since", "1")).toEqual([]);

  const runs = await jsonOf(cli, "explain", "2026-03-01");
  expect(
    runs.map((entry) => [
      entry.status,
      entry.amount_cents_change,
      entry.orders.map((order) => `${order.order_id} ${order.amount_cents_change}`),
    ]),
  ).toEqual([
    ["committed", 2000, ["o1 1000", "o2 1000"]],
    ["committed", -800, ["o1 -1000", "o2 200"]],
    ["reverted", 800, ["o2 -200", "o1 1000"]],
  ]);
  expect(await jsonOf(cli, "withdrawn")).toHaveLength(2);
});

test("the quarantine is worked down to zero with a spreadsheet and a note", async () => {
  const { cwd, cli, run } = await withFiles({
    "a.csv": csv([{ amount_cents: "12x" }, { event_id: "e2", currency: "XX" }]),
  });
  await run("ingest a.csv");
  const { stdout } = await run("quarantine export --reason invalid_amount");
  writeFileSync(join(cwd, "fix.csv"), stdout.replace(",12x,", ",12,"));
  expect((await run("ingest fix.csv --strict")).exitCode).toBe(0);

  expect((await run("quarantine dismiss --note Test")).exitCode).toBe(2);
  expect((await run("quarantine dismiss --run 1 --note Test")).stdout).toBe("Dismissed 1 problem.");
  expect(await jsonOf(cli, "quarantine")).toEqual([]);
});

test("a dry run of several files lets each see those before it, and a reload asks first", async () => {
  const { cli, run } = await withFiles({
    "a.csv": csv([{ ordered_at: "2026-02-28T20:00:00Z" }]),
    "b.csv": csv([{}]),
    "shop.yaml": "name: shop",
    "sydney.yaml": "name: shop\ntime_zone: Australia/Sydney",
  });
  const dry = await run("ingest a.csv b.csv --dry-run");
  expect([dry.exitCode, dry.stdout]).toEqual([3, expect.stringContaining("differs from a.csv line 2")]);
  expect(await jsonOf(cli, "runs")).toEqual([]);

  await run("source apply shop.yaml");
  await run("ingest a.csv --source shop");
  expect((await run("source apply sydney.yaml --reload")).exitCode).toBe(2);
  expect(await jsonOf(cli, "totals")).toMatchObject([{ day: "2026-02-28" }]);
  expect((await run("source apply sydney.yaml --reload --yes")).exitCode).toBe(0);
  expect(await jsonOf(cli, "totals")).toMatchObject([{ day: "2026-03-01" }]);
});

test("a prompt that is answered after a change shows the new preview, and asks again", async () => {
  const { db, url } = await migratedDatabase();
  const { batch_id } = await load(db, csv([{}]));
  // The command asks only in a terminal, so it is told that its input is one.
  const asTerminal = "--import=data:text/javascript,process.stdin.isTTY=true";
  const revert = execa(process.execPath, [asTerminal, built("cli/main.js"), "revert", batch_id], {
    all: true,
    extendEnv: false,
    env: { DATABASE_URL: url, COUNTONCE_HOME: folderWith({}) },
  });
  onTestFinished(() => void revert.kill());
  let output = "";
  revert.all.on("data", (text) => {
    output += text;
  });
  await expect
    .poll(() => output)
    .toMatch(/would withdraw 1 event.*Changes to the report.*-A\$10\.00.*Revert it\?/s);
  await load(db, csv([{}, { event_id: "e2", order_id: "o2" }]));
  revert.stdin.write("y\n");
  await expect.poll(() => output).toMatch(/no longer holds.*would withdraw 0 events.*Revert it\?/s);
  revert.stdin.end("y\n");
  expect((await revert).stdout).toContain("It withdrew 0 events");
});
