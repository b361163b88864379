import { spawn } from "node:child_process";
import { once } from "node:events";
import { readStack, resolveHome } from "@countonce/local-stack";
import { temporalIsConfigured } from "@countonce/pipeline/runs";
import { CountonceError } from "@countonce/pipeline-core/errors";
import type { Service } from "./services.ts";
import { stopSignal, whenAborted } from "./stop-signal.ts";

/** Our environment, with the local stack's Temporal added if it is up and no setting names another. */
export async function withLocalTemporal(env: NodeJS.ProcessEnv): Promise<NodeJS.ProcessEnv> {
  const stack = temporalIsConfigured(env) ? null : await readStack(resolveHome(env));
  if (!stack?.temporalAddress) return env;
  return {
    ...env,
    TEMPORAL_ADDRESS: stack.temporalAddress,
    COUNTONCE_TEMPORAL_UI: stack.temporalUiUrl ?? undefined,
  };
}

/** Runs one service with its output on ours, as a service manager expects, until it ends or we are stopped. */
export async function runInForeground({ name, program, args, env }: Service): Promise<void> {
  const stop = stopSignal();
  const child = spawn(program, args, { env, stdio: ["ignore", "inherit", "inherit"] });
  whenAborted(stop).then(() => child.kill("SIGTERM"));
  const [status, signal] = await once(child, "exit");
  if (status === 0 || stop.aborted) return;
  throw new CountonceError(
    "setup_failed",
    `${name} stopped (${signal ?? `status ${status}`}). Mend what it reported above, and start it again.`,
  );
}
