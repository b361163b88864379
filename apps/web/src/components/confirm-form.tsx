"use client";

import { Button, Stack, Textarea, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { Parameters } from "../links.ts";
import { Notice } from "./notice.tsx";

/** How something is confirmed. */
export interface Terms {
  /** The button's text. */
  verb: string;
  note?: "required" | "optional";
  /** For what cannot be undone: this must be typed first. */
  typed?: string;
  /** Sent with the token. */
  parameters?: Parameters;
  disabled?: boolean;
}

interface Props {
  terms: Terms;
  busy: boolean;
  problem: string | null;
  /** The title over a problem. */
  failed?: string | undefined;
  onSubmit(note: string): void;
  children?: ReactNode;
}

export function ConfirmForm({
  terms,
  busy,
  problem,
  failed = "That did not work",
  onSubmit,
  children,
}: Props): ReactNode {
  const [note, setNote] = useState("");
  const [typed, setTyped] = useState("");
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onSubmit(note);
      }}
    >
      <Stack gap="sm">
        {children}
        {terms.note && (
          <Textarea
            label={terms.note === "optional" ? "Note (optional)" : "Note"}
            description="Say why, for whoever looks at this later."
            required={terms.note === "required"}
            maxLength={2000}
            data-autofocus
            value={note}
            onChange={({ target }) => setNote(target.value)}
          />
        )}
        {terms.typed && (
          <TextInput
            label={`Type ${terms.typed} to go ahead`}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        )}
        {problem && <Notice tone="bad" title={failed} message={problem} />}
        <div>
          <Button
            type="submit"
            size="xs"
            color={terms.typed && "red.9"}
            loading={busy}
            disabled={terms.disabled || typed.trim() !== (terms.typed ?? "")}
            // The second click of a double click could land on a new preview.
            onClick={(event) => event.detail > 1 && event.preventDefault()}
          >
            {terms.verb}
          </Button>
        </div>
      </Stack>
    </form>
  );
}
