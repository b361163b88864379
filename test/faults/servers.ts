import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { closeDatabase, explainError, openDatabase } from "@countonce/db";
import { migrate } from "@countonce/db/migrate";
import {
  findProgram,
  freePort,
  LOOPBACK,
  leasePostgres,
  startChild,
  startServer,
} from "@countonce/local-stack";
import { THRIFTY_TEMPORAL } from "../support/thrifty-servers.ts";
import { eventually } from "./violation.ts";

const quiet = () => {};

/** For a `catch`: outages are expected here, and nothing else is. */
export function unlessOutage(error: unknown): undefined {
  if (explainError(error).kind !== "outage") throw error;
}

/**
 * Postgres's recovery fails once if it crashed just as an unlogged table was made or rolled back (its bug 17731), and
 * the server stops. This starts it again on its port, as a service manager would. Any other stop is an error.
 */
function startAfterFailedRecovery(home: string) {
  const log = readFileSync(join(home, "logs", "postgres.log"), "utf8").slice(-20_000);
  if (!/FATAL: +could not create file .*: File exists/.test(log)) throw new Error("Postgres has stopped.");
  const data = join(home, "postgres");
  const [program, ...args] = readFileSync(join(data, "postmaster.opts"), "utf8")
    .trim()
    .slice(0, -1)
    .split(/"? "/);
  const { uid, gid } = statSync(data);
  return startChild(home, { name: "Postgres", kind: "postgres", program, args, env: {}, uid, gid });
}

export async function startPostgres(home: string, halt: AbortSignal) {
  const { url, release, ...lease } = await leasePostgres(home, quiet);
  let server: { isRunning(): boolean } = lease;
  const db = openDatabase(url);
  const sql = db.$client;
  await migrate(db, url);
  // So that one pause outlasts both this and the heartbeat timeout.
  await sql`alter database postgres set idle_in_transaction_session_timeout = '10s'`;
  await sql`create unlogged table canary ()`;
  return {
    url,
    db,
    /** Returns how to crash it at once. When one of its processes is killed, Postgres drops all others and recovers from its log. */
    async prepareCrash() {
      await sql`insert into canary default values`;
      const [{ pid }] = await sql`select pid from pg_stat_activity where backend_type = 'checkpointer'`;
      return async () => {
        process.kill(pid, "SIGKILL");
        // Only crash recovery empties an unlogged table.
        async function recovered() {
          if (!server.isRunning()) server = await startAfterFailedRecovery(home);
          return (await sql`select from canary`.catch(unlessOutage))?.count === 0;
        }
        await eventually("Postgres to recover", halt, recovered);
      };
    },
    async stop() {
      await closeDatabase(db, 0);
      await release();
    },
  };
}

/** Unlike the local stack's, it comes back on the same port. */
export async function startTemporal(home: string, halt: AbortSignal) {
  const program = await findProgram(["temporal"], quiet);
  let keptPort: number | undefined;
  let port = 0;
  const args = ["server", "start-dev", "--headless", "--ip", LOOPBACK];
  args.push("--db-filename", join(home, "temporal.db"));
  // Only for speed. Its process is killed but the machine is not, so what it has written survives unsynced.
  args.push("--sqlite-pragma", "journal_mode=wal", "--sqlite-pragma", "synchronous=off");
  args.push(...THRIFTY_TEMPORAL.extraArgs);
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    TEMPORAL_VERSION_CHECK_DISABLED: "1",
    ...THRIFTY_TEMPORAL.extraEnv,
  };
  async function spawn() {
    port = keptPort ?? (await freePort());
    return {
      child: await startChild(home, {
        name: "Temporal",
        program,
        args: [...args, "--port", String(port)],
        env,
      }),
    };
  }
  // On a busy machine another test's connection may hold one of its ports for a while.
  async function start(triesLeft = 4) {
    try {
      return await startServer(spawn, ({ child }) => /^(Temporal )?Server: /m.test(child.readLog()), halt);
    } catch (error) {
      if (triesLeft === 0 || halt.aborted) throw error;
      return start(triesLeft - 1);
    }
  }
  let { child } = await start();
  keptPort = port;
  async function stop() {
    if (child.isRunning()) process.kill(child.pid, "SIGKILL");
    await child.exited;
  }
  return {
    address: `${LOOPBACK}:${port}`,
    stop,
    async restart() {
      await stop();
      ({ child } = await start());
    },
  };
}
