import type { RunStatus } from "@countonce/pipeline-core/display";
import { Badge } from "@mantine/core";
import type { ReactNode } from "react";

/** Each names a pair of colours in global.css. */
export type Tone = "good" | "warn" | "bad" | "calm" | "accent";

export const RUN_TONES: Record<RunStatus, Tone> = {
  running: "accent",
  committed: "good",
  rejected: "bad",
  refused: "bad",
  failed: "bad",
  reverted: "warn",
  reloaded: "accent",
  rebuilt: "accent",
};

export function Tag({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  const colours = { bg: `var(--${tone}-bg)`, c: `var(--${tone})` };
  return (
    <Badge
      component="span"
      {...colours}
      radius="sm"
      tt="none"
      fw={600}
      fz={12}
      lts={0}
      px={7}
      maw="100%"
      h="auto"
      styles={{ label: { whiteSpace: "inherit" } }}
    >
      {children}
    </Badge>
  );
}

export function RunStatusTag({ status }: { status: RunStatus }): ReactNode {
  return <Tag tone={RUN_TONES[status]}>{status}</Tag>;
}
