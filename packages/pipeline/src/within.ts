/** Gives up on work that has not ended in time, and tells it so through the signal. `who` is what it waits for. */
export async function within<Result>(
  ms: number,
  who: string,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const stop = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      reject(new Error(`${who} gave no answer in ${ms / 1000} seconds.`));
      stop.abort();
    }, ms);
  });
  return await Promise.race([work(stop.signal), late]).finally(() => clearTimeout(timer));
}
