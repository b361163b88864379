"use client";

import type { ConflictPolicy } from "@countonce/pipeline-core/display";
import { Button } from "@mantine/core";
import { IconRepeat } from "@tabler/icons-react";
import { type ReactNode, useState } from "react";
import { HealthNotice, useCanStartRuns } from "../../../components/health.tsx";
import { Panel } from "../../../components/layout.tsx";
import { Notice } from "../../../components/notice.tsx";
import { PolicyChoice } from "../../../components/policy-choice.tsx";
import { useStartRun } from "../../../components/use-start-run.ts";

export function Replay({ run, policy: ranUnder }: { run: number; policy: ConflictPolicy }): ReactNode {
  const [policy, setPolicy] = useState(ranUnder);
  const { start, busy, problem } = useStartRun();
  const canStart = useCanStartRuns();
  return (
    <Panel
      id="replay"
      title="Replay"
      note="Applies the stored file again, as a new run. No order is ever counted twice."
    >
      <PolicyChoice value={policy} onChange={setPolicy} />
      <HealthNotice />
      {problem && <Notice tone="bad" title="The replay did not start" message={problem} />}
      <div>
        <Button
          size="xs"
          leftSection={<IconRepeat size={15} aria-hidden />}
          loading={busy}
          disabled={!canStart}
          onClick={() => start("/actions/replay", { run, policy })}
        >
          Replay
        </Button>
      </div>
    </Panel>
  );
}
