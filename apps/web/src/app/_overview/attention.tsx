"use client";

import type { Concern, ConcernLine } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { describeFault, useHealth } from "../../components/health.tsx";
import { Panel } from "../../components/layout.tsx";
import { Tag, type Tone } from "../../components/tag.tsx";
import { FileText, Link, Message } from "../../components/text.tsx";
import classes from "./attention.module.css";

const NO_FINDINGS = "None of your sources is late, or has a finding, a file or a row to see to.";

type Line = ConcernLine & { tone: Tone };

function linesOf(concerns: Concern[]): Line[] {
  // A file that needs a replay also never loaded, and the replay is all that it needs.
  const replays = concerns.filter(({ kind }) => kind === "waiting_replays").map(({ path }) => path);
  return concerns
    .filter(({ tone }) => tone !== "calm")
    .flatMap((concern): Line[] =>
      concern.examples.length === 0
        ? [concern]
        : concern.examples
            .filter(({ path }) => !replays.includes(path))
            .map((line) => ({ ...line, tone: concern.tone })),
    );
}

export function Attention({ concerns }: { concerns: Concern[] }): ReactNode {
  const health = useHealth();
  const shown = linesOf(concerns);
  if (health && health.state !== "ready") {
    shown.unshift({ ...describeFault(health.state), label: "outage", message: health.message, path: null });
  } else if (shown.length === 0) {
    // All is not well until Temporal has answered too.
    const verdict = health
      ? ({ tone: "good", label: "all clear", title: "Nothing needs attention" } as const)
      : ({ tone: "calm", label: "checking", title: "Asking Temporal about its workers" } as const);
    shown.push({ ...verdict, message: NO_FINDINGS, path: null });
  }
  return (
    <Panel title="Needs attention" flush>
      <ul className={classes.concerns}>
        {shown.map(({ tone, label, title, message, path }) => (
          <li key={title}>
            <span>
              <Tag tone={tone}>{label}</Tag>
            </span>
            <b>
              {path ? (
                <Link href={path}>
                  <FileText>{title}</FileText>
                </Link>
              ) : (
                title
              )}
            </b>
            <p>
              <Message text={message} />
            </p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
