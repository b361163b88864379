import { CONFLICT_POLICIES, type ConflictPolicy } from "@countonce/pipeline-core/display";
import { Radio, Stack } from "@mantine/core";
import type { ReactNode } from "react";

const EFFECTS: Record<ConflictPolicy, string> = {
  "reject-batch": "Load nothing, and show the differences",
  "quarantine-row": "Keep such rows in quarantine, and load the rest",
};

interface Props {
  /** Undefined for `own`. */
  value: ConflictPolicy | undefined;
  /** Each source's own policy, to offer where they differ. */
  own?: string | undefined;
  onChange(policy: ConflictPolicy | undefined): void;
}

const OWN = "own";

export function PolicyChoice({ value, own, onChange }: Props): ReactNode {
  return (
    <Radio.Group
      label="If a row contradicts an earlier one"
      value={value ?? OWN}
      onChange={(chosen) => onChange(CONFLICT_POLICIES.find((policy) => policy === chosen))}
    >
      <Stack gap={8} mt={6}>
        {own && <Radio value={OWN} label={`As each source says: ${own}`} />}
        {CONFLICT_POLICIES.map((policy) => (
          <Radio key={policy} value={policy} label={EFFECTS[policy]} />
        ))}
      </Stack>
    </Radio.Group>
  );
}
