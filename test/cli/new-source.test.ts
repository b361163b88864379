import { utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { cliFor, folderWith, jsonOf, REPO, summariesIn } from "../support/cli.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { emptyDatabase, migratedDatabase } from "../support/database.ts";
import { csv } from "../support/events.ts";
import { apply, totalsOf } from "../support/pipeline.ts";

test("a file that does not fit leads, by the messages alone, to right totals", async () => {
  const cli = cliInProcess((await migratedDatabase()).url);
  const file = join(REPO, "examples/shop/orders.csv");
  const refused = await cli(["ingest", file]);
  expect(refused).toMatchObject({
    exitCode: 2,
    stdout: expect.stringMatching(/"order_id", "ordered_at".*countonce source init/),
  });

  const vague = await cli(["source", "init", file]);
  expect(vague.stderr).toMatch(/Total USD: US\$119\.18 from 4 orders.*--currency.*--time-zone/s);
  const proposed = await cli([
    "source",
    "init",
    file,
    "--currency",
    "AUD",
    "--time-zone",
    "Australia/Sydney",
  ]);
  await jsonOf(cli, "source", "apply", join(folderWith({ "shop.yaml": proposed.stdout }), "shop.yaml"));
  expect(await jsonOf(cli, "ingest", file, "--source", "shop")).toMatchObject({ new: 4, merged_lines: 2 });
  expect((await cli(["totals"])).stdout).toContain("Total AUD: A$119.18 from 4 orders");
});

test("standard input is the same batch as the file", async () => {
  const cli = cliFor((await emptyDatabase()).url);
  const bytes = gzipSync(csv([{}]));
  const fromFile = await jsonOf(cli, "ingest", join(folderWith({ "a.gz": bytes }), "a.gz"));
  const piped = await cli(["ingest", "-", "--format", "json"], { input: bytes });

  expect(summariesIn(piped.stdout)).toMatchObject([
    { batch_id: fromFile.batch_id, file_name: "stdin", ignored: 1 },
  ]);
});

test("snapshots are ranked by their files' times, not by the order of loading", async () => {
  const { db, url } = await migratedDatabase();
  await apply(db, "name: pay\nextends: stripe-csv\nsnapshot_time_from: modified");
  const folder = folderWith({});
  for (const [name, refunded, time] of [
    ["a.csv", 4, 2_000_000],
    ["b.csv", 0, 1_000_000],
  ] as const) {
    writeFileSync(
      join(folder, name),
      `id,Created date (UTC),Amount,Amount Refunded,Currency,Status\nch_1,2026-03-01,10,${refunded},usd,Paid\n`,
    );
    utimesSync(join(folder, name), time, time);
  }

  expect((await cliInProcess(url)(["ingest", folder, "--source", "pay"])).exitCode).toBe(0);
  expect(await totalsOf(db)).toEqual(["2026-03-01 stripe USD 1 600"]);
});
