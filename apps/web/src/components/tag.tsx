import type { RunStatus } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import classes from "./tag.module.css";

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
  return (
    <span className={classes.tag} style={{ background: `var(--${tone}-bg)`, color: `var(--${tone})` }}>
      {children}
    </span>
  );
}

export function RunStatusTag({ status }: { status: RunStatus }): ReactNode {
  return <Tag tone={RUN_TONES[status]}>{status}</Tag>;
}
