import { realpathSync } from "node:fs";
import { join } from "node:path";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { startChild, startServer } from "../child.ts";
import { liveClaims } from "../claims.ts";
import { readIfPresent } from "../files.ts";
import { freePort, LOOPBACK } from "../ports.ts";
import { isRunning, type ProcessIdentity, signalProcess, stopProcess } from "../processes.ts";
import { findProgram, type Say } from "../programs.ts";
import { waitUntil } from "../wait.ts";
import { admitToHome, postgresAccount } from "./account.ts";
import {
  createDataFolder,
  dataFolder,
  dataVersion,
  POSTGRES_ENV,
  readPassword,
  SUPERUSER,
} from "./data-folder.ts";
import { type Overrides, serverArguments } from "./settings.ts";

// Not 5432: a system-wide Postgres that starts later must find its port free.
const USUAL_PORT = 15432;
const STOP_GRACE_MS = 60_000;

export interface PostgresServer extends ProcessIdentity {
  url: string;
}

/** Finds the home's running server or starts it. The caller holds the lock. */
export async function ensureServer(
  home: string,
  say: Say,
  overrides: Overrides,
  signal?: AbortSignal,
): Promise<PostgresServer> {
  for (;;) {
    const [server] = liveClaims(home, "postgres");
    if (!server) {
      await start(home, say, overrides, signal);
      continue;
    }
    // A killed command may have left it half-way through starting or stopping.
    const port = await waitUntil(
      () => (isRunning(server) ? readyPort(home, server.pid) : "ended"),
      Infinity,
      signal,
    );
    if (port !== "ended") {
      return { ...server, url: `postgres://${SUPERUSER}:${readPassword(home)}@${LOOPBACK}:${port}/postgres` };
    }
  }
}

/** Asks for a fast shutdown, then an immediate one. Neither loses a commit. Returns whether it was running. */
export async function stopServer(home: string): Promise<boolean> {
  const [server] = liveClaims(home, "postgres");
  if (server) await stopProcess(server, ["SIGINT", "SIGQUIT"], STOP_GRACE_MS);
  return server !== undefined;
}

/** For a process that is exiting, and so can await nothing. */
export function stopServerBlocking(home: string): void {
  const [server] = liveClaims(home, "postgres");
  if (!server) return;
  signalProcess(server, "SIGINT");
  const deadline = performance.now() + STOP_GRACE_MS;
  const neverWoken = new Int32Array(new SharedArrayBuffer(4));
  while (isRunning(server) && performance.now() < deadline) Atomics.wait(neverWoken, 0, 0, 10);
}

async function start(givenHome: string, say: Say, overrides: Overrides, signal?: AbortSignal): Promise<void> {
  // A link may lie in a folder that the Postgres account cannot enter, while its target does not.
  const home = realpathSync(givenHome);
  const version = dataVersion(home);
  const programs = await findPrograms(home, version, say, signal);
  const account = await postgresAccount(dataFolder(home), say);
  if (account) admitToHome(home, account);
  if (version === null) {
    say(`Creating a local database in ${home}.`);
    await createDataFolder(home, programs, account, signal);
  }
  await startServer(
    async (attempt) => ({
      child: await startChild(home, {
        name: "Postgres",
        kind: "postgres",
        program: join(programs, "postgres"),
        args: [
          "-D",
          dataFolder(home),
          ...serverArguments(await freePort(attempt === 1 ? [USUAL_PORT] : []), overrides),
        ],
        env: POSTGRES_ENV,
        ...account,
      }),
    }),
    ({ child }) => readyPort(home, child.pid) !== null,
    signal,
  );
}

async function findPrograms(
  home: string,
  version: string | null,
  say: Say,
  signal?: AbortSignal,
): Promise<string> {
  if (version === null) return findProgram(["postgres"], say, signal);
  try {
    return await findProgram(["postgres", version], say, signal);
  } catch (cause) {
    if (!(cause instanceof CountonceError)) throw cause;
    throw new CountonceError(
      "setup_failed",
      `The data in ${dataFolder(home)} was made by Postgres ${version}, and no other major version can open it. ` +
        `${cause.message}\nOr convert it with pg_upgrade, or set COUNTONCE_HOME to another folder to start empty.`,
      { cause },
    );
  }
}

/** Reads the file in which Postgres states its port and readiness, as pg_ctl does. */
function readyPort(home: string, pid: number): number | null {
  const lines = readIfPresent(join(dataFolder(home), "postmaster.pid"))?.split("\n") ?? [];
  return Number(lines[0]) === pid && lines[7]?.trim() === "ready" ? Number(lines[3]) : null;
}
