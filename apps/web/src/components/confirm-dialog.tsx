"use client";

import type { Confirmable } from "@countonce/pipeline/operations";
import { type ComponentProps, type ReactNode, use, useEffect, useRef, useState } from "react";
import type { ActionName, AnswerOf, ParametersOf, RightOf } from "../actions/table.ts";
import { ConfirmForm, type Terms } from "./confirm-form.tsx";
import { Closing, Dialog, Refusal } from "./dialog.tsx";
import { Notice } from "./notice.tsx";
import { useAction } from "./use-action.ts";
import { useAnswer } from "./use-answer.ts";
import { Waiting } from "./waiting.tsx";

interface Props<Name extends ActionName> {
  /** It answers with a preview, or acts if it is given that preview's `token`. */
  action: Name;
  needs: RightOf<Name>;
  parameters: ParametersOf<Name>;
  body?: object;
  waiting: string;
  /** The title over the reason why there is no preview. */
  refused: string;
  /** Null if there is nothing to confirm. */
  terms(preview: AnswerOf<Name>): Terms | null;
  /** The run whose page opens afterwards. Without it, the dialog closes and the page is read again. */
  runOf?(result: AnswerOf<Name>): number | null;
  onDone?(result: AnswerOf<Name>): void;
  children(preview: AnswerOf<Name>): ReactNode;
}

function Changed(): ReactNode {
  const notice = useRef<HTMLDivElement>(null);
  // The focus leaves the button, so that a second key press confirms nothing.
  useEffect(() => notice.current?.focus(), []);
  return (
    <div ref={notice} tabIndex={-1} role="alert">
      <Notice
        tone="warn"
        title="This has changed since you looked"
        message="Nothing was done. Here is the new preview: confirm it if it is still what you want."
      />
    </div>
  );
}

function Confirmation<Name extends ActionName>(props: Props<Name>): ReactNode {
  // As they were when the dialog opened, whatever becomes of the page behind it.
  const [{ action, parameters, body }] = useState(props);
  const first = useAnswer(action, parameters, body);
  const { ask, post, openRun, busy, problem, newPreview } = useAction(action);
  const close = use(Closing);
  if (first.problem) return <Refusal title={props.refused} message={first.problem} />;
  const preview = newPreview ?? first.answer;
  if (!preview) return <Waiting>{props.waiting}</Waiting>;
  const { token } = preview as Confirmable<unknown>;
  const terms = props.terms(preview);

  async function confirm(note: string): Promise<void> {
    const sent = { ...parameters, ...terms?.parameters, token };
    const result = await (props.runOf ? ask : post)(sent, { ...body, note });
    if (result === undefined) return;
    props.onDone?.(result);
    if (props.runOf) openRun(props.runOf(result));
    else close();
  }

  return (
    <>
      {newPreview && <Changed key={token} />}
      {props.children(preview)}
      {terms && <ConfirmForm terms={terms} busy={busy} problem={problem} onSubmit={confirm} />}
    </>
  );
}

/** Shows what an action would do, and does just that. If that has changed meanwhile, it shows the new preview and asks again. */
export function ConfirmDialog<Name extends ActionName>(
  props: Props<Name> & Omit<ComponentProps<typeof Dialog>, "children">,
): ReactNode {
  return (
    <Dialog {...props}>
      <Confirmation {...props} />
    </Dialog>
  );
}
