"use client";

import type { RunStage } from "@countonce/db/reads";
import type { PendingStep } from "@countonce/pipeline/runs";
import { formatDuration, type RunStatus, STAGES, type Stage } from "@countonce/pipeline-core/display";
import { Loader, Progress } from "@mantine/core";
import { IconCircleCheckFilled, IconCircleDashed, IconCircleXFilled } from "@tabler/icons-react";
import type { ReactNode } from "react";
import classes from "./stages.module.css";
import { Message } from "./text.tsx";
import { LocalTime } from "./time.tsx";
import { usePolled } from "./use-polled.ts";

type State = "done" | "working" | "stopped" | "ahead";

const TITLES: Record<Stage, string> = { validate: "Validate", gate: "Identity gate", commit: "Commit" };
const ICONS: Record<State, ReactNode> = {
  done: <IconCircleCheckFilled size={18} color="var(--good)" aria-hidden />,
  working: <Loader size={18} aria-hidden />,
  stopped: <IconCircleXFilled size={18} color="var(--bad)" aria-hidden />,
  ahead: <IconCircleDashed size={18} color="var(--dim)" aria-hidden />,
};

interface StepProps {
  stage: Stage;
  status: RunStatus;
  /** What Postgres has. */
  record: RunStage | undefined;
  /** What Temporal has. It also knows of an attempt that could not reach Postgres. */
  pending: PendingStep | undefined;
  isLast: boolean;
}

function progressOf({ status, record, pending, isLast }: StepProps): [State, string] {
  const running = status === "running";
  if (!record?.finished_at) {
    if (!running) return ["ahead", "Not reached"];
    if (pending?.nextRetryAt) return ["working", "Waiting to retry"];
    return record ? ["working", "Running"] : ["ahead", "Not started"];
  }
  if (isLast && !running && status !== "committed") return ["stopped", `The run ended here: ${status}`];
  return [
    "done",
    `Done in ${formatDuration(Date.parse(record.finished_at) - Date.parse(record.started_at))}`,
  ];
}

function Step(props: StepProps): ReactNode {
  const { stage, record, pending } = props;
  const [state, progress] = progressOf(props);
  const attempt = Math.max(pending?.attempt ?? 0, record?.attempts ?? 0);
  const failure = pending?.lastFailure ?? record?.last_failure;
  return (
    <li>
      {ICONS[state]}
      <div>
        <b>{TITLES[stage]}</b>
        <p>
          {progress}
          {(state === "working" || attempt > 1) && ` · attempt ${attempt}`}
        </p>
        {state === "working" && typeof record?.progress === "number" && (
          <Progress value={record.progress * 100} size="sm" mt={4} aria-label={`${TITLES[stage]} progress`} />
        )}
        {failure && (
          <p className={classes.failure}>
            Last failure: <Message text={failure} />
          </p>
        )}
        {pending?.nextRetryAt && (
          <p>
            Next retry: <LocalTime at={pending.nextRetryAt} />
          </p>
        )}
      </div>
    </li>
  );
}

export function Stages({
  run,
  status,
  records,
}: {
  run: number;
  status: RunStatus;
  records: RunStage[];
}): ReactNode {
  const running = status === "running";
  const pending = usePolled<PendingStep[]>(running ? `/live/runs/${run}` : null, 1000);
  return (
    <ol aria-label="Stages" className={classes.stages}>
      {STAGES.map((stage) => (
        <Step
          key={stage}
          stage={stage}
          status={status}
          record={records.find((record) => record.stage === stage)}
          pending={running ? pending?.find(({ step }) => step === stage) : undefined}
          isLast={records.at(-1)?.stage === stage}
        />
      ))}
    </ol>
  );
}
