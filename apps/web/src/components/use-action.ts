import { useRouter } from "next/navigation";
import { useRef, useState, useTransition } from "react";
import type { ActionName, AnswerOf, ParametersOf } from "../actions/table.ts";
import { href, links, type Parameters } from "../links.ts";
import { fromWire, PREVIEW_CHANGED } from "../wire.ts";
import { whyNoAnswer } from "./no-answer.ts";

/** A file is sent as it is, anything else as JSON. Resolves to undefined if it did not work. */
type Send<Name extends ActionName> = (
  parameters: ParametersOf<Name>,
  body?: unknown,
) => Promise<AnswerOf<Name> | undefined>;

interface Sender<Name extends ActionName> {
  /** For an action that changes nothing. */
  ask: Send<Name>;
  /** Also reads the page again. */
  post: Send<Name>;
  /** Stays busy until the run's page is there. A preview has no run, and opens nothing. */
  openRun(run: number | null): void;
  busy: boolean;
  problem: string | null;
  /** The latest that came in place of an answer, because the token that was sent no longer held. */
  newPreview: AnswerOf<Name> | undefined;
}

export function addressOf<Name extends ActionName>(action: Name, parameters: ParametersOf<Name>): string {
  return href(`/actions/${action}`, parameters as Parameters);
}

export async function send<Name extends ActionName>(
  action: Name,
  parameters: ParametersOf<Name>,
  body?: unknown,
): Promise<{ answer: AnswerOf<Name> } | { problem: string; status?: number; newPreview?: AnswerOf<Name> }> {
  try {
    let response = await fetch(addressOf(action, parameters), {
      method: "POST",
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
    // A long repair is answered with where to ask again.
    while (response.status === 202 && response.headers.has("location"))
      response = await fetch(response.headers.get("location") ?? "", { method: "POST" });
    const text = await response.text();
    if (response.status === PREVIEW_CHANGED) return { problem: "", newPreview: fromWire(text) };
    return response.ok
      ? { answer: fromWire<AnswerOf<Name>>(text) }
      : { problem: text || (await whyNoAnswer(body)), status: response.status };
  } catch {
    return { problem: await whyNoAnswer(body) };
  }
}

/** For actions that start no workflow. */
export function useAction<Name extends ActionName>(action: Name): Sender<Name> {
  const router = useRouter();
  const [waiting, setWaiting] = useState(false);
  const [navigating, navigate] = useTransition();
  const [problem, setProblem] = useState<string | null>(null);
  const [newPreview, setNewPreview] = useState<AnswerOf<Name>>();
  // A second click can come before the button is drawn as busy.
  const inFlight = useRef(false);

  const ask: Send<Name> = async (...request) => {
    if (inFlight.current) return undefined;
    inFlight.current = true;
    setWaiting(true);
    setProblem(null);
    const reply = await send(action, ...request);
    inFlight.current = false;
    setWaiting(false);
    if ("answer" in reply) return reply.answer;
    if (reply.newPreview) setNewPreview(reply.newPreview);
    else setProblem(reply.problem);
    return undefined;
  };

  return {
    ask,
    async post(...request) {
      const answer = await ask(...request);
      navigate(() => router.refresh());
      return answer;
    },
    openRun: (run) => run !== null && navigate(() => router.push(links.run(run))),
    busy: waiting || navigating,
    problem,
    newPreview,
  };
}
