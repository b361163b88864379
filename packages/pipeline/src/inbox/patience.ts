import { CountonceError } from "@countonce/pipeline-core";

/** Gives up on an inbox that stops answering. A heartbeat cannot tell: the worker itself is well. */
export async function* withPatience<Item>(
  stallMs: number,
  open: (signal: AbortSignal) => AsyncIterable<Item>,
): AsyncGenerator<Item> {
  const giveUp = new AbortController();
  const items = open(giveUp.signal)[Symbol.asyncIterator]();
  try {
    for (;;) {
      let timer: NodeJS.Timeout | undefined;
      const stall = new Promise<never>((_, reject) => {
        const message = `The inbox gave no answer for ${stallMs / 1000} s, so the sweep was ended. The next one goes on from there.`;
        timer = setTimeout(() => reject(new CountonceError("inbox_stalled", message)), stallMs);
      });
      const next = await Promise.race([items.next(), stall]).finally(() => clearTimeout(timer));
      if (next.done) return;
      yield next.value;
    }
  } finally {
    giveUp.abort();
    // Not awaited: a hung mount would never answer this either.
    items.return?.().catch(() => {});
  }
}
