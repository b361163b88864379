import { once } from "node:events";
import { createServer } from "node:http";
import { explainError } from "@countonce/db";
import { CountonceError } from "@countonce/pipeline-core";
import { collectDefaultMetrics } from "prom-client";
import { registry } from "./step-metrics.ts";

export interface ProbeSetup {
  /** Throws unless the servers that the worker needs answer. */
  check(): Promise<unknown>;
  /** Settles when the worker begins to drain. */
  stopped: Promise<unknown>;
}

/** Serves /healthz, /readyz and /metrics for as long as the process lives, if COUNTONCE_PROBE_PORT is set. */
export async function serveProbes(env: NodeJS.ProcessEnv, { check, stopped }: ProbeSetup): Promise<void> {
  const { COUNTONCE_PROBE_PORT: port } = env;
  if (!port) return;
  if (!/^\d+$/.test(port) || Number(port) < 1 || Number(port) > 65535) {
    throw new CountonceError(
      "usage",
      `COUNTONCE_PROBE_PORT must be a number from 1 to 65535, not "${port}".`,
    );
  }
  const host = env.COUNTONCE_PROBE_HOST || "127.0.0.1";
  let draining = false;
  void stopped.then(() => {
    draining = true;
  });
  collectDefaultMetrics({ register: registry });

  async function answer(path: string | undefined): Promise<[number, string]> {
    if (path === "/healthz") return [200, "ok\n"];
    if (path === "/metrics") return [200, await registry.metrics()];
    if (path !== "/readyz") return [404, "A worker serves /healthz, /readyz and /metrics.\n"];
    if (draining) return [503, "The worker is draining.\n"];
    await check();
    return [200, "ok\n"];
  }

  const server = createServer(async (request, response) => {
    const [status, body] = await answer(request.url?.split("?")[0]).catch(
      (thrown: unknown): [number, string] => [
        503,
        // Only the code, since a probe carries no token.
        `The worker is not ready (${explainError(thrown).code}). \`countonce status\` has the cause.\n`,
      ],
    );
    response.writeHead(status, { "content-type": registry.contentType, connection: "close" }).end(body);
  });
  await once(server.listen(Number(port), host).unref(), "listening").catch(
    ({ code }: NodeJS.ErrnoException) => {
      throw new CountonceError(
        "setup_failed",
        `The worker cannot listen on ${host}:${port} (${code}). Check COUNTONCE_PROBE_HOST, and give each worker its own COUNTONCE_PROBE_PORT.`,
      );
    },
  );
}
