import { setTimeout } from "node:timers/promises";

const POLL_MS = 15;

/** Polls until `probe` gives something. Returns null once the time is up; throws if aborted. */
export async function waitUntil<T>(
  probe: () => T | null | false | Promise<T | null | false>,
  timeoutMs: number,
  signal?: AbortSignal,
): Promise<T | null> {
  const started = performance.now();
  for (;;) {
    signal?.throwIfAborted();
    const result = await probe();
    if (result !== null && result !== false) return result;
    const waited = performance.now() - started;
    if (waited > timeoutMs) return null;
    // Long waits poll less often. The jitter parts two processes that keep colliding on a lock.
    await setTimeout(Math.min(POLL_MS + waited / 20, 200) * (0.5 + Math.random()));
  }
}
