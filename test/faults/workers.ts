import { setTimeout as delay } from "node:timers/promises";
import { type Child, childFailure, startChild } from "@countonce/local-stack";
import type { DatabaseProxy } from "./proxy.ts";
import { eventually, Violation } from "./violation.ts";

export interface WorkerSpec {
  name: string;
  home: string;
  program: string;
  proxy: DatabaseProxy;
  temporalAddress: string;
}

/** A process of the built worker. Only a fault may end it once it is serving. */
export function workerOf({ name, home, program, proxy, temporalAddress }: WorkerSpec, halt: AbortController) {
  const env = { DATABASE_URL: proxy.url, TEMPORAL_ADDRESS: temporalAddress };
  let child: Child | undefined;
  let serving = false;

  async function start() {
    await eventually(`${name} to start`, halt.signal, async () => {
      // One that starts during an outage says so and exits, and a supervisor would start it again.
      if (!child?.isRunning())
        child = await startChild(home, { name, program: process.execPath, args: [program], env });
      return child.readLog().includes('"state":"RUNNING"');
    });
    const started = child as Child;
    serving = true;
    void started.exited.then((how) => {
      if (serving && child === started)
        halt.abort(new Violation(childFailure(started, `ended by itself with ${how}`).message));
    });
  }

  const signal = (name: NodeJS.Signals) => child?.isRunning() && process.kill(child.pid, name);

  async function stop() {
    serving = false;
    signal("SIGKILL");
    await child?.exited;
  }

  return {
    proxy,
    isServing: () => serving,
    start,
    stop,
    restart: () => stop().then(start),
    async pause(ms: number) {
      serving = false;
      signal("SIGSTOP");
      await delay(ms, undefined, { signal: halt.signal });
      signal("SIGCONT");
      serving = true;
    },
  };
}
