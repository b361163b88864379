import type { LineCauses } from "@countonce/pipeline/trace";
import { plural, RUN_DEEDS } from "@countonce/pipeline-core/display";
import { Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { RunLink } from "../../../components/references.tsx";
import { FileText } from "../../../components/text.tsx";
import { LocalTime } from "../../../components/time.tsx";

export function Causes({ reasons, runs, run_count }: LineCauses): ReactNode {
  return (
    <Stack gap={6}>
      {reasons.map((reason) => (
        <p key={reason}>
          <FileText>{reason}</FileText>
        </p>
      ))}
      {runs.map(({ run_id, status, file_name, source, committed_at }) => (
        <p key={run_id}>
          <RunLink run={run_id} /> {RUN_DEEDS[status]} <FileText>{file_name}</FileText> in {source},{" "}
          <LocalTime at={committed_at} />.
        </p>
      ))}
      {run_count > runs.length && <p>And {plural(run_count - runs.length, "earlier run")}.</p>}
    </Stack>
  );
}
