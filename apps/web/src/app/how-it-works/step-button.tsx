"use client";

import { Button } from "@mantine/core";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { IfMay } from "../../components/actor.tsx";
import { HealthNotice } from "../../components/health.tsx";
import { Notice } from "../../components/notice.tsx";
import { Refresh } from "../../components/refresh.tsx";
import { useStartRun } from "../../components/use-start-run.ts";

const REFRESH_MS = 500;

interface Props {
  round: number;
  step: string;
  /** The step's run has started and is not over. */
  running?: boolean;
  /** Another button is the likelier one. */
  quiet?: boolean;
  children: ReactNode;
}

export function StepButton({ round, step, running = false, quiet, children }: Props): ReactNode {
  const router = useRouter();
  const { start, canStart, busy, problem } = useStartRun("demo-step", () => router.refresh());
  return (
    <>
      {running && <Refresh everyMs={REFRESH_MS} />}
      {!quiet && <HealthNotice />}
      {problem && <Notice tone="bad" title="The step did not start" message={problem} />}
      <div>
        <IfMay right="deliver" otherwise="An operator or an admin can run the demo.">
          <Button
            size="xs"
            variant={quiet ? "default" : "filled"}
            loading={busy || running}
            disabled={!canStart}
            onClick={() => start({ round, step })}
          >
            {children}
          </Button>
        </IfMay>
      </div>
    </>
  );
}
