import { LOOPBACK, startServer } from "@countonce/local-stack";
import { consolePort } from "./console-port.ts";
import { consoleService } from "./services.ts";
import type { Supervisor } from "./supervisor.ts";

const ANSWER_TIMEOUT_MS = 5_000;

/** Returns the console's address once it answers. */
export async function startConsole(
  supervisor: Supervisor,
  env: NodeJS.ProcessEnv,
  askedPort: number | undefined,
): Promise<string> {
  const { service, child, url } = await startServer(
    async () => {
      const port = await consolePort(askedPort, LOOPBACK);
      const service = consoleService(env, LOOPBACK, port);
      return { service, child: await supervisor.start(service), url: `http://${LOOPBACK}:${port}` };
    },
    // The log shows that the port is its own, and not that of another server that won the race for it.
    ({ child, url }) => child.readLog().includes(url) && answers(url),
    supervisor.signal,
  );
  supervisor.keepRunning(service, child);
  return url;
}

async function answers(url: string): Promise<boolean> {
  try {
    await fetch(url, { method: "HEAD", redirect: "manual", signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS) });
    return true;
  } catch {
    return false;
  }
}
