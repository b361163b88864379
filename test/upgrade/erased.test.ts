// Release 0.2.0 erased a customer by her phone number, address and name. It left her in two workbooks, in two other
// spellings, and in a webhook that came later. A reload then put one of the workbooks' rows back in the ledger.
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { closeDatabase, openDatabase } from "@countonce/db";
import { migrate } from "@countonce/db/migrate";
import { gather } from "@countonce/pipeline/gather";
import { expect, onTestFinished, test } from "vitest";
import { handsOn } from "../pipeline/erasure-shop.ts";
import { jsonOf, REPO } from "../support/cli.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { emptyDatabase } from "../support/database.ts";
import { differencesIn, directRunner, totalsOf } from "../support/pipeline.ts";
import { tracesOf } from "../support/traces.ts";
import { startBuiltWorker } from "../support/worker.ts";
import { postgresTool } from "./support.ts";

const DUMP = join(REPO, "test/upgrade/erased/0.2.0.sql");
const HER = /quillfeather|wattlebird|491570156/i;

/** As on a managed Postgres, it belongs to a role that is no superuser. */
async function restored() {
  const admin = await emptyDatabase();
  const username = `owner_${randomBytes(6).toString("hex")}`;
  await admin.sql.unsafe(`create role ${username} login password 'secret'`);
  await admin.sql.unsafe(`alter database ${admin.name} owner to ${username}`);
  const url = Object.assign(new URL(admin.url), { username, password: "secret" }).href;
  await postgresTool("psql", url, "-X", "-v", "ON_ERROR_STOP=1", "-1", "-f", DUMP);
  const db = openDatabase(url);
  onTestFinished(() => closeDatabase(db, 0));
  return { ...admin, url, db, sql: db.$client, traces: () => tracesOf(admin, HER) };
}

test("the first command completes an erasure of release 0.2.0 from its hashes, and no later one searches again", async () => {
  const { db, sql, url, traces } = await restored();
  await sql`insert into countonce.stored_findings (source_id, subject, kind, day, due_at, note)
    select 3, n::text, 'missing', '2026-03-01', now(), 'Ask Zoë Quillfeather' from generate_series(1, 2) n`;
  await sql`grant select on countonce.findings to public`;
  await sql`create view public.notes as select note from countonce.findings`;
  await sql`analyze`;
  expect(await traces()).toEqual([
    "file lines.xlsx",
    "file phones.xlsx",
    "file spelled.csv",
    "ledger",
    "quarantine_records",
    "statistics",
    "stored_findings",
    "webhook_bodies",
  ]);
  await sql`update countonce.stored_findings set note = 'Ask her'`;
  expect(await sql`select from countonce.ledger where details like '%0491570156%'`).toHaveLength(1);
  const groups = () => sql`select groups::text from countonce.daily_groups groups order by 1`;
  const before = await groups();

  const cli = cliInProcess(url);
  expect((await cli(["totals"])).stderr).toContain(
    "Erased what was left of them in 3 stored files, with 4 rows; 2 events; 1 quarantine record.",
  );
  expect(await traces()).toEqual([]);
  expect(await groups()).toEqual(before);
  expect(
    await sql`select note, has_table_privilege('public', 'countonce.findings', 'select') as granted from public.notes limit 1`,
  ).toEqual([{ note: "Ask her", granted: true }]);
  expect(await sql`select from countonce.actions where description like 'completed earlier%'`).toHaveLength(
    1,
  );

  const reloaded = await cli(["source", "reload", "shop", "--yes"]);
  expect([reloaded.exitCode, reloaded.stderr]).toEqual([0, expect.not.stringContaining("Searching again")]);
  await jsonOf(cli, "source", "reload", "till", "--yes");
  expect(await groups()).toEqual(before);
  await gather(directRunner(db), "hooked", new AbortController().signal);
  expect(await totalsOf(db, "hooked")).toEqual(["2026-03-02 web AUD 1 10000"]);
  await sql`analyze`;
  expect(await traces()).toEqual([]);
  expect(await sql`select from countonce.ledger where details like '%Bob Stone%'`).toHaveLength(2);
  expect(await differencesIn(db)).toEqual([]);
});

test("a worker completes it too", async () => {
  const { db, url, traces } = await restored();
  await migrate(db, url);
  startBuiltWorker(url);
  await expect.poll(() => db.$client`select from countonce.erased_values where is_complete`).toHaveLength(3);
  expect(await traces()).toEqual([]);
});

test("a user's view of a column does not stop the upgrade, and the erasure names the statistics that it keeps", async () => {
  const database = await restored();
  const { db, sql, url } = database;
  await sql`create view public.details as select details from countonce.ledger`;
  await sql`analyze`;
  await migrate(db, url);
  const { stays_in } = await handsOn(database).erase(["Bob Stone"]);
  expect(stays_in).toContain("Postgres's statistics of ledger.details");
});
