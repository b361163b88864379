// The built console as a process: one of a test's own, or one that tests use in turn.

import { join } from "node:path";
import { execa } from "execa";
import { expect, inject, onTestFinished } from "vitest";
import { built, REPO } from "../support/cli.ts";
import {
  bySocket,
  createMigratedDatabase,
  migratedDatabase,
  type TestDatabase,
} from "../support/database.ts";
import { hasUsedTemporal } from "../support/worker.ts";

const END_WITH_INPUT = join(REPO, "test/console/end-with-input.js");

function launch(settings: Record<string, string>) {
  const server = execa(process.execPath, ["--import", END_WITH_INPUT, built("web/server.js")], {
    reject: false,
    all: true,
    extendEnv: false,
    env: {
      NODE_ENV: "production",
      PORT: "0",
      COUNTONCE_ROOT: REPO,
      TEMPORAL_ADDRESS: inject("temporalAddress"),
      ...settings,
    },
  });
  let log = "";
  server.all.on("data", (text) => {
    log += text;
  });
  async function stop() {
    server.kill("SIGKILL");
    await server;
  }
  return { server, log: () => log, stop };
}

async function urlIn(log: () => string) {
  await expect.poll(log).toMatch(/http:\/\/\S+\n/);
  return /http:\/\/[^\s"]+/.exec(log())?.[0] ?? "";
}

/** For one test, with none of the developer's own settings. */
export function spawnConsole(settings: Record<string, string>) {
  const { server, log, stop } = launch(settings);
  onTestFinished(stop);
  return { server, log };
}

/** As `spawnConsole`, once it listens. */
export async function startConsole(settings: Record<string, string>) {
  const { server, log } = spawnConsole(settings);
  return { url: await urlIn(log), server, log };
}

/** A new database and a new console on it. For a test that has settings, or compares the whole log. */
export async function ownConsole(settings: Record<string, string> = {}) {
  const { db, sql, url: databaseUrl } = await migratedDatabase();
  return {
    db,
    sql,
    databaseUrl,
    ...(await startConsole({ DATABASE_URL: bySocket(databaseUrl), ...settings })),
  };
}

/** A console remembers its database's task queue and, once somebody can sign in, the state of sign-ins. */
async function leavesNothingBehind({ db, sql }: TestDatabase) {
  const left = await sql`
    select from countonce.runs where executor = 'temporal'
    union all select from countonce.jobs where outcome is null
    union all select from countonce.workers
    union all select from countonce.people
    union all select from countonce.keys`;
  return left.count === 0 && !hasUsedTemporal(db);
}

let idle: (ReturnType<typeof launch> & { databaseName: string; installation: string }) | undefined;

/**
 * A new database and a console on it. Starting a console costs more than most tests do, so the next test takes it over,
 * with a new database of the same name. A test that leaves something behind in it or in Temporal ends it.
 */
export async function consoleWithoutWorker(settings?: Record<string, string>) {
  if (settings) return ownConsole(settings);
  const earlier = idle;
  idle = undefined;
  const database = await createMigratedDatabase({ name: earlier?.databaseName });
  const { db, sql } = database;
  if (earlier) await sql`update countonce.installation set id = ${earlier.installation}`;
  const [{ id }] = await sql`select id from countonce.installation`;
  const own = earlier ?? {
    ...launch({ DATABASE_URL: bySocket(database.url) }),
    databaseName: database.name,
    installation: id,
  };
  onTestFinished(async ({ task }) => {
    const isSound = task.result?.state === "pass" && !own.server.killed && own.server.exitCode === null;
    // The query fails if the test has damaged the schema.
    const isReusable = isSound && (await leavesNothingBehind(database).catch(() => false));
    if (!isReusable) await own.stop();
    await database.drop();
    if (isReusable) idle = own;
  });
  const logged = own.log().length;
  const log = () => own.log().slice(logged);
  return { db, sql, databaseUrl: database.url, url: await urlIn(own.log), server: own.server, log };
}
