"use client";

import { Button, Stack, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Panel } from "../../components/layout.tsx";
import { Notice } from "../../components/notice.tsx";
import { useAction } from "../../components/use-action.ts";

const FIELD = { type: "password", size: "xs", w: 280, maw: "100%", required: true };

export function ChangePassword(): ReactNode {
  const [typed, setTyped] = useState({ present: "", wanted: "", again: "" });
  const { ask, busy, problem } = useAction("password");
  const bound = (name: keyof typeof typed) => ({
    ...FIELD,
    value: typed[name],
    onChange: ({ target }: { target: HTMLInputElement }) => setTyped({ ...typed, [name]: target.value }),
  });
  const differs = typed.again !== typed.wanted;
  return (
    <Panel
      title="Change your password"
      note="That signs you out everywhere, so you sign in again with the new one."
    >
      <form
        onSubmit={async (event) => {
          event.preventDefault();
          if (await ask({}, typed)) window.location.assign("/sign-in?password=changed");
        }}
      >
        <Stack gap="sm" align="flex-start">
          <TextInput label="Present password" autoComplete="current-password" {...bound("present")} />
          <TextInput
            label="New password"
            description="At least 12 characters."
            autoComplete="new-password"
            {...bound("wanted")}
          />
          <TextInput
            label="Once more"
            autoComplete="new-password"
            error={typed.again && differs && "It is not the same yet."}
            {...bound("again")}
          />
          {problem && <Notice tone="bad" title="It was not changed" message={problem} />}
          <Button type="submit" size="xs" loading={busy} disabled={differs}>
            Change it
          </Button>
        </Stack>
      </form>
    </Panel>
  );
}
