import type { Database } from "@countonce/db";
import { readInstallationId, readSilentWorkers } from "@countonce/db/reads";
import type { Temporal, TemporalSettings } from "./temporal.ts";

export function temporalIsConfigured(env: NodeJS.ProcessEnv): boolean {
  return Boolean(env.TEMPORAL_ADDRESS || env.TEMPORAL_PROFILE || env.TEMPORAL_CONFIG_FILE);
}

/** From Temporal's own variables. Its profile file is read only if one of them asks for it. */
export async function readTemporalSettings(env: NodeJS.ProcessEnv): Promise<TemporalSettings | null> {
  if (!temporalIsConfigured(env)) return null;
  const { loadClientConnectConfig } = await import("@temporalio/envconfig");
  const { connectionOptions, namespace } = loadClientConnectConfig({
    overrideEnvVars: env as Record<string, string>,
    disableFile: !env.TEMPORAL_PROFILE && !env.TEMPORAL_CONFIG_FILE,
  });
  return {
    address: connectionOptions.address ?? "localhost:7233",
    namespace: namespace ?? "default",
    connection: connectionOptions,
  };
}

/** Connects on first use. The client is loaded only here, which keeps direct loads quick to start. */
export async function openTemporal(db: Database, settings: TemporalSettings): Promise<Temporal> {
  const [{ createTemporal }, id] = await Promise.all([
    import("./temporal-client.ts"),
    readInstallationId(db),
  ]);
  // Each database has a queue of its own, so that a worker never takes a run that it cannot see.
  const taskQueue = `countonce-${id.slice(0, 8)}`;
  return createTemporal(settings, taskQueue, () => readSilentWorkers(db).catch(() => []));
}
