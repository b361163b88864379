"use client";

import { Button, type ButtonProps } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { ActionName, AnswerOf, ParametersOf } from "../actions/table.ts";
import { ConfirmForm, type Terms } from "./confirm-form.tsx";
import { Notice } from "./notice.tsx";
import { useAction } from "./use-action.ts";

interface Props<Name extends ActionName> {
  action: Name;
  parameters: ParametersOf<Name>;
  /** The title over a problem. */
  failed?: string;
  children: ReactNode;
}

/** A dialog's content, for an action that has no preview. `done` shows its answer in place of the form. */
export function ActionForm<Name extends ActionName>(
  props: Props<Name> & Pick<Terms, "verb" | "note"> & { done?(answer: AnswerOf<Name>): ReactNode },
): ReactNode {
  const { action, parameters, verb, note, done, ...form } = props;
  const { post, busy, problem } = useAction(action);
  const [answer, setAnswer] = useState<AnswerOf<Name>>();
  if (done && answer) return done(answer);
  const submit = async (note: string): Promise<void> => setAnswer(await post(parameters, { note }));
  return <ConfirmForm terms={{ verb, note }} busy={busy} problem={problem} onSubmit={submit} {...form} />;
}

/** A button that acts without asking. */
export function ActionButton<Name extends ActionName>(props: Props<Name> & ButtonProps): ReactNode {
  const { action, parameters, failed, ...button } = props;
  const { post, busy, problem } = useAction(action);
  return (
    <>
      <Button variant="default" size="xs" loading={busy} onClick={() => post(parameters)} {...button} />
      {problem && <Notice tone="bad" title={failed} message={problem} />}
    </>
  );
}
