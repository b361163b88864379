import { constants } from "node:os";
import { closeDatabase, type Database, explainError, openDatabase } from "@countonce/db";
import { migrate } from "@countonce/db/migrate";
import { hasIncompleteErasures } from "@countonce/db/reads";
import { leasePostgres, readStack, resolveHome } from "@countonce/local-stack";
import {
  openTemporal,
  readTemporalSettings,
  type Temporal,
  type TemporalSettings,
  temporalIsConfigured,
} from "@countonce/pipeline/runs";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { notice } from "./output/terminal.ts";
import { STOP_SIGNALS } from "./stack/stop-signal.ts";

export interface Connection {
  db: Database;
  databaseUrl: string;
  /** Null unless a setting names a Temporal server, or the local stack is up on this database. */
  temporalSettings: TemporalSettings | null;
  /** Connecting applied a migration. */
  migrated: boolean;
}

async function findTemporal(env: NodeJS.ProcessEnv, databaseUrl: string): Promise<TemporalSettings | null> {
  if (temporalIsConfigured(env)) return readTemporalSettings(env);
  const stack = await readStack(resolveHome(env));
  // The stack's worker serves only its own database.
  if (!stack?.temporalAddress || stack.databaseUrl !== databaseUrl) return null;
  return readTemporalSettings({ ...env, TEMPORAL_ADDRESS: stack.temporalAddress });
}

/** Cleans up before a signal ends the process, unless the command handles signals itself. Returns the undo. */
function beforeInterrupt(cleanUp: () => Promise<void>): () => void {
  let stopping = false;
  const handler = async (signal: NodeJS.Signals): Promise<void> => {
    if (stopping || process.listenerCount(signal) > 1) return;
    stopping = true;
    await cleanUp();
    process.exit(128 + constants.signals[signal]);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, handler);
  return () => {
    for (const signal of STOP_SIGNALS) process.off(signal, handler);
  };
}

/** Runs work on a migrated database: the one in DATABASE_URL, or else the local Postgres. */
export async function withDatabase<Result>(
  work: (connection: Connection) => Promise<Result>,
  env: NodeJS.ProcessEnv = process.env,
): Promise<Result> {
  const interrupt = new AbortController();
  const server = env.DATABASE_URL
    ? Promise.resolve({ url: env.DATABASE_URL, release: async () => {} })
    : leasePostgres(resolveHome(env), notice, interrupt.signal);
  let db: Database | undefined;
  const disconnect = async (timeout?: number): Promise<void> => {
    if (db) await closeDatabase(db, timeout);
    await (await server.catch(() => null))?.release();
  };
  const forgetSignals = beforeInterrupt(async () => {
    interrupt.abort();
    notice("Stopped. A batch is loaded whole or not at all: `countonce runs` shows which.");
    await disconnect(0);
  });
  try {
    const { url } = await server;
    db = openDatabase(url);
    const migrated = await migrate(db, url);
    return await work({ db, databaseUrl: url, temporalSettings: await findTemporal(env, url), migrated });
  } catch (error) {
    throw explainError(error);
  } finally {
    // After an interrupt the handler ends the process, so errors that the interrupt caused are not shown.
    if (interrupt.signal.aborted) await new Promise(() => {});
    await disconnect();
    forgetSignals();
  }
}

/** As `withDatabase`, for a command. It first completes earlier erasures, which servers leave to a worker so that they start at once. */
export function withConnection<Result>(
  work: (connection: Connection) => Promise<Result>,
  env: NodeJS.ProcessEnv = process.env,
): Promise<Result> {
  return withDatabase(async (connection) => {
    if (await hasIncompleteErasures(connection.db))
      await (await import("./complete-erasures.ts")).completeErasures(connection.db);
    return work(connection);
  }, env);
}

/** A command that needs only the database, which it is given before its own arguments. */
export function connected<Args extends unknown[]>(
  command: (db: Database, ...args: Args) => Promise<void>,
): (...args: Args) => Promise<void> {
  return (...args) => withConnection(({ db }) => command(db, ...args));
}

/** As `withConnection`, with Temporal too where there is one. */
export function withTemporal<Result>(
  work: (connection: Connection, temporal: Temporal | null) => Promise<Result>,
  env: NodeJS.ProcessEnv = process.env,
): Promise<Result> {
  return withConnection(async (connection) => {
    const temporal =
      connection.temporalSettings && (await openTemporal(connection.db, connection.temporalSettings));
    try {
      return await work(connection, temporal);
    } finally {
      await temporal?.close();
    }
  }, env);
}

/** For a server, which is wanted most during an outage. It migrates if it can, and starts even if the database is down. */
export async function serveDespiteOutage(serve: (databaseUrl: string) => Promise<void>): Promise<void> {
  const { DATABASE_URL } = process.env;
  try {
    await withDatabase(({ databaseUrl }) => serve(databaseUrl));
  } catch (error) {
    if (!DATABASE_URL || !(error instanceof CountonceError) || error.code !== "database_unreachable")
      throw error;
    notice(
      `${error.message}\nStarting anyway. If the database is new, run \`countonce migrate\` once it is up.`,
    );
    await serve(DATABASE_URL);
  }
}
