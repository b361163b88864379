import { useRouter } from "next/navigation";
import { useRef, useState } from "react";
import type { ParametersOf } from "../actions/table.ts";
import { links } from "../links.ts";
import { useCanStartRuns } from "./health.tsx";
import { whyNoAnswer } from "./no-answer.ts";
import { addressOf } from "./use-action.ts";

type StartsRun = "upload" | "replay" | "fix" | "demo-step";
type RunRequest<Name extends StartsRun> = [parameters: ParametersOf<Name>, body?: Blob | string];

interface RunStarter<Name extends StartsRun> {
  /** Posts to an action that starts a run, then opens the run's page. */
  start(...request: RunRequest<Name>): Promise<void>;
  /** One after the other, up to the first that does not start. Then it opens the list of runs. */
  startAll(requests: RunRequest<Name>[]): Promise<void>;
  canStart: boolean;
  busy: boolean;
  /** How much has been sent, from 0 to 1. */
  sent: number;
  /** The runs that have started so far. */
  started: number[];
  problem: string | null;
}

/** Unlike fetch, this reports how much of a file has gone. */
function post(
  url: string,
  body: Blob | string | undefined,
  onProgress: (share: number) => void,
): Promise<XMLHttpRequest> {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / (total || 1));
    request.onloadend = () => resolve(request);
    request.open("POST", url);
    request.send(body);
  });
}

// Not randomUUID, which a browser withholds from a page that is served over plain HTTP.
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** `onStarted` takes the place of opening the run's page. */
export function useStartRun<Name extends StartsRun>(action: Name, onStarted?: () => void): RunStarter<Name> {
  const router = useRouter();
  const canStart = useCanStartRuns();
  const [busy, setBusy] = useState(false);
  const [sent, setSent] = useState(0);
  const [started, setStarted] = useState<number[]>([]);
  const [problem, setProblem] = useState<string | null>(null);
  // The same request keeps its key, so a double click, or a retry after a lost answer, joins the first run.
  const keys = useRef(new Map<string, string>());

  async function startAll(requests: RunRequest<Name>[]): Promise<void> {
    const runs: number[] = [];
    setBusy(true);
    setSent(0);
    setStarted([]);
    setProblem(null);
    for (const [parameters, body] of requests) {
      const intent = addressOf(action, parameters);
      const key = keys.current.get(intent) ?? newKey();
      keys.current.set(intent, key);
      const { status, responseText } = await post(addressOf(action, { ...parameters, key }), body, (share) =>
        setSent((runs.length + share) / requests.length),
      );
      if (status !== 202) {
        setProblem(responseText || (await whyNoAnswer(body)));
        setBusy(false);
        return;
      }
      runs.push(JSON.parse(responseText).run_id);
      setStarted([...runs]);
    }
    const [only, other] = runs;
    if (onStarted) onStarted();
    else router.push(only && !other ? links.run(only) : "/runs");
  }

  return { start: (...request) => startAll([request]), startAll, canStart, busy, sent, started, problem };
}
