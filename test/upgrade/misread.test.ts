// Release 0.1.0 loaded these five sources, and misread a file in four of them.
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, jsonOf } from "../support/cli.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { differencesIn, totalsOf } from "../support/pipeline.ts";
import { restored } from "./support.ts";

async function withCli() {
  const database = await restored("misread/0.1.0.sql");
  return { ...database, cli: cliInProcess(database.url) };
}

const sourcesToReload = (text: string) => [...text.matchAll(/source reload (\w+)/g)].map(([, name]) => name);

test("stored totals stay as they were, and each source that a reload corrects is named until it is reloaded", async () => {
  const { db, cli } = await withCli();
  expect(sourcesToReload((await cli(["status"])).stdout)).toEqual(["woo"]);
  expect(await totalsOf(db)).toEqual(["2026-03-01 till EUR 7 2600", "2026-03-01 unknown EUR 2 4200"]);

  const misread = ["daily", "split", "totalled", "woo"];
  expect(sourcesToReload((await cli(["verify"])).stderr)).toEqual(misread);
  expect(sourcesToReload((await cli(["status"])).stdout)).toEqual(misread);
  expect(sourcesToReload((await cli(["totals", "--source", "split"])).stderr)).toEqual(["split"]);

  for (const source of misread) await jsonOf(cli, "source", "reload", source, "--yes");
  expect(sourcesToReload((await cli(["totals"])).stderr)).toEqual([]);
  expect(await totalsOf(db, "woo")).toEqual(["2026-03-01 unknown EUR 1 1200"]);
  expect(await totalsOf(db, "totalled")).toEqual(["2026-03-01 till EUR 2 550"]);
  expect(await totalsOf(db, "split")).toEqual(["2026-03-01 till EUR 1 150"]);
  expect(await totalsOf(db, "daily")).toEqual([]);
  expect(await differencesIn(db)).toEqual([]);
});

test("a source keeps its earlier preset when its file is applied again", async () => {
  const { db, cli } = await withCli();
  const folder = folderWith({ "woo.yaml": "name: woo\nextends: woocommerce-json\n" });
  const applied = await cli(["source", "apply", join(folder, "woo.yaml")]);
  expect([applied.exitCode, sourcesToReload(applied.stderr)]).toEqual([0, ["woo"]]);
  expect(await totalsOf(db, "woo")).toEqual(["2026-03-01 unknown EUR 2 4200"]);
});

test("every stored batch can be replayed, though its rows now have other outcomes", async () => {
  const { db, sql, cli } = await withCli();
  for (const { id } of await sql`select id from countonce.batches`)
    expect(await jsonOf(cli, "replay", id)).toMatchObject({ status: "committed", new: 0 });
  expect(await differencesIn(db)).toEqual([]);
});

test("grants on the SQL views, and views built on them, survive", async () => {
  const { sql, cli } = await withCli();
  await sql`grant select on countonce.daily_groups to public`;
  await sql`create view public.takings as select sum(amount_cents)::int as cents from countonce.daily_groups`;
  expect((await cli(["migrate"])).exitCode).toBe(0);
  expect(
    await sql`select cents, has_table_privilege('public', 'countonce.daily_groups', 'select') as granted from public.takings`,
  ).toEqual([{ cents: 6800, granted: true }]);
});
