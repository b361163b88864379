import { closeDatabase, openDatabase } from "@countonce/db";
import { migrate } from "@countonce/db/migrate";
import { LISTS, readAll } from "@countonce/pipeline/lists";
import { expect, onTestFinished, test } from "vitest";
import { cliInProcess } from "../support/cli-in-process.ts";
import { emptyDatabase, migratedDatabase, type TestDatabase } from "../support/database.ts";
import { csv, manyEvents } from "../support/events.ts";
import { differencesIn, holdCommits, load } from "../support/pipeline.ts";
import { liveWholeLife } from "../support/whole-life.ts";

const LIMIT_MS = 1200;

function connect(url: string, connections?: number) {
  const db = openDatabase(url, { connections });
  onTestFinished(() => closeDatabase(db, 0));
  return db;
}

/** A URL whose sessions have every time limit of this Postgres. */
async function withTimeLimits({ sql, url }: TestDatabase) {
  const limits = await sql`
    select name from pg_settings
    where name in ('statement_timeout', 'lock_timeout', 'transaction_timeout', 'idle_session_timeout')`;
  return `${url}?options=${encodeURIComponent(limits.map(({ name }) => `-c ${name}=${LIMIT_MS}`).join(" "))}`;
}

async function untilWaitedPastLimits({ sql }: TestDatabase, sessions: number) {
  const waiting = () => sql`
    select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'
      and query_start < now() - ${2 * LIMIT_MS} * interval '1 ms'`;
  await expect.poll(waiting).toHaveLength(sessions);
}

test("under a publication of all tables, loads and repairs work, for old sources and new", async () => {
  const { db, sql, url } = await emptyDatabase();
  await sql`create publication everything for all tables`;
  await migrate(db, url);
  await liveWholeLife(db, "default");
  await liveWholeLife(db, "added-since");

  const unpublishable = await sql`
    select relname from pg_class
    where relnamespace = 'countonce'::regnamespace and relkind in ('r', 'p') and relpersistence = 'p' and relreplident <> 'f'
      and not exists (select from pg_index where indrelid = pg_class.oid and indisprimary)`;
  expect([...unpublishable], "Give a new table a primary key, or REPLICA IDENTITY FULL").toEqual([]);
});

test("no work waits for a second connection from one pool: one in each is enough", async () => {
  const db = connect((await migratedDatabase()).url, 3);
  await liveWholeLife(db, "shop");
  const loads = Array.from({ length: 12 }, (_, i) => load(db, csv(manyEvents(1, {}, `${i}-`))));
  expect((await Promise.all(loads)).map((summary) => summary.new)).toEqual(Array(12).fill(1));
});

test("a load outlasts the role's time limits, and keeps its run", async () => {
  const database = await migratedDatabase();
  const db = connect(await withTimeLimits(database));
  const letGo = await holdCommits(database.db);
  const loading = load(db, csv([{}]));
  await untilWaitedPastLimits(database, 1);
  const owners = await database.sql`
    select from pg_locks join pg_database on oid = database where locktype = 'advisory' and mode = 'ExclusiveLock' and datname = current_database()`;
  await letGo();

  expect(owners).toHaveLength(1);
  expect(await loading).toMatchObject({ status: "committed", new: 1 });
  expect(await db.$transactions.$client`show statement_timeout`).toMatchObject([
    { statement_timeout: `${LIMIT_MS}ms` },
  ]);
});

test("so do verify and an export", async () => {
  const database = await migratedDatabase();
  await load(database.db, csv([{}]));
  const db = connect(await withTimeLimits(database));
  const blocker = await database.sql.reserve();
  await blocker`begin`;
  await blocker`lock table countonce.groups`;
  const totals = (await readAll(db, LISTS.totals, {}))[Symbol.asyncIterator]();
  const reading = Promise.all([differencesIn(db), totals.next()]);
  await untilWaitedPastLimits(database, 2);
  await blocker`commit`;
  blocker.release();

  expect(await reading).toMatchObject([[], { value: [{ orders: 1 }] }]);
});

test("so does a migration", async () => {
  const database = await emptyDatabase();
  const url = await withTimeLimits(database);
  const blocker = await database.sql.reserve();
  await blocker`begin`;
  await blocker`create schema countonce`;
  const migrating = migrate(connect(url), url);
  await untilWaitedPastLimits(database, 1);
  await blocker`rollback`;
  blocker.release();

  expect(await migrating).toBe(true);
});

test("verify works in a read-only session", async () => {
  const database = await migratedDatabase();
  await load(database.db, csv([{}]));
  const url = `${database.url}?options=${encodeURIComponent("-c default_transaction_read_only=on")}`;
  expect(await cliInProcess(url)(["verify"])).toMatchObject({ exitCode: 0, stderr: "" });
});
