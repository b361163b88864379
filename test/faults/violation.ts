import { setTimeout as delay } from "node:timers/promises";

const PATIENCE_MS = 240_000;
const POLL_MS = 400;

/** A broken promise, as opposed to a failure of the harness. */
export class Violation extends Error {
  override readonly name = "Violation";
}

/** Waits for something that must happen. */
export async function eventually<Result>(
  what: string,
  halt: AbortSignal,
  probe: () => Result | false | undefined | Promise<Result | false | undefined>,
  patienceMs = PATIENCE_MS,
): Promise<Result> {
  const deadline = performance.now() + patienceMs;
  while (performance.now() < deadline) {
    const result = await probe();
    if (result) return result;
    await delay(POLL_MS, undefined, { signal: halt });
  }
  throw new Violation(`Stuck: waited ${patienceMs / 1000} s for ${what}.`);
}
