import {
  type LocalTemporal,
  leasePostgres,
  logPath,
  type PostgresLease,
  startTemporal,
  waitUntil,
} from "@countonce/local-stack";
import { temporalIsConfigured } from "@countonce/pipeline/runs";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { notice } from "../output/terminal.ts";

/** The servers that `up` runs itself. Null where a setting names one of the user's own. */
export interface Servers {
  postgres: PostgresLease | null;
  temporal: LocalTemporal | null;
}

/** If either fails, both are stopped again. */
export async function startServers(
  home: string,
  env: NodeJS.ProcessEnv,
  stop: AbortSignal,
): Promise<Servers> {
  const servers: Servers = { postgres: null, temporal: null };
  try {
    if (!env.DATABASE_URL) {
      notice("Starting Postgres.");
      servers.postgres = await leasePostgres(home, notice, stop);
    }
    if (!temporalIsConfigured(env)) {
      notice("Starting Temporal.");
      servers.temporal = await startTemporal(home, notice, { signal: stop });
    }
    return servers;
  } catch (error) {
    await stopServers(servers);
    throw error;
  }
}

export async function stopServers({ postgres, temporal }: Servers): Promise<void> {
  await Promise.all([temporal?.child.stop(), postgres?.release()]);
}

/** The settings that point a process at these servers. */
export function serverSettings({ postgres, temporal }: Servers): NodeJS.ProcessEnv {
  return {
    ...(postgres && { DATABASE_URL: postgres.url }),
    ...(temporal && {
      TEMPORAL_ADDRESS: temporal.address,
      COUNTONCE_TEMPORAL_UI: temporal.uiUrl ?? undefined,
    }),
  };
}

/** Throws when a server dies. Unlike a service it is not started again, since it might come back on another port. */
export async function watchServers(
  home: string,
  { postgres, temporal }: Servers,
  stop: AbortSignal,
): Promise<void> {
  await waitUntil(
    () => postgres?.isRunning() === false || temporal?.child.isRunning() === false,
    Infinity,
    stop,
  );
  const name = postgres?.isRunning() === false ? "Postgres" : "Temporal";
  throw new CountonceError(
    "setup_failed",
    `${name} stopped, so the rest was stopped too. See ${logPath(home, name)}, then run \`countonce up\` again.`,
  );
}
