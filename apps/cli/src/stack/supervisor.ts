import { type Child, childFailure, startChild } from "@countonce/local-stack";
import { notice } from "../output/terminal.ts";
import type { Service } from "./services.ts";
import { unlessAborted, whenAborted } from "./stop-signal.ts";

const MOST_RESTARTS = 3;
const RESTART_WINDOW_MS = 60_000;

/** Runs the services of `up`, and gathers every reason for ending it into one signal. */
export class Supervisor {
  readonly #home: string;
  readonly #children = new Map<Service["name"], Child>();
  readonly #ended = new AbortController();
  /** Aborted when we are told to stop, or else with the first failure as its reason. */
  readonly signal: AbortSignal = this.#ended.signal;

  constructor(home: string, stop: AbortSignal) {
    this.#home = home;
    whenAborted(stop).then(() => this.#ended.abort());
  }

  async start(service: Service): Promise<Child> {
    this.signal.throwIfAborted();
    const child = await startChild(this.#home, service);
    this.#children.set(service.name, child);
    return child;
  }

  endIfItFails(work: Promise<unknown>): void {
    work.catch((error) => this.#ended.abort(error));
  }

  /** Services hold no state, and Temporal retries what a worker left undone, so one that dies is just started again. */
  keepRunning(service: Service, child: Child): void {
    this.endIfItFails(this.#restartOnExit(service, child));
  }

  async stopServices(): Promise<void> {
    this.#ended.abort();
    await Promise.all([...this.#children.values()].map((child) => child.stop()));
  }

  async #restartOnExit(service: Service, first: Child): Promise<never> {
    let restarts: number[] = [];
    for (let child = first; ; child = await this.start(service)) {
      const how = await unlessAborted(child.exited, this.signal);
      restarts = restarts.filter((at) => performance.now() - at < RESTART_WINDOW_MS);
      if (restarts.length === MOST_RESTARTS) throw childFailure(child, `keeps stopping (${how})`);
      restarts.push(performance.now());
      notice(`${child.name} stopped (${how}), so it is being started again. See ${child.logPath}`);
    }
  }
}
