"use client";

import type { InboxState } from "@countonce/db/reads";
import type { ScheduleTicks } from "@countonce/pipeline/runs";
import { describeSchedule, formatCount, inboxCondition, plural } from "@countonce/pipeline-core/display";
import { Button, Group } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { IfMay } from "../../components/actor.tsx";
import { HealthNotice, useCanStartRuns } from "../../components/health.tsx";
import { Details } from "../../components/layout.tsx";
import { Notice } from "../../components/notice.tsx";
import { RunLink } from "../../components/references.tsx";
import { Tag } from "../../components/tag.tsx";
import { Dim, FileText, Message } from "../../components/text.tsx";
import { LocalTime } from "../../components/time.tsx";
import { useAction } from "../../components/use-action.ts";
import { usePolled } from "../../components/use-polled.ts";
import { Waiting } from "../../components/waiting.tsx";
import { href } from "../../links.ts";
import classes from "./sources.module.css";

const POLL_MS = 3000;
const TONES = { paused: "warn", sweeping: "accent", failing: "bad", waiting: "good" } as const;

function StuckFiles({ inbox }: { inbox: InboxState }): ReactNode {
  return (
    <Notice tone="warn" title={`${plural(inbox.stuck, "file")} in the inbox did not load`}>
      {inbox.stuck_files.map(({ location, run_id, problem }) => (
        <p key={location}>
          <FileText>{location}</FileText>:{" "}
          {run_id === null ? <Message text={problem ?? ""} /> : <RunLink run={run_id} />}
        </p>
      ))}
    </Notice>
  );
}

export function Inbox({ inbox }: { inbox: InboxState }): ReactNode {
  const { source, paused } = inbox;
  // Asked from the browser, so that the page never waits for Temporal.
  const ticks = usePolled<{ ticks: ScheduleTicks | null }>(href("/live/inbox", { source }), POLL_MS)?.ticks;
  const { post, busy, problem } = useAction("inbox");
  /** When the last sweep had ended, as Run now was pressed. */
  const [askedAfter, setAskedAfter] = useState<string | null>();
  const disabled = !useCanStartRuns() || busy;
  const button = (command: string, label: string): ReactNode => (
    <IfMay right="steer_inbox">
      <Button
        size="xs"
        variant="default"
        disabled={disabled}
        onClick={() => {
          setAskedAfter(command === "run" ? inbox.sweep_ended_at : undefined);
          post({ source, command });
        }}
      >
        {label}
      </Button>
    </IfMay>
  );
  const condition = inboxCondition(inbox);
  const lastTick = ticks?.last_tick_at ?? inbox.sweep_started_at;
  return (
    <div className={classes.feed}>
      <Group gap="xs">
        <h3>Inbox</h3>
        <Tag tone={TONES[condition]}>{condition}</Tag>
        {paused ? button("resume", "Resume") : button("pause", "Pause")}
        {button("run", "Run now")}
      </Group>
      {askedAfter !== undefined &&
        !problem &&
        (inbox.sweep_ended_at && inbox.sweep_ended_at !== askedAfter ? (
          <p role="status">
            The inbox was swept at <LocalTime at={inbox.sweep_ended_at} />.
            {inbox.backlog > 0 && " A file waits until it has stopped changing."}
          </p>
        ) : (
          <Waiting>Looking for new files…</Waiting>
        ))}
      <Details
        items={{
          Path: <FileText>{inbox.inbox.path}</FileText>,
          Schedule: describeSchedule(inbox.inbox, inbox.time_zone),
          "Last tick": lastTick ? <LocalTime at={lastTick} /> : <Dim>None yet</Dim>,
          "Next tick":
            ticks?.next_tick_at && !paused ? (
              <LocalTime at={ticks.next_tick_at} />
            ) : (
              <Dim>{paused ? "None while paused" : "Not known"}</Dim>
            ),
          "Skipped ticks": ticks ? formatCount(ticks.skipped_ticks) : <Dim>Not known</Dim>,
          Backlog: plural(inbox.backlog, "file"),
        }}
      />
      <HealthNotice />
      {problem && <Notice tone="bad" title="That did not work" message={problem} />}
      {inbox.problem && <Notice tone="bad" title="The last sweep stopped short" message={inbox.problem} />}
      {inbox.stuck > 0 && <StuckFiles inbox={inbox} />}
    </div>
  );
}
