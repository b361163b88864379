"use client";

import { Button, Stack, Textarea } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Notice } from "./notice.tsx";

interface Props {
  /** The button's text. */
  verb: string;
  optional?: boolean;
  disabled?: boolean;
  busy: boolean;
  problem: string | null;
  onSubmit(note: string): void;
}

/** Confirms a decision, with the reason for it. */
export function NoteForm({ verb, optional, disabled, busy, problem, onSubmit }: Props): ReactNode {
  const [note, setNote] = useState("");
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(note);
      }}
    >
      <Stack gap="sm">
        <Textarea
          label={optional ? "Note (optional)" : "Note"}
          description="Say why, for whoever looks at this later."
          required={!optional}
          withAsterisk={false}
          maxLength={2000}
          data-autofocus
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
        {problem && <Notice tone="bad" title="That did not work" message={problem} />}
        <div>
          <Button type="submit" size="xs" loading={busy} disabled={disabled}>
            {verb}
          </Button>
        </div>
      </Stack>
    </form>
  );
}
