import { useEffect, useRef, useState } from "react";
import type { ActionName, AnswerOf, ParametersOf } from "../actions/table.ts";
import { send } from "./use-action.ts";

interface Reply<Answer> {
  answer?: Answer;
  earlier?: Answer;
  problem?: string;
}

/**
 * Asks an action that changes nothing, and again when the question changes. An earlier question's answer is given
 * only as `earlier`, to show meanwhile. With no action, nothing is asked.
 */
export function useAnswer<Name extends ActionName>(
  action: Name | null,
  parameters: ParametersOf<Name>,
  body: object = {},
  afterMs = 0,
): Reply<AnswerOf<Name>> {
  const file = body instanceof Blob ? body : null;
  const question = JSON.stringify([action, parameters, body]);
  const [latest, setLatest] = useState<Reply<AnswerOf<Name>> & { question: string; file: Blob | null }>();
  // One question at a time, since each may make the server read a whole file.
  const asking = useRef<Promise<unknown>>(undefined);
  useEffect(() => {
    let wanted = true;
    const [name, given, sent] = JSON.parse(question);
    if (!name) return;
    const timer = setTimeout(async () => {
      await asking.current;
      if (!wanted) return;
      const replying = send<Name>(name, given, file ?? sent);
      asking.current = replying;
      const reply = await replying;
      if (wanted)
        setLatest((last) => ({
          question,
          file,
          ...reply,
          earlier: last?.file === file ? (last.answer ?? last.earlier) : undefined,
        }));
    }, afterMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question, file, afterMs]);
  return latest?.file !== file
    ? {}
    : latest.question === question
      ? latest
      : { earlier: latest.answer ?? latest.earlier };
}
