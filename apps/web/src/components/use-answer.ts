import { useEffect, useState } from "react";
import { href, type Parameters } from "../links.ts";
import { send } from "./use-action.ts";

/** Asks an action that changes nothing, and again when the question changes. It never gives an earlier question's answer. */
export function useAnswer<Answer>(
  action: string,
  parameters: Parameters,
  body: object = {},
  afterMs = 0,
): { answer?: Answer; problem?: string } {
  const question = JSON.stringify([href(action, parameters), body]);
  const [latest, setLatest] = useState<{ question: string; answer?: Answer; problem?: string }>();
  useEffect(() => {
    let wanted = true;
    const [address, sent] = JSON.parse(question);
    const timer = setTimeout(async () => {
      const reply = await send<Answer>(address, {}, sent);
      if (wanted) setLatest({ question, ...reply });
    }, afterMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question, afterMs]);
  return latest?.question === question ? latest : {};
}
