"use client";

import { Fieldset } from "@mantine/core";
import { useMounted } from "@mantine/hooks";
import type { ReactNode } from "react";

/** Disabled until the page's scripts run. A choice made before that would show in its field, and not count. */
export function LiveFields({ children }: { children: ReactNode }): ReactNode {
  return (
    <Fieldset variant="unstyled" m={0} miw={0} disabled={!useMounted()}>
      {children}
    </Fieldset>
  );
}
