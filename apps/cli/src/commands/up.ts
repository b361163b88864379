import { join } from "node:path";
import { claimStack, LOOPBACK, resolveHome, type StackClaim, stopChildren } from "@countonce/local-stack";
import { withTemporal } from "../connect.ts";
import { notice } from "../output/terminal.ts";
import { loadSample } from "../sample.ts";
import { requireCanListen } from "../stack/console-port.ts";
import { type Servers, serverSettings, startServers, stopServers, watchServers } from "../stack/servers.ts";
import { workerService } from "../stack/services.ts";
import { startConsole } from "../stack/start-console.ts";
import { stopSignal, unlessAborted, whenAborted } from "../stack/stop-signal.ts";
import { Supervisor } from "../stack/supervisor.ts";
import { untilTemporalServes } from "../stack/temporal-ready.ts";

const EXIT_GRACE_MS = 500;

interface UpOptions {
  port?: number;
  sample: boolean;
}

export async function up(options: UpOptions): Promise<void> {
  const home = resolveHome(process.env);
  const stop = stopSignal();
  const claim = await claimStack(home);
  whenAborted(stop).then(() => notice("Stopping."));
  try {
    if ((await stopChildren(home)) > 0) notice("Stopped what an earlier `countonce up` left running.");
    if (options.port) await requireCanListen(options.port, LOOPBACK);
    const servers = await startServers(home, process.env, stop);
    await runServices({ home, claim, servers, stop }, options).finally(() => stopServers(servers));
  } catch (error) {
    if (!stop.aborted) throw error;
  } finally {
    claim.release();
    // Work that we stopped waiting for, such as a connection attempt, must not keep the process alive.
    setTimeout(() => process.exit(), EXIT_GRACE_MS).unref();
  }
}

/** Runs the worker and the console until we are stopped or something dies for good. */
async function runServices(
  { home, claim, servers, stop }: { home: string; claim: StackClaim; servers: Servers; stop: AbortSignal },
  options: UpOptions,
): Promise<void> {
  const env: NodeJS.ProcessEnv = {
    COUNTONCE_INBOX_ROOT: join(home, "inboxes"),
    ...process.env,
    ...serverSettings(servers),
  };
  const supervisor = new Supervisor(home, stop);
  const { signal } = supervisor;
  try {
    supervisor.endIfItFails(watchServers(home, servers, signal));
    // Connecting migrates the database, which neither service does for itself.
    const connected = withTemporal(async (connection, temporal) => {
      if (servers.temporal && temporal) await untilTemporalServes(temporal, signal);
      return connection;
    }, env);
    const { databaseUrl, temporalSettings } = await unlessAborted(connected, signal);

    notice("Starting the console and the worker.");
    const consoleUrl = await startConsole(supervisor, env, options.port);
    // The console comes first, because the worker's alerts link to it.
    const worker = workerService({ COUNTONCE_CONSOLE_URL: consoleUrl, ...env });
    supervisor.keepRunning(worker, await supervisor.start(worker));
    if (options.sample) await unlessAborted(loadSample(env), signal);

    const temporalUiUrl = env.COUNTONCE_TEMPORAL_UI ?? null;
    claim.publish({
      databaseUrl,
      temporalAddress: temporalSettings?.address ?? null,
      temporalUiUrl,
      consoleUrl,
    });
    announce(home, consoleUrl, temporalUiUrl);
    await whenAborted(signal);
    signal.throwIfAborted();
  } finally {
    claim.unpublish();
    await supervisor.stopServices();
  }
}

function announce(home: string, consoleUrl: string, temporalUiUrl: string | null): void {
  const lines = [
    "countonce is up.",
    `  Console      ${consoleUrl}`,
    ...(temporalUiUrl ? [`  Temporal UI  ${temporalUiUrl}`] : []),
    `  Logs         ${join(home, "logs")}`,
  ];
  process.stdout.write(`${lines.join("\n")}\n`);
  notice("Press Ctrl-C to stop it. The data is kept.");
}
