import { useEffect, useState } from "react";

/** The latest answer from a route: undefined before the first, and null while the console gives none. */
export function usePolled<Answer>(url: string | null, everyMs: number): Answer | null | undefined {
  const [answer, setAnswer] = useState<Answer | null>();
  useEffect(() => {
    if (url === null) return;
    const stop = new AbortController();
    let timer: number | undefined;
    const poll = async (): Promise<void> => {
      const latest = await fetch(url, { signal: stop.signal })
        .then((response) => (response.ok ? (response.json() as Promise<Answer>) : null))
        .catch(() => null);
      if (stop.signal.aborted) return;
      setAnswer(latest);
      timer = window.setTimeout(poll, everyMs);
    };
    void poll();
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [url, everyMs]);
  return answer;
}
