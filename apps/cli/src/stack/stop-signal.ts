export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const PARENT_POLL_MS = 500;

/** Aborts when the process is told to stop. From here on those signals no longer end it by themselves. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController();
  for (const signal of STOP_SIGNALS) process.on(signal, () => stop.abort());
  // After a hang-up every write to the terminal fails, and that must not cut the shutdown short.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

  // npm passes on SIGINT and SIGTERM, but other signals kill it without reaching us. So we stop when our parent is gone.
  if (process.env.npm_lifecycle_event) {
    const parent = process.ppid;
    setInterval(() => process.ppid !== parent && stop.abort(), PARENT_POLL_MS).unref();
  }
  return stop.signal;
}

export function whenAborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) resolve();
    else signal.addEventListener("abort", () => resolve(), { once: true });
  });
}

/** Stops waiting for work that cannot itself be cancelled. */
export async function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  await Promise.race([work, whenAborted(signal)]);
  signal.throwIfAborted();
  return work;
}
