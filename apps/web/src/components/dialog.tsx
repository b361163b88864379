"use client";

import type { Right } from "@countonce/pipeline-core/access";
import { Button, type ButtonProps, Modal, Stack } from "@mantine/core";
import { createContext, type ReactNode, use, useState } from "react";
import { IfMay } from "./actor.tsx";
import { NO_ANSWER } from "./no-answer.ts";
import { Notice } from "./notice.tsx";

interface Props {
  label: string;
  title: string;
  /** Without it there is no button. */
  needs: Right;
  /** For a button in a row. */
  compact?: boolean;
  wide?: boolean;
  button?: ButtonProps & { type?: "submit" };
  children: ReactNode;
}

/** Closes the dialog that a component is in. */
export const Closing = createContext(() => {});

const Restarting = createContext(() => {});

/** Why a dialog has nothing to show. The cause may pass, or be put right in another tab. */
export function Refusal({ title, message }: { title: string; message: string }): ReactNode {
  return (
    <>
      <Notice tone="bad" title={message === NO_ANSWER ? undefined : title} message={message} />
      <div>
        <Button variant="default" size="xs" onClick={use(Restarting)}>
          Try again
        </Button>
      </div>
    </>
  );
}

/** A button that asks first. Its content is mounted afresh each time, so no preview is ever an old one. */
export function Dialog({ label, title, needs, compact, wide, button, children }: Props): ReactNode {
  const [opened, setOpened] = useState(false);
  const [attempt, setAttempt] = useState(0);
  return (
    <IfMay right={needs}>
      <Button
        variant="default"
        size={compact ? "compact-xs" : "xs"}
        {...button}
        aria-haspopup="dialog"
        onClick={() => setOpened(true)}
      >
        {label}
      </Button>
      <Modal
        opened={opened}
        onClose={() => setOpened(false)}
        title={title}
        size={wide ? 920 : 520}
        closeOnClickOutside={false}
        closeButtonProps={{ "aria-label": "Close" }}
        styles={{ title: { fontWeight: 650, fontSize: 16 } }}
      >
        <Closing value={() => setOpened(false)}>
          <Restarting value={() => setAttempt(attempt + 1)}>
            <Stack key={attempt} gap="sm">
              {opened && children}
            </Stack>
          </Restarting>
        </Closing>
      </Modal>
    </IfMay>
  );
}
