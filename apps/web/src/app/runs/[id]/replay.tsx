"use client";

import type { ConflictPolicy } from "@countonce/pipeline-core/display";
import { Button, Popover, Stack } from "@mantine/core";
import { IconRepeat } from "@tabler/icons-react";
import { type ReactNode, useState } from "react";
import { HealthNotice } from "../../../components/health.tsx";
import { Notice } from "../../../components/notice.tsx";
import { PolicyChoice } from "../../../components/policy-choice.tsx";
import { useStartRun } from "../../../components/use-start-run.ts";

export function Replay({ run, policy: ranUnder }: { run: number; policy: ConflictPolicy }): ReactNode {
  const [policy, setPolicy] = useState(ranUnder);
  const { start, canStart, busy, problem } = useStartRun("replay");
  return (
    <Popover
      position="bottom-end"
      width="min(22rem, 90vw)"
      shadow="md"
      trapFocus
      returnFocus
      withinPortal={false}
    >
      <Popover.Target>
        <Button size="xs" leftSection={<IconRepeat size={15} aria-hidden />}>
          Replay
        </Button>
      </Popover.Target>
      <Popover.Dropdown>
        <Stack gap="sm">
          <p>
            A replay applies the stored file again, as a new run. A file that is not loaded now is read under
            today's settings. No order is ever counted twice.
          </p>
          <PolicyChoice value={policy} onChange={(chosen) => chosen && setPolicy(chosen)} />
          {problem ? (
            <Notice tone="bad" title="The replay did not start" message={problem} />
          ) : (
            <HealthNotice />
          )}
          <Button size="xs" loading={busy} disabled={!canStart} onClick={() => start({ run, policy })}>
            Start the replay
          </Button>
        </Stack>
      </Popover.Dropdown>
    </Popover>
  );
}
