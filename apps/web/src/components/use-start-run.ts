import { useRouter } from "next/navigation";
import { useRef, useState } from "react";
import { href, links, type Parameters } from "../links.ts";

interface RunStarter {
  /** Posts to an action that starts a run, then opens the run's page. */
  start(action: string, parameters: Parameters, body?: Blob | string): void;
  busy: boolean;
  /** How much of the file has been sent, from 0 to 1. */
  sent: number;
  problem: string | null;
}

const NO_ANSWER =
  "The console did not answer. Check that it is running, then try again: nothing is loaded twice.";

// Not randomUUID, which a browser withholds from a page that is served over plain HTTP.
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** `onStarted` takes the place of opening the run's page. */
export function useStartRun(onStarted?: () => void): RunStarter {
  const router = useRouter();
  const [busy, setBusy] = useState(false);
  const [sent, setSent] = useState(0);
  const [problem, setProblem] = useState<string | null>(null);
  // The same request keeps its key, so a double click, or a retry after a lost answer, joins the first run.
  const keys = useRef(new Map<string, string>());

  function start(action: string, parameters: Parameters, body?: Blob | string): void {
    const intent = href(action, parameters);
    const key = keys.current.get(intent) ?? newKey();
    keys.current.set(intent, key);
    setBusy(true);
    setSent(0);
    setProblem(null);
    // Unlike fetch, this reports how much of a file has gone.
    const request = new XMLHttpRequest();
    request.upload.onprogress = ({ loaded, total }) => setSent(loaded / (total || 1));
    request.onloadend = () => {
      if (request.status === 202)
        return onStarted ? onStarted() : router.push(links.run(JSON.parse(request.responseText).run_id));
      setProblem(request.responseText || NO_ANSWER);
      setBusy(false);
    };
    request.open("POST", href(action, { ...parameters, key }));
    request.send(body);
  }

  return { start, busy, sent, problem };
}
