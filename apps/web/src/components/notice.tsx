import { Alert } from "@mantine/core";
import type { ReactNode } from "react";
import type { Tone } from "./tag.tsx";
import { Message } from "./text.tsx";

interface Props {
  tone: Tone;
  title?: string;
  /** As the CLI would print it. */
  message?: string;
  children?: ReactNode;
}

export function Notice({ tone, title, message, children }: Props): ReactNode {
  return (
    <Alert
      role={tone === "bad" ? "alert" : "note"}
      title={title}
      bg={`var(--${tone}-bg)`}
      py="sm"
      styles={{
        title: { color: `var(--${tone})` },
        body: { gap: 2, minWidth: 0 },
        message: { color: "var(--text)", display: "grid", gap: 6, overflowWrap: "anywhere" },
      }}
    >
      {message && (
        <p>
          <Message text={message} />
        </p>
      )}
      {children}
    </Alert>
  );
}
